import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fragmentOf, MAX_LINKED } from "../state/address";
import { language, t } from "../text/text";
import { useApp } from "../ui/app";

/** Leads from an embedded page to the whole one, with the same document. */
export function WholePageLink(): JSX.Element {
  const { workspace } = useApp();
  const [fragment, setFragment] = useState("");
  useEffect(() => {
    void fragmentOf(workspace, MAX_LINKED, { embed: false }).then(setFragment);
  }, [workspace.doc.value, language.value]);
  return (
    <a id="whole-page" href={`#${fragment}`} target="_blank" rel="noopener">
      {t("embed.open")}
    </a>
  );
}
