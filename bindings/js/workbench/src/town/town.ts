// A world of many NPCs: either the workbench's own town, or a game's save.

import { DemeanorError, type Id, type Npc, type World } from "demeanor";

import type { Inspector } from "../inspector.js";
import { DailyLife, HOUSEHOLD } from "./daily-life.js";
import { NAMES, type Point } from "./places.js";
import { Rumour } from "./rumour.js";

export interface Person extends Point {
  npc: Npc;
  /** 0 for an NPC of a save that has none. */
  id: Id;
  name: string;
}

export interface DeedOrder {
  action: string;
  doer: Id;
  victim: Id;
  isMasked: boolean;
}

/** The player, and whom people take the player for in a mask. */
export const [STRANGER, MASK] = [1000, 1001];
export const DAY_SECONDS = 86_400;
/** A day lasts 20 minutes of play. */
export const CALENDAR_RATE = 72;
const FIRST_HOUR = 12;
const FAMILY_LIKING = 0.6;
const TRACE_LENGTH = 12;
/** The doer stays in view for so many seconds of play. */
const VISIT_SECONDS = 5;
/** Of a save with more NPCs than this, the first are shown. */
export const MAX_PEOPLE = 5000;

/** The library also says this of an NPC's save where a world's was wanted. */
function isNoSave(error: unknown): boolean {
  return error instanceof DemeanorError && error.status === "not_a_save";
}

function loadNpc(world: World, save: ArrayBuffer): void {
  try {
    world.loadNpc(save);
  } catch (cause) {
    throw isNoSave(cause) ? new Error("it is no model, config or save that the workbench knows", { cause }) : cause;
  }
}

export class Town {
  readonly world: World;
  readonly people: Person[];
  /** The name of the save's file, or null for the workbench's own town. */
  readonly saveName: string | null;
  /** The news of the last deed. */
  rumour: Rumour | null = null;
  /** Where the stranger is, while in view. */
  visit: (Point & { until: number }) | null = null;
  readonly #life: DailyLife | null;
  readonly #npcs: Npc[];

  private constructor(world: World, people: Person[], saveName: string | null) {
    this.world = world;
    this.people = people;
    this.saveName = saveName;
    this.#npcs = people.map(({ npc }) => npc);
    this.#life = saveName === null ? new DailyLife(world, people, FIRST_HOUR) : null;
    for (const npc of this.#npcs) {
      npc.setTrace(TRACE_LENGTH);
    }
  }

  /** Fills an empty world. The last of each household takes one of the config's archetypes, in turn. */
  static settle(world: World): Town {
    const [usual, ...others] = world.getArchetypes();
    world.setCalendarRate(CALENDAR_RATE);
    world.setActorName(STRANGER, "the stranger");
    world.setActorName(MASK, "the masked figure");
    const people = NAMES.map((name, number) => {
      const household = Math.floor(number / HOUSEHOLD);
      const archetype = number % HOUSEHOLD === HOUSEHOLD - 1 ? others[household % others.length] : usual;
      const [id, npc] = [number + 1, world.createNpc(number + 1, archetype)];
      world.setActorName(id, name);
      for (let relative = household * HOUSEHOLD + 1; relative <= (household + 1) * HOUSEHOLD; relative++) {
        if (relative !== id) {
          npc.setLiking(relative, FAMILY_LIKING);
        }
      }
      return { npc, id, name, x: 0, z: 0 };
    });
    return new Town(world, people, null);
  }

  /** Loads the save of a world or of one NPC into an empty world. */
  static load(world: World, inspector: Inspector, name: string, save: ArrayBuffer): Town {
    try {
      world.load(save);
    } catch (error) {
      if (!isNoSave(error)) {
        throw error;
      }
      loadNpc(world, save);
    }
    const npcs = world.getNpcs().slice(0, MAX_PEOPLE);
    const columns = Math.ceil(Math.sqrt(2 * npcs.length));
    const people = npcs.map((npc, number) => {
      const { position } =
        (JSON.parse(inspector.readSave(npc.save())) as { npc: { npc?: { position?: number[] | null } } }).npc.npc ?? {};
      // Those with no body stand in rows.
      const [x = 0, , z = 0] = position ?? [3 * (number % columns), 0, -3 * Math.floor(number / columns)];
      const { id } = npc;
      const known = id === 0 ? `No id (${String(number + 1)})` : world.getActorName(id) || `#${String(id)}`;
      return { npc, id, name: known, x, z: -z };
    });
    return new Town(world, people, name);
  }

  /** Since the first midnight. */
  get hours(): number {
    return this.world.calendar / 3600 + (this.#life ? FIRST_HOUR : 0);
  }

  readonly nameOf = (id: Id): string => (id === 0 ? "nobody" : this.world.getActorName(id) || `#${String(id)}`);

  /** Everyone whom an attitude may be toward: those that the NPCs remember, and the NPCs themselves. */
  listActors(): Id[] {
    const remembered = this.#life
      ? [STRANGER, MASK]
      : this.#npcs.flatMap((npc) => npc.getMemories().map(({ actor }) => actor));
    return [...new Set([...remembered, ...this.people.map(({ id }) => id)])].filter((id) => id !== 0);
  }

  step(seconds: number): void {
    const { world } = this;
    this.#life?.advance(seconds, this.hours);
    world.step(seconds);
    if (this.visit && world.time > this.visit.until) {
      this.visit = null;
      world.setActors([{ actor: STRANGER }]);
    }
    this.#poll();
  }

  skip(seconds: number): void {
    this.world.skip(seconds);
    this.#poll();
  }

  /** The doer steps up to the victim, and does the deed before whoever is there. */
  commit({ action, doer, victim, isMasked }: DeedOrder): void {
    const { world } = this;
    const [target, resident] = [victim, doer].map((id) => this.people.find((person) => person.id === id));
    const place = { x: (target?.x ?? 0) + 1, z: target?.z ?? 0 };
    const position = { ...place, y: 1.6 };
    if (resident) {
      Object.assign(resident, place).npc.setBody({ position });
    } else {
      world.setActors([{ actor: doer, position }]);
      this.visit = { ...place, until: world.time + VISIT_SECONDS };
    }
    world.setActorDisguise(doer, isMasked ? MASK : doer);
    world.reportDeed({ action, victim, doer: { actor: doer, position } });
    if (resident) {
      world.setActorDisguise(doer, doer);
    }
    this.rumour = new Rumour({ action, doer, victim }, isMasked ? MASK : doer, world.calendar);
    this.#poll();
  }

  /** Everyone learns who was behind the mask in the last deed. */
  unmask(): void {
    if (this.rumour) {
      const { doer, suspect, action, victim } = this.rumour;
      this.world.reveal({ alias: suspect, culprit: doer, action, victim });
      this.world.setActorDisguise(doer, doer);
      this.rumour.suspect = doer;
    }
  }

  /** Everyone forgives the last deed, as when a fine is paid. */
  forgive(): void {
    if (this.rumour) {
      this.world.forgive(this.rumour.suspect, this.rumour.action);
    }
  }

  #poll(): void {
    for (const event of this.world.pollSocialEvents()) {
      this.rumour?.notice(event);
    }
    this.rumour?.sample(this.#npcs, this.world.calendar);
  }
}
