import type { JSX } from "preact";
import { useApp } from "../../ui/app";
import { useExtra } from "../../ui/ask";
import { Awaited } from "../../ui/controls";
import { Listing } from "../../ui/Listing";
import { comparison } from "./description";

/** What each method gives. A click on one makes it the question. */
export function Compare(): JSX.Element {
  const { workspace } = useApp();
  return (
    <Awaited asked={useExtra("center", "compare")}>
      {(compared) => {
        const list = comparison(compared);
        const choose = (k: number): void => {
          const { objective = "", metric = "" } = compared.methods[k] ?? {};
          workspace.setOptions({ objective, metric, place: "plane" });
        };
        return (
          <Listing
            list={list}
            first={(k) => (
              <button type="button" class="link" onClick={() => choose(k)}>
                {list.rows[k]?.[0]}
              </button>
            )}
          />
        );
      }}
    </Awaited>
  );
}
