import type { JSX } from "preact";
import { exampleDoc } from "../state/problems";
import { t } from "../text/text";
import { useApp } from "../ui/app";

/** What the current tab takes, with a sample of each form to open. */
export function Help(): JSX.Element {
  const { workspace, views } = useApp();
  const tab = workspace.tab.value;
  const problems = workspace.problems.filter((problem) => workspace.tabOf(problem) === tab);
  return (
    <>
      <p>{t(`${tab}.help`)}</p>
      <div class="forms">
        {problems.flatMap((problem) =>
          views[problem].forms.map((form) => {
            const doc = exampleDoc(form);
            const open = (): void => {
              workspace.openExample(problem, doc);
              scrollTo(0, 0);
            };
            return (
              <button key={form.name} type="button" onClick={open}>
                {t(form.name)}
                <code aria-hidden="true">{doc.input}</code>
              </button>
            );
          }),
        )}
      </div>
    </>
  );
}
