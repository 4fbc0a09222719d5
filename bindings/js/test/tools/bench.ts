// Times a crowd's frame in Node and natively, in turns. The argument is the program of benches/sse2_frame.rs.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { World } from "demeanor";

import { run, some, temporaryFolder } from "../support/common.js";
import { Crowd, garbagePerFrame } from "../support/crowd.js";

const [COUNT, ROUNDS, FRAMES, TARGET] = [10_000, 15, 100, 2.5];

function median(values: readonly number[]): number {
  return some([...values].sort((a, b) => a - b)[values.length >> 1]);
}

const crowd = new Crowd(await World.create(), COUNT);
const [folder, save] = [temporaryFolder(), crowd.world.save()];
const inputs = { save, npcs: crowd.npcs, "bodies-0": crowd.bodies[0].floats, "bodies-1": crowd.bodies[1].floats };
for (const [name, bytes] of Object.entries(inputs)) {
  writeFileSync(join(folder, name), bytes);
}

const rounds = Array.from({ length: ROUNDS }, () => {
  const [native, hash, instructions] = some(run(some(process.argv[2]), [folder, String(FRAMES)])[0]).split(" ");
  crowd.world.load(save);
  const times = Array.from({ length: FRAMES }, (_, frame) => {
    const start = performance.now();
    crowd.playFrame(frame);
    return performance.now() - start;
  });
  assert.equal(String(crowd.world.getStateHash()), hash, "Node and the native code did not do the same work");
  return { native: Number(native), node: median(times), instructions: some(instructions) };
});

crowd.world.load(save);
const garbage = garbagePerFrame(200, (frame) => {
  crowd.playFrame(frame);
});
const ratio = median(rounds.map(({ native, node }) => node / native));
const shown = (side: "native" | "node"): string => median(rounds.map((round) => round[side])).toFixed(2);
const verdict = (isMet: boolean): string => (isMet ? "met" : "MISSED");
const { instructions } = some(rounds[0]);
console.log(`${String(COUNT)} NPCs: ${instructions} ${shown("native")} ms, Node ${shown("node")} ms`);
console.log(`${ratio.toFixed(2)} times the native frame (target ${String(TARGET)}: ${verdict(ratio <= TARGET)})`);
console.log(`${String(garbage)} bytes of garbage in a frame (target 0: ${verdict(garbage === 0)})`);
