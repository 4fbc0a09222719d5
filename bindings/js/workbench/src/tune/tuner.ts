// Holds the character in one feeling while its posture or its face is edited, and writes the edits into the config.

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { RigChannel } from "demeanor";
import type { Acting } from "demeanor/three";

import type { Project } from "../config/project.js";
import type { Inspector, Pose } from "../inspector.js";
import type { Studio } from "../studio/studio.js";

/** `play` runs the feeling over and over as a game would. The others hold it at one stage. */
export type Moment = "peak" | "mild" | "held" | "play";
export type Table = "postures" | "faces";

const [STRONG, MILD] = [0.95, 0.45];
/** The longest peak that a config can ask for. The feeling is raised anew well within it. */
const LONGEST_PEAK_SECONDS = 600;
const LOOP_SECONDS = { play: 9, hold: 300 };
const REST_SECONDS = { play: 1.5, hold: 0.1 };
/** These would turn or hide the face. */
const BODY_CHANNELS: readonly RigChannel[] = ["head", "spine", "legs", "tremble"];

export class Tuner {
  readonly feeling = signal("fear");
  readonly table = signal<Table>("postures");
  readonly moment = signal<Moment>("peak");
  /** The meaning of the key that was last pointed at or focused. */
  readonly explanation = signal("");
  readonly pose: ReadonlySignal<Pose>;
  readonly #project: Project;
  readonly #studio: Studio;

  constructor(project: Project, inspector: Inspector, studio: Studio) {
    this.#project = project;
    this.#studio = studio;
    this.pose = computed(() => inspector.pose(project.good.value.files, this.feeling.value));
  }

  /** Sets a key of the posture or the face. `path` starts below the feeling's name. */
  set(path: readonly string[], value: number | number[] | string): void {
    const start = [this.table.value, this.feeling.value];
    // A face's table of units replaces the preset's whole, so the units that show must be written with the new one.
    const units = this.table.value === "faces" ? this.pose.value.face.find(({ key }) => key === path[0]) : undefined;
    const others = units && "fields" in units ? units.fields.filter(({ key }) => key !== path[1]) : [];
    const kept = others.flatMap((field) =>
      "values" in field && field.values[0]
        ? [{ path: [...start, path[0] ?? "", field.key], value: tidy(field.values[0]) }]
        : [],
    );
    this.#project.set([...kept, { path: [...start, ...path], value: Array.isArray(value) ? value.map(tidy) : value }]);
  }

  /** Takes over the character, until the function that it returns is called. */
  begin(): () => void {
    return effect(() => {
      const [feeling, table, moment] = [this.feeling.value, this.table.value, this.moment.value];
      const { acting } = this.#studio.character.value;
      return untracked(() => this.#rehearse(acting, feeling, table, moment));
    });
  }

  #rehearse(acting: Acting, feeling: string, table: Table, moment: Moment): () => void {
    const studio = this.#studio;
    const { world, viewport } = studio;
    const [{ emotion }, isFace, kind] = [
      this.pose.value,
      table === "faces",
      moment === "play" ? "play" : "hold",
    ] as const;
    const showBody = (weight: number): void => {
      for (const channel of BODY_CHANNELS) {
        acting.rig.setWeight(channel, weight, 0.3);
      }
    };
    const timing = moment === "play" ? {} : { peak_seconds: moment === "held" ? 0 : LONGEST_PEAK_SECONDS };
    const postures = { [feeling]: { ...timing, ...(isFace && { arms: 0 }) } };
    studio.override.value = { name: "preview", text: JSON.stringify({ postures, faces: { [feeling]: timing } }) };
    viewport.framing.value = isFace ? "face" : "body";
    viewport.marker.visible = !isFace;
    showBody(isFace ? 0 : 1);

    // An NPC of its own leaves the one on the stage as it was.
    let [npc, time] = [(acting.npc = world.createNpc()), 0];
    studio.onFrame = (seconds) => {
      time += seconds;
      if (time > LOOP_SECONDS[kind]) {
        npc.destroy();
        [npc, time] = [(acting.npc = world.createNpc()), 0];
      }
      const source = { position: isFace ? viewport.camera.position : viewport.source.value };
      npc.perceive(0, 0, source);
      if (time - seconds > REST_SECONDS[kind]) {
        npc.sustain(emotion, moment === "mild" ? MILD : STRONG, source);
      }
    };
    return () => {
      studio.onFrame = studio.override.value = null;
      viewport.framing.value = "body";
      viewport.marker.visible = true;
      if (acting === studio.character.peek().acting) {
        acting.npc = studio.npc.peek();
        showBody(1);
      }
      npc.destroy();
    };
  }
}

/** The library keeps 0.1 as 0.10000000149, and a config should say 0.1. */
function tidy(value: number): number {
  return Number(value.toPrecision(6));
}
