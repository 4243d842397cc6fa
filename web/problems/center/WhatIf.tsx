import type { JSX } from "preact";
import type { Result } from "../../state/solving";
import { pictureOf } from "../../ui/extras";
import { Uniqueness } from "../../ui/Uniqueness";
import { written } from "./words";

export function WhatIf({ answer }: Result): JSX.Element {
  return (
    <Uniqueness problem="center">
      {(other) => <p class="value long">{written(pictureOf(answer, "center"), other)}</p>}
    </Uniqueness>
  );
}
