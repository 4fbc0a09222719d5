// Committing a deed, and what has become of it.

import { signal } from "@preact/signals";
import type { VNode } from "preact";

import { COLORS, familyColor } from "../colors.js";
import { Checkbox, Section, Select } from "../widgets/controls.js";
import { Plot } from "../widgets/plot.js";
import { parseId, title } from "../words.js";
import type { Workbench } from "../workbench.js";
import { type DeedOrder, STRANGER } from "./town.js";

const order = signal<DeedOrder>({ action: "steal_item", doer: STRANGER, victim: 1, isMasked: false });

const LINES = [
  { name: "share who remember", color: COLORS.accent },
  { name: "mean attitude", color: familyColor("sadness") },
];
/** Slow enough to watch the first tellings. */
const WATCHING_SPEED = 10;

export function DeedForm({ bench: { towns, project } }: { bench: Workbench }): VNode {
  const [{ action, doer, victim, isMasked }, town] = [order.value, towns.town.value];
  const { actions } = project.good.value.outline;
  const chosen = actions.includes(action) ? action : (actions[0] ?? "");
  const people = town.people
    .map(({ id, name }) => [String(id), name] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  const set = (change: Partial<DeedOrder>): void => {
    order.value = { ...order.value, ...change };
  };
  const commit = (): void => {
    towns.change(() => {
      town.commit({ ...order.value, action: chosen });
    });
    towns.subject.value = town.rumour?.suspect ?? doer;
    towns.speed.value ||= WATCHING_SPEED;
  };
  return (
    <Section name="Commit a deed">
      <Select
        label="Doer"
        value={String(doer)}
        options={[[String(STRANGER), "The stranger"], ...people]}
        onChange={(id) => {
          set({ doer: parseId(id) });
        }}
      />
      <Select
        label="Deed"
        value={chosen}
        options={actions.toSorted()}
        onChange={(name) => {
          set({ action: name });
        }}
      />
      <Select
        label="Victim"
        value={String(victim)}
        options={people}
        onChange={(id) => {
          set({ victim: parseId(id) });
        }}
      />
      <div class="heading">
        <Checkbox
          label="In a mask"
          checked={isMasked}
          onChange={(value) => {
            set({ isMasked: value });
          }}
        />
        <button class="primary" disabled={doer === victim} onClick={commit}>
          Commit
        </button>
      </div>
      {doer === victim && <p class="hint">The doer and the victim must be two people.</p>}
    </Section>
  );
}

export function RumourSection({ bench: { towns } }: { bench: Workbench }): VNode {
  const town = towns.read();
  const { rumour, people, nameOf } = town;
  if (!rumour) {
    return <p class="hint">Commit a deed, and watch who hears of it. Then run a week, and see who has forgotten.</p>;
  }
  const origins = people.flatMap(({ npc }) => rumour.memoryOf(npc)?.origin ?? []);
  const count = (wanted: string): number => origins.filter((origin) => origin === wanted).length;
  const unmask = (): void => {
    towns.change(() => {
      town.unmask();
    });
    towns.subject.value = rumour.suspect;
  };
  return (
    <Section name="The rumour">
      <p class="hint">
        {title(rumour.action)}, by {nameOf(rumour.suspect)}, to {nameOf(rumour.victim)}
      </p>
      <p data-testid="rumour">
        <strong>
          {origins.length} of {people.length} remember it.
        </strong>{" "}
        {count("witnessed")} saw it, and {count("heard")} heard of it.
      </p>
      <Plot
        label="The rumour over time"
        lines={LINES}
        range={[-1, 1]}
        height={130}
        samples={rumour.samples}
        formatTime={(hours) => (hours < 48 ? `${String(hours)} h` : `${(hours / 24).toFixed(1)} d`)}
      />
      <div class="chips">
        {rumour.suspect !== rumour.doer && <button onClick={unmask}>Unmask the doer</button>}
        <button
          onClick={() => {
            towns.change(() => {
              town.forgive();
            });
          }}
        >
          Have everyone forgive it
        </button>
      </div>
    </Section>
  );
}
