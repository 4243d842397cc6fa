/** So many texts are remembered, and then all forgotten. */
const MOST = 10_000;

/** Returns a way to write a text that writes each only once. The boards of a long solution repeat their numbers. */
export function remembering(write: (text: string) => string): (text: string) => string {
  const written = new Map<string, string>();
  return (text) => {
    const known = written.get(text);
    if (known !== undefined) return known;
    if (written.size > MOST) written.clear();
    const result = write(text);
    written.set(text, result);
    return result;
  };
}
