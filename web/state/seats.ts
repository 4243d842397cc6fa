/** Pairs a survey with its table of seats, whether that comes as a second file, a paste, or another sheet of its workbook. */
import { batch, effect, untracked } from "@preact/signals";
import type { Doc } from "../drafts/doc";
import type { Answer, Request } from "../engine/saddle";
import type { Sheet } from "../files/workbook/protocol";
import { message } from "../text/text";
import { requestOf } from "./doc";
import { asWorkbook } from "./file";
import { openSheet } from "./sheets";
import type { Solving } from "./solving";
import type { Workspace } from "./workspace";

/** No table of seats is longer. */
const LONGEST = 500_000;
/** So many other sheets are tried as the survey, and so many of its questions. */
const MOST_TRIED = 3;

const fold = (name: string): string => name.replaceAll('"', "").trim().toLowerCase();

/** Reports whether a text has a line with a number for most options of a survey, and names none twice. */
function isSeatsOf(answer: Answer | undefined, text: string): boolean {
  if (!answer?.loads?.roster || text.length > LONGEST) return false;
  const [options, named] = [new Set(answer.names?.cols?.map(fold)), new Set<string>()];
  for (const line of text.split(/[\r\n]+/)) {
    const fields = line.match(line.includes("\t") ? /[^\t]+/g : /"[^"]*"|[^,;]+/g)?.map(fold) ?? [];
    const names = [...new Set(fields)].filter((field) => options.has(field));
    if (names.length > 1 || named.has(names[0] ?? "")) return false;
    if (names[0] && fields.some((field) => field !== names[0] && /^\d/.test(field))) named.add(names[0]);
  }
  return named.size > 1 && 2 * named.size > options.size;
}

/** Reports whether a text holds the seats of a request's survey, for some way of answering the questions on that survey. */
async function hasSeats(solving: Solving, request: Request, seats: string, depth = MOST_TRIED): Promise<boolean> {
  const response = await solving.engine.solve(request).catch(() => undefined);
  if (!response?.error) return isSeatsOf(response, seats);
  const { question, other, more = [] } = response.error;
  if (!question || depth === 0) return false;
  for (const choice of [other, ...more]) {
    if (!choice || choice.problem) continue;
    if (await hasSeats(solving, { ...request, ...choice }, seats, depth - 1)) return true;
  }
  return false;
}

export function followSeats(workspace: Workspace, solving: Solving): void {
  /** The user's last text in this tab, with the way back to it. */
  let earlier: { opening: symbol | undefined; doc: Doc; answer: Answer | undefined; reopen(): void } | undefined;
  /** The documents that have been looked at, and those whose workbook has. */
  const [paired, searched] = [new Set<symbol | undefined>(), new Set<symbol | undefined>()];
  /** The text that the open one replaced, which may be its table of seats. */
  let replaced = "";

  const take = (perColumn: string, undo: () => void): void => {
    paired.add(workspace.opening.value);
    const { keep = "" } = workspace.doc.value.options;
    batch(() => {
      workspace.setOptions({ perColumn });
      workspace.setOptions({ keep }); // undoes the keeping of a roster that was made without the seats
    });
    workspace.notice.value = { ...message("seats.taken"), action: { label: message("history.undo"), run: undo } };
  };

  /** Opens another sheet, if the open one is its table of seats. */
  const seekSurvey = async (sheets: Sheet[]): Promise<void> => {
    const doc = workspace.doc.value;
    const book = asWorkbook(workspace.file.value);
    for (const sheet of sheets.slice(0, MOST_TRIED)) {
      const isSurvey = await hasSeats(solving, { problem: "transport", input: sheet.text }, doc.input);
      if (workspace.doc.value !== doc || !book) return;
      if (isSurvey) return openSheet(workspace, book.workbook, sheet);
    }
  };

  /** Goes back to the survey that was open, if the new text is its table of seats. */
  const returnToSurvey = (): boolean => {
    const opening = workspace.opening.value;
    const doc = workspace.doc.value;
    if (!earlier || earlier.opening === opening) return false;
    const { answer, reopen, doc: survey } = earlier;
    earlier = undefined;
    replaced = survey.input;
    const wasPicked = asWorkbook(workspace.file.value)?.shown?.pickedBy === "user";
    if (!doc.unasked || wasPicked || paired.has(opening) || doc.input.length > LONGEST) return false;
    const goBack = (isSeats: boolean): boolean => {
      if (!isSeats || workspace.doc.value !== doc) return false;
      const undo = workspace.bookmark();
      paired.add(opening);
      reopen();
      take(doc.input, undo);
      return true;
    };
    if (!answer && survey.input.length <= LONGEST)
      void hasSeats(solving, requestOf("transport", survey), doc.input).then(goBack);
    return goBack(isSeatsOf(answer, doc.input));
  };

  /** Looks for the open survey's seats in its workbook, and in the text that was there before it. */
  const seekSeats = (answer: Answer | undefined): void => {
    const opening = workspace.opening.value;
    const doc = workspace.doc.value;
    earlier = { opening, doc, answer: answer ?? earlier?.answer, reopen: workspace.bookmark() };
    if (!doc.unasked || doc.options.perColumn || paired.has(opening)) return;
    const book = asWorkbook(workspace.file.value);
    const sheets = book?.workbook.sheets.filter((sheet) => sheet !== book.sheet && !sheet.hidden) ?? [];
    const seats = [...sheets.map(({ text }) => text), replaced].find((text) => isSeatsOf(answer, text));
    if (answer) paired.add(opening);
    if (seats) take(seats, () => workspace.setOptions({ perColumn: "" }));
    else if (book?.shown?.pickedBy !== "user" && !searched.has(opening)) void seekSurvey(sheets);
    searched.add(opening);
  };

  effect(() => {
    const [state, answer] = [solving.state.value, solving.last.value];
    const isSettled = state === "solved" || state === "asking" || state === "error";
    untracked(() => {
      if (isSettled && workspace.problem.value === "transport" && workspace.isUsers.value && !returnToSurvey())
        seekSeats(answer);
    });
  });
}
