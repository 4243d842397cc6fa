/** Gives the command line's engine as much of a browser's globals as the writers use. */

/** The engine has this method, which is newer than the library that the page is checked against. */
type Bytes = Uint8Array & { toBase64(): string };

const bytesOf = (binary: string): Bytes => Uint8Array.from(binary, (c) => c.charCodeAt(0)) as Bytes;

Object.assign(globalThis, {
  btoa: (binary: string) => bytesOf(binary).toBase64(),
  TextEncoder: class {
    encode = (text: string): Bytes => bytesOf(unescape(encodeURIComponent(text)));
  },
});
