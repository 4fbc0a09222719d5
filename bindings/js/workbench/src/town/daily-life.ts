// The game's side of a town: people walk between home, work and the tavern, and run from what frightens them.

import { BodyArray, SteeringArray, type World } from "demeanor";
import { MathUtils } from "three";

import { HOMES, MARKET, type Place, type Point, TAVERN, WORKPLACES } from "./places.js";
import type { Person } from "./town.js";

export const HOUSEHOLD = 3;
const [WALK_METERS_PER_SECOND, RUN_METERS_PER_SECOND] = [1.4, 3.5];
const HEAD_METERS = 1.6;
/** Someone who has arrived stays for about this long, and then strolls to another spot. */
const LINGER_SECONDS = 25;

interface Walker {
  person: Person;
  place: Place | null;
  goal: Point;
}

/** Where someone spends an hour. People differ by their number, and by the day. */
function placeAt(number: number, hours: number): Place {
  const [day, hour] = [Math.floor(hours / 24), (hours + (number % 4) / 4) % 24];
  const home = HOMES[Math.floor(number / HOUSEHOLD)] ?? MARKET;
  if (hour < 7 || hour >= 22) {
    return home;
  }
  if (hour >= 18) {
    return (number + day) % 4 === 0 ? TAVERN : home;
  }
  const isShopping = hour >= 11.5 && hour < 14 && (number + day) % 7 === 0;
  return isShopping ? MARKET : (WORKPLACES[number % WORKPLACES.length] ?? MARKET);
}

/** The generator starts from a seed, so every new town has the same days until a deed changes them. */
function spotIn({ x, z, radius }: Place): Point {
  const [angle, distance] = [
    2 * Math.PI * MathUtils.seededRandom(),
    0.9 * radius * Math.sqrt(MathUtils.seededRandom()),
  ];
  return { x: x + distance * Math.cos(angle), z: z + distance * Math.sin(angle) };
}

export class DailyLife {
  readonly #world: World;
  readonly #walkers: Walker[];
  readonly #npcs: BigUint64Array;
  readonly #bodies: BodyArray;
  readonly #steerings: SteeringArray;

  constructor(world: World, people: readonly Person[], hours: number) {
    MathUtils.seededRandom(1);
    this.#world = world;
    this.#npcs = BigUint64Array.from(people, ({ npc }) => npc.handle);
    this.#bodies = new BodyArray(people.length);
    this.#steerings = new SteeringArray(people.length);
    this.#walkers = people.map((person, number) => {
      const place = placeAt(number, hours);
      const goal = spotIn(place);
      Object.assign(person, goal);
      this.#bodies.set(number, {
        position: { ...goal, y: HEAD_METERS },
        forward: { x: place.x - goal.x, y: 0, z: place.z - goal.z },
      });
      return { person, place, goal };
    });
    world.setBodies(this.#npcs, this.#bodies);
  }

  /** Moves everyone. `hours` counts from the first midnight. */
  advance(seconds: number, hours: number): void {
    const [bodies, steerings] = [this.#bodies.floats, this.#steerings.floats];
    this.#world.getSteerings(this.#npcs, this.#steerings);
    this.#walkers.forEach((walker, number) => {
      const { person } = walker;
      const place = placeAt(number, hours);
      const distance = Math.hypot(walker.goal.x - person.x, walker.goal.z - person.z);
      const share = Math.min(1, (WALK_METERS_PER_SECOND * seconds) / Math.max(distance, 1e-6));
      const steering = number * SteeringArray.stride + SteeringArray.offsets.direction;
      const run =
        RUN_METERS_PER_SECOND *
        seconds *
        (steerings[number * SteeringArray.stride + SteeringArray.offsets.urgency] ?? 0);
      const x = share * (walker.goal.x - person.x) + run * (steerings[steering] ?? 0);
      const z = share * (walker.goal.z - person.z) + run * (steerings[steering + 2] ?? 0);
      person.x += x;
      person.z += z;
      if (place !== walker.place || (share === 1 && MathUtils.seededRandom() < seconds / LINGER_SECONDS)) {
        [walker.place, walker.goal] = [place, spotIn(place)];
      }
      // Someone who stands still faces the middle of the place, and so the others there.
      const isStill = Math.hypot(x, z) < 1e-3;
      const [position, forward] = [
        number * BodyArray.stride + BodyArray.offsets.position,
        number * BodyArray.stride + BodyArray.offsets.forward,
      ];
      [bodies[position], bodies[position + 2]] = [person.x, person.z];
      [bodies[forward], bodies[forward + 2]] = isStill ? [place.x - person.x, place.z - person.z] : [x, z];
    });
    this.#world.setBodies(this.#npcs, this.#bodies);
  }
}
