// Sliders for the character's personality and conditions, and for the place of the source.

import type { Personality } from "demeanor";
import type { VNode } from "preact";
import { Cylindrical, MathUtils, Vector3 } from "three";

import { MAX_SOURCE_METERS } from "../studio/viewport.js";
import { Fold, Select, Slider } from "../widgets/controls.js";
import { title } from "../words.js";
import type { Workbench } from "../workbench.js";

export function ArchetypeSelect({ bench: { studio, project } }: { bench: Workbench }): VNode {
  const names = project.good.value.outline.archetypes.map(({ name }) => name);
  return (
    <Select
      label="Archetype"
      options={names}
      value={studio.read().archetype}
      onChange={(name) => {
        studio.reset(name);
      }}
    />
  );
}

export function PersonalityFold({ bench }: { bench: Workbench }): VNode {
  const npc = bench.studio.read();
  const traits = Object.entries(npc.personality) as [keyof Personality, number][];
  return (
    <Fold name="Personality">
      <ArchetypeSelect bench={bench} />
      <div class="stack wide-labels">
        {traits.map(([trait, value]) => (
          <Slider
            key={trait}
            label={title(trait)}
            min={-1}
            max={1}
            step={0.05}
            value={value}
            onChange={(next) => {
              bench.studio.change(() => {
                npc.setPersonality({ [trait]: next });
              });
            }}
          />
        ))}
      </div>
      <p class="hint">These are for trying out. A game takes its traits from the archetype in the config.</p>
    </Fold>
  );
}

export function ConditionsFold({ bench: { studio, project } }: { bench: Workbench }): VNode {
  const npc = studio.read();
  return (
    <Fold name="Conditions">
      <Slider
        label="Coping"
        min={0}
        max={1}
        value={npc.coping}
        onChange={(coping) => {
          studio.change(() => {
            npc.setCoping(coping);
          });
        }}
      />
      {project.good.value.outline.conditions.map((name) => (
        <Slider
          key={name}
          label={title(name)}
          min={0}
          max={1}
          value={npc.getCondition(name)}
          onChange={(strength) => {
            studio.change(() => {
              npc.setCondition(name, strength);
            });
          }}
        />
      ))}
    </Fold>
  );
}

export function SourceFold({ bench }: { bench: Workbench }): VNode {
  const { source } = bench.studio.viewport;
  const { radius, theta, y } = new Cylindrical().setFromVector3(new Vector3().copy(source.value));
  const move = (to: Partial<Pick<Cylindrical, "radius" | "theta" | "y">>): void => {
    source.value = new Vector3().setFromCylindricalCoords(to.radius ?? radius, to.theta ?? theta, to.y ?? y);
  };
  return (
    <Fold name="Source">
      <p class="hint">Everything comes from the yellow ball, which stands for the player. You can also drag it.</p>
      <Slider
        label="Angle"
        min={-175}
        max={175}
        step={5}
        value={MathUtils.radToDeg(theta)}
        onChange={(degrees) => {
          move({ theta: MathUtils.degToRad(degrees) });
        }}
      />
      <Slider
        label="Distance"
        min={0.4}
        max={MAX_SOURCE_METERS}
        step={0.05}
        value={radius}
        onChange={(meters) => {
          move({ radius: meters });
        }}
      />
      <Slider
        label="Height"
        min={0}
        max={3}
        step={0.05}
        value={y}
        onChange={(meters) => {
          move({ y: meters });
        }}
      />
      <button
        onClick={() => {
          bench.studio.npc.value.meet(bench.studio.source);
        }}
      >
        Meet the player again, and recall
      </button>
    </Fold>
  );
}
