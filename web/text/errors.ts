import { MAX_INPUT_BYTES } from "../engine/protocol";
import type { Message } from "../engine/saddle";
import { type ArgsOf, type Key, type KeyWith, message } from "./text";

/** An error that is worded for the user. */
export class UserError<K extends Key = Key> extends Error implements Message {
  readonly args: Record<string, string>;

  constructor(
    readonly code: K,
    ...args: ArgsOf<K>
  ) {
    super(code);
    this.args = message(code, ...args).args;
  }
}

/** Returns a UserError as it is, and any other error as the reason in a message with the given code. */
export const messageOf = (error: unknown, code: KeyWith<"reason">): Message =>
  error instanceof UserError
    ? error
    : message(code, { reason: error instanceof Error ? error.message : String(error) });

export const tooLarge = (code: "limit.bytes" | "link.tooLarge"): UserError =>
  new UserError(code, { most: MAX_INPUT_BYTES >> 20 });
