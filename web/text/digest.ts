/** Returns seven letters and digits by which a text can be told from others: its FNV-1a hash. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let k = 0; k < text.length; k++) hash = Math.imul(hash ^ text.charCodeAt(k), 0x01000193);
  return (hash >>> 0).toString(36).toUpperCase().padStart(7, "0");
}
