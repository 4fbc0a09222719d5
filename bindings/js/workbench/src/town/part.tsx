// Town: many NPCs over weeks, or the inside of a game's save.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";

import { attempt, complain, messageOf } from "../notices.js";
import { download } from "../open.js";
import { Host, OpenButton, Section, Segments } from "../widgets/controls.js";
import { counted, span } from "../words.js";
import type { Workbench } from "../workbench.js";
import { DeedForm, RumourSection } from "./deed.js";
import { TownMap } from "./map.js";
import { People } from "./people.js";
import { PersonPanel } from "./person.js";
import { DAY_SECONDS, MAX_PEOPLE } from "./town.js";

const SPEEDS = [
  ["0", "Pause"],
  ["1", "1×"],
  ["10", "10×"],
  ["100", "100×"],
] as const;

const MAX_MIGRATION_LINES = 12;

function clock(hours: number): string {
  const minutes = Math.floor(hours * 60 + 1e-3);
  const parts = [Math.floor(minutes / 60) % 24, minutes % 60].map((part) => String(part).padStart(2, "0"));
  return `Day ${String(Math.floor(minutes / 1440) + 1)}, ${parts.join(":")}`;
}

function TimeBar({ bench: { towns } }: { bench: Workbench }): VNode {
  const town = towns.read();
  const verb = town.saveName === null ? "Run" : "Skip";
  const setSpeed = (speed: string): void => {
    towns.remaining.value = 0;
    towns.speed.value = Number(speed);
    towns.revision.value++;
  };
  return (
    <div class="toolbar">
      <strong class="clock" data-testid="clock" aria-busy={towns.remaining.value > 0}>
        {town.saveName === null ? clock(town.hours) : `${span(town.world.calendar)} on the calendar`}
      </strong>
      <span class="spacer" />
      {town.saveName === null && (
        <Segments
          label="Speed"
          options={SPEEDS}
          value={towns.remaining.value > 0 ? "" : String(towns.speed.value)}
          onChange={setSpeed}
        />
      )}
      <button
        onClick={() => {
          towns.advance(DAY_SECONDS);
        }}
      >
        {verb} a day
      </button>
      <button
        onClick={() => {
          towns.advance(7 * DAY_SECONDS);
        }}
      >
        {verb} a week
      </button>
    </div>
  );
}

function WorldSection({ bench }: { bench: Workbench }): VNode {
  const { towns, project } = bench;
  const { saveName, world, people } = towns.town.value;
  const count = useMemo(() => world.getCounters().npcs, [world]);
  const hasSenses = project.good.value.outline.archetypes.some((archetype) => archetype.hasSenses);
  const startAfresh = (): void => {
    towns.startAfresh().catch((error: unknown) => {
      complain(messageOf(error));
    });
  };
  return (
    <Section name={saveName === null ? "Town" : "Save"}>
      <p data-testid="world">
        {saveName === null ? (
          `${String(people.length)} people, who live by your config.`
        ) : (
          <>
            <strong>{saveName}</strong> holds {counted(count, "NPC")}.
          </>
        )}
        {count > MAX_PEOPLE && ` The first ${MAX_PEOPLE.toLocaleString("en")} are shown.`}
      </p>
      {saveName === null && !hasSenses && (
        <p class="warning">
          In this config nobody sees or gossips.{" "}
          <button
            onClick={() => {
              attempt(() => {
                project.set([{ path: ["preset"], value: "town" }]);
              });
            }}
          >
            Use the preset “town”
          </button>
        </p>
      )}
      {towns.migration.value.slice(0, MAX_MIGRATION_LINES).map((line) => (
        <p class="warning">{line}</p>
      ))}
      {towns.migration.value.length > MAX_MIGRATION_LINES && (
        <p class="warning">{towns.migration.value.length - MAX_MIGRATION_LINES} more such lines are not shown.</p>
      )}
      {saveName !== null && (
        <p class="hint">A save holds no config. Open your game's too, so that its archetypes and actions are known.</p>
      )}
      <div class="chips">
        <OpenButton bench={bench} kind="save" label="Open a save…" />
        {saveName === null && (
          <button
            onClick={() => {
              download("town.save", world.save());
            }}
          >
            Download its save
          </button>
        )}
        <button onClick={startAfresh}>{saveName === null ? "Start afresh" : "Back to our town"}</button>
      </div>
    </Section>
  );
}

export function TownPart({ bench }: { bench: Workbench }): VNode {
  const { towns } = bench;
  const map = useMemo(() => new TownMap(), []);
  useLayoutEffect(() => {
    map.canvas.onclick = ({ offsetX, offsetY }) => {
      towns.selected.value = map.pick(towns.town.value, offsetX, offsetY) ?? towns.selected.value;
    };
    return towns.begin(() => {
      map.draw({ town: towns.town.value, subject: towns.subject.value, selected: towns.selected.value });
    });
  }, [towns]);
  const isOwnTown = towns.town.value.saveName === null;
  return (
    <main class="town">
      <div class="panel controls">
        {isOwnTown && <DeedForm bench={bench} />}
        {isOwnTown && <RumourSection bench={bench} />}
        <WorldSection bench={bench} />
      </div>
      <div class="drawing">
        <TimeBar bench={bench} />
        <Host class="map" element={map.canvas} />
        <People bench={bench} />
      </div>
      <div class="panel readings" tabIndex={0} role="region" aria-label="The selected person">
        <PersonPanel bench={bench} />
      </div>
    </main>
  );
}
