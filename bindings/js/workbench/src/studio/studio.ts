// The world with the one character that Stage, Tune, Config and Trees all show, and its frame loop.

import { computed, effect, type Signal, signal } from "@preact/signals";
import { type Npc, type NpcEvent, type Source, World } from "demeanor";

import type { Project } from "../config/project.js";
import type { NamedText } from "../inspector.js";
import { attempt } from "../notices.js";
import { BoneMarkers } from "./bone-markers.js";
import { Character } from "./character.js";
import { type LoadedModel, ownFigure } from "./model.js";
import { Viewport } from "./viewport.js";

/** The id of the source, who is also the partner of trees. */
export const PLAYER = 1000;
const CHARACTER = 1;
const TRACE_LENGTH = 30;
const [SAMPLE_SECONDS, SAMPLE_COUNT] = [0.1, 300];
/** After a stall, the world goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

export class Studio {
  readonly world: World;
  readonly viewport = new Viewport();
  readonly npc: Signal<Npc>;
  readonly character: Signal<Character>;
  readonly showsBones = signal(false);
  /** A layer over the designer's config that is never part of it. */
  readonly override = signal<NamedText | null>(null);
  /** What the last reload could not carry over. */
  readonly migration = signal<string[]>([]);
  /** The last half minute: each sample is a time, and then the strongest emotion of each family. */
  readonly samples = signal<number[][]>([]);
  /** Called in each frame after the step, by the part that is shown. */
  onFrame: ((seconds: number) => void) | null = null;
  onEvent: ((event: NpcEvent) => void) | null = null;
  readonly #project: Project;
  readonly #revision = signal(0);
  readonly #latest = computed(() => ({
    npc: this.npc.value,
    revision: this.#revision.value,
    samples: this.samples.value,
  }));
  readonly #markers = new BoneMarkers();

  private constructor(world: World, project: Project) {
    this.world = world;
    this.#project = project;
    this.npc = signal(this.#createNpc());
    this.character = signal(new Character(ownFigure(), this.npc.value));
    this.viewport.scene.add(this.character.value.object, this.#markers);
    // The trace and the plot would otherwise open empty.
    this.npc.value.feel("joy", 0.4, this.source);

    effect(() => {
      const layers = [...project.good.value.files, ...(this.override.value ? [this.override.value] : [])];
      attempt(() => (this.migration.value = world.reloadConfig(layers)));
    });
    let last = performance.now();
    const loop = (now: number): void => {
      requestAnimationFrame(loop);
      if (this.viewport.element.isConnected) {
        attempt(() => {
          this.#playFrame(Math.min(Math.max(now - last, 0) / 1000, LONGEST_FRAME_SECONDS));
        });
      }
      last = now;
    };
    requestAnimationFrame(loop);
  }

  static async create(wasm: WebAssembly.Module, project: Project): Promise<Studio> {
    return new Studio(await World.create({ wasm, config: project.good.value.files }), project);
  }

  get source(): Source {
    return { actor: PLAYER, position: this.viewport.source.value };
  }

  /** The NPC, for a view that is to be drawn again as the NPC changes. */
  read(): Npc {
    return this.#latest.value.npc;
  }

  /** Does something to the NPC, and shows the result. */
  change(action: () => void): void {
    attempt(action);
    this.#revision.value++;
  }

  #createNpc(archetype?: string): Npc {
    const npc = this.world.createNpc(CHARACTER, archetype);
    npc.setTrace(TRACE_LENGTH);
    return npc;
  }

  /** Starts again with a new NPC, who feels and remembers nothing. */
  reset(archetype = this.npc.value.archetype): void {
    this.npc.value.destroy();
    this.npc.value = this.character.value.acting.npc = this.#createNpc(archetype);
    this.samples.value = [];
  }

  /** If the model cannot act, this throws and the present one stays. */
  show(model: LoadedModel): void {
    const [former, next] = [this.character.value, new Character(model, this.npc.value)];
    this.character.value = next;
    this.viewport.scene.add(next.object);
    former.dispose();
  }

  #playFrame(seconds: number): void {
    const [{ world }, character] = [this, this.character.value];
    // This moves the player too. As a placed actor, the player would be met again and again, and no fear would fade.
    this.npc.value.perceive(0, 0, this.source);
    world.step(seconds);
    this.onFrame?.(seconds);
    world.pollEvents().forEach((event) => this.onEvent?.(event));
    world.pollSocialEvents();
    character.update(seconds);
    this.#markers.visible = this.showsBones.value;
    if (this.#markers.visible) {
      this.#markers.follow(character.acting);
    }
    this.viewport.draw(seconds, character.acting.rig.sight.eyes);
    this.#sample();
  }

  #sample(): void {
    const [{ time }, npc, samples] = [this.world, this.npc.value, this.samples.value];
    if (time >= (samples.at(-1)?.[0] ?? -Infinity) + SAMPLE_SECONDS) {
      const { families } = this.#project.good.value.outline;
      const strongest = families.map(({ emotions }) =>
        Math.max(...emotions.map((emotion) => npc.getIntensity(emotion))),
      );
      this.samples.value = [...samples.slice(1 - SAMPLE_COUNT), [time, ...strongest]];
    }
  }
}
