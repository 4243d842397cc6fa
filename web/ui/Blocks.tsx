import type { JSX } from "preact";
import { Board } from "./Board";
import type { Block } from "./description/blocks";
import { GraphFigure } from "./figure/GraphFigure";
import { Legend } from "./figure/Legend";
import { Listing } from "./Listing";

/** Writes a description into the page, for the screen and for paper alike. */
export function Blocks({ blocks }: { blocks: Block[] }): JSX.Element {
  return <>{blocks.map(write)}</>;
}

function write(block: Block): JSX.Element {
  switch (block.kind) {
    case "heading":
      return <h3>{block.text}</h3>;
    case "paragraph":
      return (
        <p>
          {block.lead && <strong>{block.lead} </strong>}
          {block.text}
        </p>
      );
    case "formulas":
      return (
        <ul class="formulas">
          {block.lines.map((line, k) => (
            <li key={k}>{line}</li>
          ))}
        </ul>
      );
    case "list":
      return <Listing list={block} />;
    case "table":
      return <Board table={block} />;
    case "graph":
      return <GraphFigure graph={block} />;
    case "legend":
      return <Legend items={block.items} />;
    case "cards":
      return (
        <div class={block.flows ? "cards flowing" : "cards"} style={{ "--columns": block.columns }}>
          {block.cards.map((card, k) => (
            <div key={k}>{card.map(write)}</div>
          ))}
        </div>
      );
  }
}
