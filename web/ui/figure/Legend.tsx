import type { ComponentChildren, JSX } from "preact";

export function Legend({
  items,
  children,
}: {
  items: [swatch: string, text: string][];
  children?: ComponentChildren;
}): JSX.Element {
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
