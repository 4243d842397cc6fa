import type { JSX } from "preact";
import icon from "../icon.svg";
import { chooseLanguage } from "../state/settings";
import { language, message, t } from "../text/text";
import { useApp } from "../ui/app";
import { CopyAction } from "../ui/controls";
import { copyLink } from "./sharing";

const NO_LANGUAGE = message("app.noLanguage");

export function Header(): JSX.Element {
  const app = useApp();
  const { workspace } = app;
  const other = language.value === "en" ? "ru" : "en";
  const translate = async (): Promise<void> => {
    if (workspace.notice.value === NO_LANGUAGE) workspace.notice.value = undefined;
    if (!(await chooseLanguage(other))) workspace.notice.value = NO_LANGUAGE;
  };
  return (
    <header>
      <h1>
        <img src={icon} alt="" width="24" height="24" />
        Saddle
      </h1>
      <Tabs />
      <div class="row">
        <button type="button" id="language" class="quiet" lang={other} onClick={translate}>
          {t("app.otherLanguage")}
        </button>
        <CopyAction id="share" primary label={t("share.label")} run={() => copyLink(app)} />
      </div>
    </header>
  );
}

function Tabs(): JSX.Element {
  const { workspace, table } = useApp();
  const [problems, current] = [workspace.tabs, workspace.tab.value];
  const move = ({ key }: KeyboardEvent): void => {
    const here = problems.indexOf(current);
    const next = { ArrowLeft: here - 1, ArrowRight: (here + 1) % problems.length, Home: 0, End: -1 }[key];
    const problem = next === undefined ? undefined : problems.at(next);
    if (!problem) return;
    workspace.show(problem);
    document.getElementById(`tab-${problem}`)?.focus();
  };
  return (
    <div role="tablist" aria-label={t("app.problems")} onKeyDown={move}>
      {problems.map((problem) => (
        <button
          key={problem}
          type="button"
          role="tab"
          id={`tab-${problem}`}
          aria-controls="panel"
          aria-selected={problem === current}
          tabIndex={problem === current ? 0 : -1}
          onClick={() => table.afterEdits(() => workspace.show(problem))}
        >
          {t(`${problem}.tab`)}
        </button>
      ))}
    </div>
  );
}
