// The package against the C library: the same hash, the same pose, and saves that open in both.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { BodyArray, BoneTransformArray, World } from "demeanor";

import { built, play, PLAYER, readText, REPOSITORY, run, some, temporaryFolder, vec } from "./support/common.js";
import * as figure from "./support/figure.js";

const VILLAGE = "tests/data/village.toml";
const COUNT = 70;

function spread(index: number, salt: number): number {
  return (((index * 37 + salt * 101) % 161) - 80) / 8;
}

/** The village of tests/c/state_hash.c, with its chain of hashes. */
async function playVillage(seed: number): Promise<{ world: World; chain: bigint }> {
  const world = await World.create({ config: readText(VILLAGE), seed, handedness: "left" });
  const npcs = Array.from({ length: COUNT }, (_, i) => world.createNpc(i + 1, i % 3 ? undefined : "guard"));
  const bodies = new BodyArray(COUNT);
  let chain = 0n;
  for (let frame = 0; frame < 240; frame++) {
    for (let i = 0; i < COUNT; i++) {
      const position = vec(spread(i, 1) + frame / 64, 1.5, spread(i, i));
      bodies.set(i, { position, forward: vec(spread(i, 2), 0, 1), movement: vec(spread(i, 3), 0, spread(i, 4)) });
    }
    world.setBodies(npcs, bodies);
    const npc = some(npcs[frame % COUNT]);
    const deed = { action: frame % 3 ? "steal_item" : "give_item", doer: { actor: 1 + ((frame + 5) % COUNT) } };
    npc.feedAction(deed.action, deed.doer);
    npc.gossip(some(npcs[(frame + 1) % COUNT]));
    if (frame % 50 === 0) {
      const area = { center: bodies.get(frame % COUNT).position, radius: 4, falloff: 0.5 };
      world.witnessInArea(area, deed);
      world.feelInArea(area, "fear", 0.875, deed.doer);
      world.skip(frame);
    }
    world.tickTrees(npcs);
    for (const event of world.pollEvents()) {
      if (event.kind === "task_started" && Number(event.id) % 2 === 0) {
        assert.ok(event.npc.reportTask(event.ticket));
      }
    }
    world.step(1 / 64);
    chain = frame % 10 === 9 ? BigInt.asUintN(64, chain * 31n + world.getStateHash()) : chain;
  }
  return { world, chain };
}

test("a busy village gives the state hashes of C", async () => {
  const villages = await Promise.all([1, 2].map(playVillage));
  assert.deepEqual(
    villages.map(({ chain }) => `hash ${chain.toString(16).padStart(16, "0")}`),
    run(built("DEMEANOR_STATE_HASH"), []).filter((line) => line.startsWith("hash ")),
  );
});

test("a save goes on alike in C, and the save of C opens here", async () => {
  const [{ world }, folder] = [await playVillage(3), temporaryFolder()];
  const [ours, theirs] = [join(folder, "ours"), join(folder, "theirs")];
  writeFileSync(ours, world.save());
  const [loaded, played] = run(built("DEMEANOR_TWIN"), ["continue", VILLAGE, ours, theirs]);
  assert.equal(String(world.getStateHash()), loaded);

  some(world.findNpc(2)).feedAction("steal_money", { actor: PLAYER });
  play(world, 1);
  assert.equal(String(world.getStateHash()), played);

  const other = await World.create({ config: readText(VILLAGE), handedness: "left" });
  assert.deepEqual(other.load(readFileSync(theirs)), []);
  assert.equal(String(other.getStateHash()), played);
});

test("a save of the release opens whole", async () => {
  const world = await World.create(readText("tests/data/village-v1.toml"));
  assert.deepEqual(world.load(readFileSync(join(REPOSITORY, "tests/data/village-v1.save"))), []);
  assert.ok(world.getNpcs().length > 0);
});

test("a rig gives the pose and the face of C, alone and in a batch", async () => {
  const world = await World.create();
  const npc = world.createNpc(1);
  const skeleton = world.createSkeleton({ bones: figure.BONES, shapes: figure.SHAPES });
  const [alone, batched] = [skeleton.createRig(), skeleton.createRig()];
  const frames = [alone, batched].map(() => ({
    npc,
    seconds: 1 / 60,
    bones: new BoneTransformArray(figure.BONES.length),
    weights: new Float32Array(figure.SHAPES.length),
  }));
  npc.setBody(figure.BODY);
  npc.feel("fear", 0.9, figure.THREAT);
  for (let count = 0; count < figure.FRAMES; count++) {
    for (const [index, { rest }] of figure.BONES.entries()) {
      for (const { bones } of frames) {
        bones.set(index, rest);
      }
    }
    world.step(1 / 60);
    alone.pose(some(frames[0]));
    world.poseRigs([batched], frames.slice(1));
  }
  for (const { bones, weights } of frames) {
    const posed = [...bones].map(({ position: p, rotation: r }) => [p.x, p.y, p.z, r.x, r.y, r.z, r.w]);
    assert.deepEqual(posed, figure.POSED);
    assert.deepEqual([...weights], figure.WEIGHTS);
  }
});
