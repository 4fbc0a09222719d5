// Buttons that raise an emotion in the character, or do an action of the config to it.

import { signal } from "@preact/signals";
import type { Emotion } from "demeanor";
import type { VNode } from "preact";

import { familyColor } from "../colors.js";
import { attempt } from "../notices.js";
import { Fold, Section, Slider } from "../widgets/controls.js";
import { title } from "../words.js";
import type { Workbench } from "../workbench.js";

const intensity = signal(0.8);

export function Emotions({ bench: { studio, project } }: { bench: Workbench }): VNode {
  const raise = (emotion: Emotion): void => {
    attempt(() => {
      studio.npc.value.feel(emotion, intensity.value, studio.source);
    });
  };
  return (
    <Section
      name="Raise an emotion"
      aside={
        <button
          onClick={() => {
            studio.reset();
          }}
        >
          Start afresh
        </button>
      }
    >
      <div class="chips">
        {project.good.value.outline.families.flatMap(({ name, emotions }) =>
          emotions.map((emotion) => (
            <button
              key={emotion}
              class="tinted"
              style={{ "--color": familyColor(name) }}
              onClick={() => {
                raise(emotion);
              }}
            >
              {title(emotion)}
            </button>
          )),
        )}
      </div>
      <Slider
        label="Intensity"
        min={0}
        max={1}
        step={0.05}
        value={intensity.value}
        onChange={(value) => (intensity.value = value)}
      />
    </Section>
  );
}

export function Actions({ bench: { studio, project }, open = false }: { bench: Workbench; open?: boolean }): VNode {
  const act = (action: string): void => {
    attempt(() => {
      studio.npc.value.feedAction(action, studio.source);
    });
  };
  return (
    <Fold name="Do an action" open={open}>
      <div class="chips">
        {project.good.value.outline.actions.toSorted().map((action) => (
          <button
            key={action}
            onClick={() => {
              act(action);
            }}
          >
            {title(action)}
          </button>
        ))}
      </div>
    </Fold>
  );
}
