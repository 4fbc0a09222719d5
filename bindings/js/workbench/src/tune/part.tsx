// Tune: sliders for one feeling's posture or face, the character holding it, and the config text that results.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { EditorPane } from "../config/pane.js";
import { StudioView } from "../studio/view.js";
import { Fold, Segments, Select } from "../widgets/controls.js";
import { title } from "../words.js";
import type { Workbench } from "../workbench.js";
import { Fields, fieldsAt } from "./fields.js";
import type { Tuner } from "./tuner.js";

function Posture({ tuner }: { tuner: Tuner }): VNode {
  const [{ posture }, moment] = [tuner.pose.value, tuner.moment.value];
  const stage = moment === "play" ? "peak" : moment;
  // The trunk's keys come before the tables of the arms, and those of timing after.
  const arms = posture.findIndex((field) => "fields" in field);
  const arm = (side: string): VNode => (
    <Fields tuner={tuner} path={[stage, side]} fields={fieldsAt(posture, [stage, side])} />
  );
  return (
    <>
      <Fold name="Trunk and head" open>
        <Fields tuner={tuner} path={[]} fields={posture.slice(0, arms)} />
      </Fold>
      <Fold name={`Arm nearer the source (${stage})`}>{arm("left")}</Fold>
      <Fold name={`Other arm (${stage})`}>{arm("right")}</Fold>
      <Fold name="Timing and manner">
        <Fields tuner={tuner} path={[]} fields={posture.slice(arms)} />
      </Fold>
    </>
  );
}

function Face({ bench: { tuner, studio } }: { bench: Workbench }): VNode {
  const { face } = tuner.pose.value;
  const { acting, model } = studio.character.value;
  const table = (key: string): VNode => <Fields tuner={tuner} path={[key]} fields={fieldsAt(face, [key])} />;
  return (
    <>
      {acting.skeleton.getUsedShapes().length === 0 && (
        <p class="warning">This model has no blend shapes that a face can use.</p>
      )}
      <Fold name="Action units" open={!model.vrm}>
        {table("units")}
      </Fold>
      <Fold name="Whole expressions, as in a VRM" open={model.vrm !== undefined}>
        {table("whole")}
      </Fold>
      <Fold name="Timing, eyes and breath">
        <Fields tuner={tuner} path={[]} fields={face} />
      </Fold>
    </>
  );
}

export function TunePart({ bench }: { bench: Workbench }): VNode {
  const { tuner, project } = bench;
  const { feeling, table, moment } = tuner;
  const hasFault = project.check.value.faults.length > 0;
  useLayoutEffect(() => tuner.begin(), [tuner]);
  return (
    <main class="tune">
      <div class="panel controls">
        <section aria-label="What to tune">
          <Select
            label="Feeling"
            value={feeling.value}
            options={project.good.value.outline.feelings}
            onChange={(name) => (feeling.value = name)}
          />
          <Segments
            label="Part"
            value={table.value}
            options={[
              ["postures", "Posture"],
              ["faces", "Face"],
            ]}
            onChange={(name) => (table.value = name)}
          />
          <Segments
            label="Moment"
            value={moment.value}
            options={["peak", "mild", "held", "play"]}
            onChange={(name) => (moment.value = name)}
          />
          {hasFault && <p class="warning">The config has a fault. The sliders work again once it is mended.</p>}
        </section>
        <fieldset disabled={hasFault} class="folds">
          {table.value === "postures" ? <Posture tuner={tuner} /> : <Face bench={bench} />}
        </fieldset>
      </div>
      <StudioView bench={bench}>
        <p class="caption">
          <strong>{title(feeling.value)}</strong>{" "}
          <span class="number">{moment.value === "play" ? "playing" : moment.value}</span>
        </p>
        <p class="explanation">{tuner.explanation}</p>
      </StudioView>
      <EditorPane bench={bench} />
    </main>
  );
}
