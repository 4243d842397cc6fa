/** One thing that the user does, such as a drag or a run of typing. All its changes are undone as one. */
export interface Gesture {
  in: "text" | "table" | "picture" | "page";
}

/** A state to go back or forward to, and the gesture that lies between. */
export interface Step<State> {
  state: State;
  gesture: Gesture;
}

export type Direction = "undo" | "redo";

/** The oldest steps are forgotten beyond so many, or so many characters in all. The last one always stays. */
const [MOST_STEPS, MOST_CHARACTERS] = [500, 200_000_000];

/** The steps that can be undone and redone, the nearest last. */
export type History<State> = Readonly<Record<Direction, Step<State>[]>>;

export const NO_HISTORY: History<never> = { undo: [], redo: [] };

/** Records the state that a change leaves behind, unless its gesture has already recorded one. */
export function record<State>(past: History<State>, step: Step<State>, size: (state: State) => number): History<State> {
  if (past.undo.at(-1)?.gesture === step.gesture && !past.redo.length) return past;
  let room = MOST_CHARACTERS - size(step.state);
  const overflow = past.undo.findLastIndex(({ state }) => {
    room -= size(state);
    return room < 0;
  });
  return { undo: [...past.undo.slice(overflow + 1), step].slice(-MOST_STEPS), redo: [] };
}

/** Takes one step from the present state, if there is one to take. */
export function travel<State>(
  past: History<State>,
  direction: Direction,
  state: State,
): [Step<State>, History<State>] | undefined {
  const step = past[direction].at(-1);
  if (!step) return undefined;
  const back = direction === "undo" ? "redo" : "undo";
  const way = { state, gesture: step.gesture };
  return [step, { ...past, [direction]: past[direction].slice(0, -1), [back]: [...past[back], way] }];
}
