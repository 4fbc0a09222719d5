// One person: what they feel, what they think of the subject, and why.

import { useSignal } from "@preact/signals";
import type { Memory } from "demeanor";
import type { VNode } from "preact";

import { attitudeColor, familyColor } from "../colors.js";
import { Fold, Meter, Section } from "../widgets/controls.js";
import { Trace } from "../widgets/trace.js";
import { counted, moodName, span, title } from "../words.js";
import type { Workbench } from "../workbench.js";
import type { Person, Town } from "./town.js";

const MAX_MEMORIES = 40;
const LEARNT = { experienced: "lived it", witnessed: "saw it", heard: "was told" };

function MemoryItem({ town: { nameOf }, memory }: { town: Town; memory: Memory }): VNode {
  const { action, actor, victim, emotion, strength, origin, times, ageSeconds } = memory;
  return (
    <li>
      <span class="number">{strength.toFixed(2)}</span>
      <strong>
        {title(action ?? "a feeling")}, by {nameOf(actor)}
        {victim !== 0 && `, to ${nameOf(victim)}`}
      </strong>
      <span>
        {[emotion.replaceAll("_", " "), LEARNT[origin], times > 1 && counted(times, "time"), `${span(ageSeconds)} ago`]
          .filter(Boolean)
          .join(" · ")}
      </span>
    </li>
  );
}

/** It is long, so it is read only while it is open. */
function SavedRecord({ bench, person }: { bench: Workbench; person: Person }): VNode {
  const isOpen = useSignal(false);
  return (
    <details onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      <summary>The saved record</summary>
      {isOpen.value && <pre>{bench.inspector.readSave(person.npc.save())}</pre>}
    </details>
  );
}

export function PersonPanel({ bench }: { bench: Workbench }): VNode {
  const { towns } = bench;
  const [town, person, subject] = [towns.read(), towns.selected.value, towns.subject.value];
  if (!person) {
    return <p class="hint">This world has no NPC.</p>;
  }
  const { npc, id, name } = person;
  const [{ liking, trust, fear, familiarity }, memories] = [npc.getStance(subject), npc.getMemories()];
  const tellers = town.rumour?.tellersOf(id).map(town.nameOf) ?? [];
  const facts = [
    npc.archetype !== "default" && npc.archetype,
    npc.faction && `of ${npc.faction}`,
    `feeling ${npc.feeling.label}`,
    `mood ${moodName(npc.mood).toLowerCase()}`,
  ];
  return (
    <>
      <section aria-label="Person">
        <div class="heading">
          <h2 class="person">{name}</h2>
          {id !== 0 && id !== subject && <button onClick={() => (towns.subject.value = id)}>Who likes them?</button>}
        </div>
        <p class="hint">{title(facts.filter(Boolean).join(" · "))}</p>
        <p class="description">{npc.describe({ toward: subject === id ? 0 : subject })}</p>
        {tellers.length > 0 && <p class="tellers">Heard it from {tellers.join(", who heard it from ")}.</p>}
      </section>
      <Section name={`Toward ${town.nameOf(subject)}`} aside={<strong>{title(npc.getBand(subject))}</strong>}>
        <Meter label="Liking" value={liking} color={attitudeColor(liking)} isSigned />
        <Meter label="Trust" value={trust} color={attitudeColor(trust)} isSigned />
        <Meter label="Fear" value={fear} color={familyColor("fear")} />
        <Meter label="Familiarity" value={familiarity} />
      </Section>
      <Section name="Memories">
        {memories.length === 0 && <p class="hint">None.</p>}
        <ol class="trace">
          {memories.slice(0, MAX_MEMORIES).map((memory) => (
            <MemoryItem town={town} memory={memory} />
          ))}
        </ol>
        {memories.length > MAX_MEMORIES && (
          <p class="hint">{memories.length - MAX_MEMORIES} weaker ones are not listed.</p>
        )}
      </Section>
      {town.saveName === null ? (
        <Fold name="Trace">
          <Trace npc={npc} nameOf={town.nameOf} />
        </Fold>
      ) : (
        <SavedRecord bench={bench} person={person} />
      )}
    </>
  );
}
