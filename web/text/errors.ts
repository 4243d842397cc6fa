import { MAX_INPUT_BYTES } from "../engine/protocol";
import type { Message } from "../engine/saddle";
import { type ArgsOf, type Key, type KeyWith, message } from "./text";

/** An error that is worded for the user. */
export class UserError<K extends Key = Key> extends Error {
  readonly args: Record<string, string>;

  constructor(
    readonly code: K,
    ...args: ArgsOf<K>
  ) {
    super(code);
    this.args = message(code, ...args).args;
  }
}

/**
 * Returns a UserError's message, and any other error as the reason in a message with the given code.
 * An error must not pass for a message itself: WebKit gives each one the `line` and `column` of its script.
 */
export const messageOf = (error: unknown, code: KeyWith<"reason">): Message =>
  error instanceof UserError
    ? { code: error.code, args: error.args }
    : message(code, { reason: error instanceof Error ? error.message : String(error) });

export const tooLarge = (code: "limit.bytes" | "link.tooLarge"): UserError =>
  new UserError(code, { most: MAX_INPUT_BYTES >> 20 });
