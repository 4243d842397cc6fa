import type { JSX } from "preact";
import { ENCODINGS } from "../files/decode";
import { t } from "../text/text";
import { useApp } from "../ui/app";
import { Select } from "../ui/controls";

/** Says which encoding a file was taken to be in, if not UTF-8, and lets the user pick another. */
export function Encoding(): JSX.Element | null {
  const { workspace } = useApp();
  const file = workspace.file.value;
  if (!file) return null;
  return (
    <p class="row encoding">
      <label for="encoding">{t("file.encoding")}</label>
      <Select
        id="encoding"
        label={t("file.encoding")}
        value={file.encoding}
        options={ENCODINGS.map((name) => [name, name])}
        choose={(encoding) => workspace.setEncoding(encoding)}
      />
      {t("file.encodingHint")}
    </p>
  );
}
