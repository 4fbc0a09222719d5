// Stage: one character, what happens to it, and what it feels.

import type { VNode } from "preact";

import { StudioView } from "../studio/view.js";
import type { Workbench } from "../workbench.js";
import { CharacterSection } from "./character.js";
import { Actions, Emotions } from "./happenings.js";
import { Readings } from "./readings.js";
import { ConditionsFold, PersonalityFold, SourceFold } from "./settings.js";

export function StagePart({ bench }: { bench: Workbench }): VNode {
  return (
    <main class="stage">
      <div class="panel controls">
        <Emotions bench={bench} />
        <Actions bench={bench} />
        <PersonalityFold bench={bench} />
        <ConditionsFold bench={bench} />
        <SourceFold bench={bench} />
        <CharacterSection bench={bench} />
      </div>
      <StudioView bench={bench} />
      <div class="panel readings" tabIndex={0} role="region" aria-label="Readings">
        <Readings bench={bench} />
      </div>
    </main>
  );
}
