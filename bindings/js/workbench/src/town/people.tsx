// Everyone's attitude toward one person, as a list that also picks whom to look at.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { attitudeColor, COLORS } from "../colors.js";
import { Select } from "../widgets/controls.js";
import { parseId, signed } from "../words.js";
import type { Workbench } from "../workbench.js";

const [MAX_LISTED, MAX_SUBJECTS] = [120, 300];

export function People({ bench: { towns } }: { bench: Workbench }): VNode {
  const [town, subject, search] = [towns.read(), towns.subject.value, useSignal("")];
  const actors = useMemo(() => town.listActors().slice(0, MAX_SUBJECTS), [town]);
  const subjects = [...new Set([...actors, subject])].map((id) => [String(id), town.nameOf(id)] as const);
  const found = town.people.filter(({ name }) => name.toLowerCase().includes(search.value.toLowerCase()));
  return (
    <section class="people" aria-label="People">
      <div class="heading">
        <Select
          label="Attitudes toward"
          value={String(subject)}
          options={subjects}
          onChange={(id) => (towns.subject.value = parseId(id))}
        />
        <p class="legend">
          <span style={{ "--color": attitudeColor(-1) }}>dislikes</span>
          <span style={{ "--color": attitudeColor(1) }}>likes</span>
          {town.rumour && (
            <span class="ring" style={{ "--color": COLORS.accent }}>
              remembers the deed
            </span>
          )}
        </p>
        <input
          type="search"
          aria-label="Find a person"
          placeholder="Find a person"
          value={search.value}
          onInput={(event) => (search.value = event.currentTarget.value)}
        />
      </div>
      <div class="list">
        {found.slice(0, MAX_LISTED).map((person) => {
          const attitude = person.npc.getAttitude(subject);
          return (
            <button
              key={person.npc}
              aria-pressed={person === towns.selected.value}
              style={{ "--color": attitudeColor(attitude) }}
              onClick={() => (towns.selected.value = person)}
            >
              <span class="name">{person.name}</span> <span class="number">{signed(attitude)}</span>
            </button>
          );
        })}
      </div>
      {found.length > MAX_LISTED && (
        <p class="hint">
          {(found.length - MAX_LISTED).toLocaleString("en")} more are not listed. Search by name or id.
        </p>
      )}
    </section>
  );
}
