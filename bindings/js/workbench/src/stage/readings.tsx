// What the character feels now: the cube, the emotions over time, the mood, and the trace of why.

import type { Id } from "demeanor";
import type { VNode } from "preact";

import { familyColor, feelingColor } from "../colors.js";
import { PLAYER } from "../studio/studio.js";
import { Meter, Section } from "../widgets/controls.js";
import { Plot } from "../widgets/plot.js";
import { Trace } from "../widgets/trace.js";
import { moodName } from "../words.js";
import type { Workbench } from "../workbench.js";
import { Cube } from "./cube.js";

function nameOf(id: Id): string {
  return id === PLAYER ? "the player" : String(id);
}

export function Readings({ bench: { studio, project } }: { bench: Workbench }): VNode {
  const [samples, npc, { outline }] = [studio.samples.value, studio.npc.value, project.good.value];
  const { mood } = npc;
  const lines = outline.families.map(({ name }) => ({ name, color: familyColor(name) }));
  return (
    <>
      <Section name="Cube">
        <Cube
          world={studio.world}
          outline={outline}
          chemistry={npc.chemistry}
          color={feelingColor(outline, npc.feeling.label)}
        />
      </Section>
      <Section name="Emotions">
        <Plot
          label="Emotions over time"
          lines={lines}
          range={[0, 1]}
          height={96}
          samples={samples}
          formatTime={(time) => `${String(time)} s`}
        />
      </Section>
      <Section name="Mood" aside={<strong>{moodName(mood)}</strong>}>
        <Meter label="Pleasure" value={mood.pleasure} isSigned />
        <Meter label="Arousal" value={mood.arousal} isSigned />
        <Meter label="Dominance" value={mood.dominance} isSigned />
      </Section>
      <Section name="Why">
        <Trace npc={npc} nameOf={nameOf} />
      </Section>
    </>
  );
}
