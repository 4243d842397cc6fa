import { signal } from "@preact/signals";
import type { ComponentProps, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { messageOf } from "../text/errors";
import { t } from "../text/text";
import { useApp } from "../ui/app";
import type { TablePane } from "./table/TablePane";

const loaded = signal<typeof TablePane | undefined>(undefined);

/** The table view, whose code is fetched when it is first shown. */
export function LazyTable(props: ComponentProps<typeof TablePane>): JSX.Element {
  const { workspace, mode } = useApp();
  useEffect(() => {
    import("./table/TablePane").then(
      (module) => {
        loaded.value = module.TablePane;
      },
      (error) => {
        workspace.notice.value = messageOf(error, "action.failed");
        mode.choose(false);
      },
    );
  }, [workspace, mode]);
  const Pane = loaded.value;
  return Pane ? <Pane {...props} /> : <p class="sheet blank">{t("status.read")}</p>;
}
