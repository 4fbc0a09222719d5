// Runs the town at the speed that the designer asks for, and keeps it on the last good config.

import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import { type Id, World } from "demeanor";

import type { Project } from "../config/project.js";
import type { Inspector, NamedText } from "../inspector.js";
import { attempt, complain, messageOf } from "../notices.js";
import { CALENDAR_RATE, type Person, STRANGER, Town } from "./town.js";

/** The rumour is followed through these events, so they are sent whatever the config says. */
const DEED_EVENTS: NamedText = { name: "workbench", text: "events.deeds = true" };
/** The senses look about twice a second, so a longer step would change what people notice. */
const STEP_SECONDS = 0.5;
/** At the speed of play, steps are short enough for smooth walking. */
const SMOOTH_STEP_SECONDS = 1 / 32;
const FRAME_BUDGET_MILLISECONDS = 40;
const REFRESH_MILLISECONDS = 250;

export class TownRunner {
  readonly town: Signal<Town>;
  /** Seconds of play in each second. */
  readonly speed = signal(0);
  /** The seconds of play that are still to be run as fast as they can be. */
  readonly remaining = signal(0);
  /** Counts the times that the town has changed enough to be read again. */
  readonly revision = signal(0);
  readonly selected = signal<Person | null>(null);
  /** Whom the attitudes that are shown are toward. */
  readonly subject = signal<Id>(STRANGER);
  /** What the config could not give to the save or the town. */
  readonly migration = signal<string[]>([]);
  readonly #latest = computed(() => ({ town: this.town.value, revision: this.revision.value }));
  readonly #wasm: WebAssembly.Module;
  readonly #project: Project;
  readonly #inspector: Inspector;
  #save: { name: string; bytes: ArrayBuffer } | null = null;
  /** The config that the town's world has. */
  #files: readonly NamedText[];

  /** The part of a step that the last frame left over. */
  #owed = 0;

  private constructor(wasm: WebAssembly.Module, project: Project, inspector: Inspector, world: World) {
    this.#wasm = wasm;
    this.#project = project;
    this.#inspector = inspector;
    this.#files = project.good.value.files;
    this.town = signal(Town.settle(world));
    this.selected.value = this.town.value.people[0] ?? null;
  }

  static async create(wasm: WebAssembly.Module, project: Project, inspector: Inspector): Promise<TownRunner> {
    return new TownRunner(wasm, project, inspector, await newWorld(wasm, project.good.value.files));
  }

  /** Starts the workbench's own town from its first day. */
  async startAfresh(): Promise<void> {
    await this.#replace((world) => Town.settle(world));
    this.#save = null;
  }

  /** If the save is refused, this throws and the present town stays. */
  async openSave(name: string, bytes: ArrayBuffer): Promise<void> {
    await this.#replace((world) => Town.load(world, this.#inspector, name, bytes));
    this.#save = { name, bytes };
  }

  /** The town, for a view that is to be drawn again as the town changes. */
  read(): Town {
    return this.#latest.value.town;
  }

  /** Does something to the town, and shows the result. */
  change(action: (town: Town) => void): void {
    attempt(() => {
      action(this.town.value);
    });
    this.revision.value++;
  }

  /** A save has no game to move its people, so its time is skipped. */
  advance(calendarSeconds: number): void {
    if (this.#save) {
      this.change((town) => {
        town.skip(calendarSeconds);
      });
    } else {
      this.remaining.value += calendarSeconds / CALENDAR_RATE;
    }
  }

  /** Runs the town in each frame, until the function that it returns is called. */
  begin(draw: () => void): () => void {
    const stopFollowing = effect(() => {
      this.#follow(this.#project.good.value.files);
    });
    let [last, refreshed] = [performance.now(), 0];
    const loop = (now: number): void => {
      frame = requestAnimationFrame(loop);
      const isRunning = this.#run(Math.min(Math.max(now - last, 0) / 1000, 0.1));
      if (isRunning && now > refreshed + REFRESH_MILLISECONDS) {
        refreshed = now;
        this.revision.value++;
      }
      last = now;
      draw();
    };
    let frame = requestAnimationFrame(loop);
    return () => {
      cancelAnimationFrame(frame);
      stopFollowing();
    };
  }

  #run(realSeconds: number): boolean {
    const [town, deadline, isRushing] = [
      this.town.value,
      performance.now() + FRAME_BUDGET_MILLISECONDS,
      this.remaining.value > 0,
    ];
    // Only whole steps are taken, so the same deeds give the same weeks whatever the frame rate.
    const step = isRushing || this.speed.value > 1 ? STEP_SECONDS : SMOOTH_STEP_SECONDS;
    let due = isRushing ? this.remaining.value : (this.#owed % step) + realSeconds * this.speed.value;
    for (; due >= step && performance.now() < deadline; due -= step) {
      town.step(step);
    }
    this.#owed = due;
    if (isRushing) {
      this.remaining.value = due;
      this.revision.value += Number(due === 0);
    }
    return isRushing || this.speed.value > 0;
  }

  /** A save is loaded again, since the config before may have dropped some of it. An untouched town is settled again. */
  #follow(files: readonly NamedText[]): void {
    const town = this.town.peek();
    if (files === this.#files) {
      return;
    }
    if (this.#save || (town.world.time === 0 && !town.rumour)) {
      (this.#save ? this.openSave(this.#save.name, this.#save.bytes) : this.startAfresh()).catch((error: unknown) => {
        complain(messageOf(error));
      });
    } else {
      this.#files = files;
      attempt(() => (this.migration.value = town.world.reloadConfig([...files, DEED_EVENTS])));
      this.revision.value = this.revision.peek() + 1;
    }
  }

  async #replace(make: (world: World) => Town): Promise<void> {
    const { files } = this.#project.good.peek();
    const world = await newWorld(this.#wasm, files);
    let town;
    try {
      town = make(world);
    } catch (error) {
      world.dispose();
      throw error;
    }
    this.#files = files;
    // The views may still read the former world until they are drawn again, so it is left to the garbage collector.
    batch(() => {
      this.town.value = town;
      this.migration.value = world.getMigrationReport();
      this.selected.value = town.people[0] ?? null;
      this.subject.value = town.listActors()[0] ?? STRANGER;
      this.speed.value = this.remaining.value = 0;
    });
  }
}

function newWorld(wasm: WebAssembly.Module, files: readonly NamedText[]): Promise<World> {
  return World.create({ wasm, config: [...files, DEED_EVENTS] });
}
