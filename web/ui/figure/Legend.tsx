import type { ComponentChildren, JSX } from "preact";

interface Props {
  items: [swatch: string, text: string][];
  children?: ComponentChildren;
}

export function Legend({ items, children }: Props): JSX.Element {
  return (
    <ul class="legend">
      {items.map(([swatch, text]) => (
        <li key={text}>
          <i class={`swatch ${swatch}`} /> {text}
        </li>
      ))}
      {children}
    </ul>
  );
}
