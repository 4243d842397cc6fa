import { signal } from "@preact/signals";

/** The page stands in another, and so is compact. Only a link sets it. */
export const embedded = signal(false);
