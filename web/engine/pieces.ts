/** Long work on a text, cut up so that the page does not stall. */

/** The length of a piece, in UTF-16 units. */
export const PIECE = 2 << 20;
/** How many milliseconds of work pass before the page gets a turn. */
const TURN = 40;

/** Lets the page draw and take input. */
export const yieldTurn = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** Cuts a text into pieces, never inside a character, and yields a turn between them when one is due. */
export async function* piecesOf(text: string): AsyncGenerator<string> {
  let began = performance.now();
  for (let from = 0; from < text.length; ) {
    if (performance.now() - began > TURN) {
      await yieldTurn();
      began = performance.now();
    }
    const endsInPair = (text.codePointAt(from + PIECE - 1) ?? 0) > 0xffff;
    const piece = text.slice(from, from + PIECE + Number(endsInPair));
    yield piece;
    from += piece.length;
  }
}
