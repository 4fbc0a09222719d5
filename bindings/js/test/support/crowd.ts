import assert from "node:assert/strict";
import { GCProfiler, getHeapStatistics } from "node:v8";

import { BodyArray, ExpressionArray, type Vec3, type World } from "demeanor";

import { some, vec } from "./common.js";

/** NPCs who all feel, perceive, and step to and fro at a run. */
export class Crowd {
  readonly world: World;
  readonly npcs: BigUint64Array;
  readonly bodies: readonly [BodyArray, BodyArray];
  readonly shown: ExpressionArray;

  constructor(world: World, count: number) {
    let state = 1;
    const chance = (): number => (state = (state * 48271) % 2147483647) / 2147483647;
    const place = (): Vec3 => vec(100 * chance() - 50, 1.6, 100 * chance() - 50);
    this.world = world;
    this.npcs = world.createNpcs(Array.from({ length: count }, (_, index) => index + 1));
    this.bodies = [new BodyArray(count), new BodyArray(count)];
    this.shown = new ExpressionArray(count);
    for (const [index, handle] of this.npcs.entries()) {
      const [npc, angle, position] = [world.getNpc(handle), 7 * chance(), place()];
      const forward = vec(Math.sin(angle), 0, Math.cos(angle));
      const ahead = vec(position.x + forward.x / 10, position.y, position.z + forward.z / 10);
      this.bodies[0].set(index, { position, forward, movement: forward });
      this.bodies[1].set(index, { position: ahead, forward, movement: forward });
      npc.feel(index % 2 ? "joy" : "fear", 0.6 + 0.4 * chance(), {
        actor: 2 * count + (index % 16),
        position: place(),
      });
      npc.perceive(2 * chance() - 1, chance(), { position: place() });
    }
  }

  playFrame(frame: number): void {
    this.world.setBodies(this.npcs, this.bodies[frame % 2 ? 1 : 0]);
    this.world.step(1 / 60);
    this.world.getExpressions(this.npcs, this.shown);
  }
}

/** By how many bytes the heap grows over some frames, beyond what the measuring itself allocates. */
function growthOver(frames: number, playFrame: (frame: number) => void): number {
  const grown = (count: number): number => {
    some(globalThis.gc)();
    const collections = new GCProfiler();
    collections.start();
    const before = getHeapStatistics().used_heap_size;
    for (let frame = 0; frame < count; frame++) {
      playFrame(frame);
    }
    const after = getHeapStatistics().used_heap_size;
    assert.equal(collections.stop().statistics.length, 0, "garbage was collected during the frames");
    return after - before;
  };
  return grown(frames) - grown(0);
}

/**
 * The whole bytes that a warm frame allocates. V8's compiler allocates too, during the first five runs or so, and for
 * longer on a busy machine. The least of many runs leaves that out.
 */
export function garbagePerFrame(frames: number, playFrame: (frame: number) => void): number {
  const runs = Array.from({ length: 20 }, () => Math.abs(growthOver(frames, playFrame)));
  return Math.floor(Math.min(...runs) / frames);
}
