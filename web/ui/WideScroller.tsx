import type { ComponentProps, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../text/text";
import { Scroller } from "./controls";

/** A scroller for a table, which says so when some columns are out of view. */
export function WideScroller(props: ComponentProps<typeof Scroller>): JSX.Element {
  const remark = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const [sign, box] = [remark.current, remark.current?.previousElementSibling];
    if (!sign || !box) return undefined;
    const observer = new ResizeObserver(() => sign.toggleAttribute("hidden", box.scrollWidth <= box.clientWidth + 1));
    observer.observe(box);
    return () => observer.disconnect();
  }, [props.children]);
  return (
    <>
      <Scroller {...props} />
      <p ref={remark} class="muted too-wide" hidden>
        ↔ {t("board.wide")}
      </p>
    </>
  );
}
