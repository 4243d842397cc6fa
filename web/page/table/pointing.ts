/** The mouse and the finger in the table. */
import { isCell, isSame, type Place, sideOf } from "./places";
import type { Sheet } from "./sheet";
import type { Typing } from "./typing";

function placeOf({ target }: Event): Place | undefined {
  const data = (target as Element).closest<HTMLElement>("[data-row]")?.dataset;
  return data && { row: Number(data.row), col: Number(data.col) };
}

/**
 * Returns the grid's handlers. A click on a cell selects it, and a second one opens it. A click on a
 * header opens its menu, and Shift or a drag picks a range. A finger's tap comes as the mouse's events.
 */
export function pointing(sheet: Sheet, typing: Typing) {
  const openMenu = (): void => {
    const picked = sheet.picked.value;
    if (picked) sheet.picked.value = { ...picked, open: true };
  };
  return {
    onPointerDown({ pointerType }: PointerEvent): void {
      typing.touch = pointerType === "touch";
    },
    onMouseDown(event: MouseEvent): void {
      const place = placeOf(event);
      if (!place || event.button !== 0) return;
      event.preventDefault(); // which leaves the focus where it is
      const again = isSame(place, sheet.place) && document.activeElement === typing.field.current;
      typing.finish();
      if (isCell(place)) {
        sheet.moveTo(place);
        typing.focus();
        if (event.detail > 1 || (again && typing.touch)) typing.amend();
        return;
      }
      const side = sideOf(place);
      const picked = sheet.picked.value;
      if (picked?.open && picked.side === side && picked.head === place[side] && !event.shiftKey) {
        sheet.picked.value = undefined;
        if (!typing.touch) typing.focus();
        return;
      }
      sheet.pick(side, place[side], { extend: event.shiftKey, open: false });
      addEventListener("mouseup", openMenu, { once: true });
    },
    onMouseOver(event: MouseEvent): void {
      const [place, picked] = [placeOf(event), sheet.picked.value];
      if (event.buttons === 1 && place && picked && !picked.open && place[picked.side] >= 0)
        sheet.pick(picked.side, place[picked.side], { extend: true, open: false });
    },
  };
}
