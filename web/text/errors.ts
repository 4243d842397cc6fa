import type messages from "../../internal/catalogue/messages.json";
import { MAX_INPUT_BYTES } from "../engine/protocol";
import type { Message } from "../engine/saddle";
import type { Key } from "./text";

/** An error that can be worded. */
export class UserError extends Error implements Message {
  constructor(
    readonly code: Key | keyof typeof messages,
    readonly args: Record<string, string> = {},
  ) {
    super(code);
  }
}

/** Returns a UserError as it is, and any other error as the reason for the given one. */
export const userErrorOf = (error: unknown, code: Key): UserError =>
  error instanceof UserError
    ? error
    : new UserError(code, { reason: error instanceof Error ? error.message : String(error) });

export const tooLarge = (code: "limit.bytes" | "link.tooLarge"): UserError =>
  new UserError(code, { most: String(MAX_INPUT_BYTES >> 20) });
