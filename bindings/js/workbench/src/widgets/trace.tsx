// An NPC's trace, newest first.

import type { Id, Npc } from "demeanor";
import type { VNode } from "preact";

import { parseId } from "../words.js";

/** The trace gives people by id, after these words. */
const ID = /(?<=\b(?:by|on|from|toward|met|with|about|forget|is|be) )\d+\b(?!\.\d)/g;

export function Trace({ npc, nameOf }: { npc: Npc; nameOf: (id: Id) => string }): VNode {
  const lines = npc.getTrace().split("\n").filter(Boolean).reverse();
  if (lines.length === 0) {
    return <p class="hint">Nothing has happened yet.</p>;
  }
  return (
    <ol class="trace">
      {lines.map((line) => {
        const [, time, rest = line] = /^\[(.*?)\] (.*)$/.exec(line) ?? [];
        const [event, ...effects] = rest
          .replace(ID, (id) => nameOf(parseId(id)))
          .replaceAll(" -> ", " → ")
          .split("; ");
        return (
          <li>
            <span class="number">{time}</span>
            <strong>{event}</strong>
            {effects.map((effect) => (
              <span>{effect}</span>
            ))}
          </li>
        );
      })}
    </ol>
  );
}
