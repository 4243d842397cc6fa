import type { JSX } from "preact";
import { exampleDoc } from "../state/problems";
import { t } from "../text/text";
import { useApp } from "../ui/app";

/** What the current tab takes, with a sample of each form to open. */
export function Help(): JSX.Element {
  const { workspace, views } = useApp();
  return (
    <>
      <p>{t(`${workspace.tab.value}.help`)}</p>
      <div class="forms">
        {workspace.problemsInTab().flatMap((problem) =>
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
