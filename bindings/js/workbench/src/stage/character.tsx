// The model: opening one, its clips, and the bones and shapes that were found in it.

import { BONE_ROLE_NAMES } from "demeanor";
import type { VNode } from "preact";

import { attempt } from "../notices.js";
import { closeModel } from "../open.js";
import type { Character } from "../studio/character.js";
import { Checkbox, Fold, OpenButton, Section, Select } from "../widgets/controls.js";
import { counted, title } from "../words.js";
import type { Workbench } from "../workbench.js";

function boneNames({ model }: Character): string[] {
  const names = new Set<string>();
  model.root.traverse((object) => "isBone" in object && object.name !== "" && names.add(object.name));
  return [...names];
}

function Bones({ character }: { character: Character }): VNode {
  const [choices, names] = [character.choices.value, boneNames(character)];
  return (
    <Fold name="Bones">
      <div class="stack wide-labels">
        {BONE_ROLE_NAMES.map((role) => {
          const found = character.acting.getBone(role)?.name ?? "";
          const options = [...new Set(["", ...names, found])].map((name) => [name, name || "(none)"] as const);
          const choose = (name: string): void => {
            attempt(() => {
              character.chooseBone(role, name || null);
            });
          };
          return <Select key={role} label={title(role)} value={found} options={options} onChange={choose} />;
        })}
      </div>
      {Object.keys(choices).length > 0 && (
        <>
          <p class="hint">Give your game the same corrections:</p>
          <pre>{JSON.stringify(choices, null, 1)}</pre>
        </>
      )}
    </Fold>
  );
}

export function CharacterSection({ bench }: { bench: Workbench }): VNode {
  const { studio } = bench;
  const character = studio.character.value;
  const isCorrected = Object.keys(character.choices.value).length > 0;
  const { model, acting } = character;
  const { kind, shapeCount } = acting.skeleton.info;
  const roles = BONE_ROLE_NAMES.filter((role) => acting.getBone(role)).length;
  const shapes =
    shapeCount > 0
      ? `${String(acting.skeleton.getUsedShapes().length)} of ${counted(shapeCount, "shape")}`
      : "no shapes";
  const clips = model.clips.map(({ name }, index) => [String(index), name] as const);
  return (
    <Section name="Model" aside={<OpenButton bench={bench} kind="model" label="Open a model…" />}>
      <p data-testid="found">
        <strong>{model.name ?? "Our figure"}</strong>
        <br />
        {kind === "none" ? "No body" : title(kind)}: {roles} of {BONE_ROLE_NAMES.length} roles{" "}
        {isCorrected ? "filled" : "found"}, {shapes}
      </p>
      {[...acting.skeleton.getWarnings(), ...model.notes].map((warning) => (
        <p class="warning">{warning}</p>
      ))}
      <Select
        label="Clip"
        value={String(character.clip.value)}
        options={[["-1", "(none)"], ...clips]}
        onChange={(clip) => {
          character.play(Number(clip));
        }}
      />
      <Checkbox
        label="Show the bones"
        checked={studio.showsBones.value}
        onChange={(shows) => (studio.showsBones.value = shows)}
      />
      {character.props.length > 0 && (
        <Checkbox
          label="Show what the hands hold, which limits gestures"
          checked={character.showsProps.value}
          onChange={(shows) => {
            character.showProps(shows);
          }}
        />
      )}
      <Bones character={character} />
      <Fold name="Full report, with the shapes">
        <pre>{acting.skeleton.getReport()}</pre>
      </Fold>
      {model.name === null ? (
        <p class="hint">Drop a .glb, .vrm or .fbx anywhere on the page. It stays on this computer.</p>
      ) : (
        <button onClick={() => void closeModel(bench)}>Back to our figure</button>
      )}
    </Section>
  );
}
