// Mistakes, bad input, and the end of a world.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { BodyArray, DemeanorError, ExpressionArray, MoodArray, World } from "demeanor";

import { assertRefused, PACKAGE, vec } from "./support/common.js";

/** Passes what TypeScript would refuse, as plain JavaScript can. */
function wrong(value: unknown): never {
  return value as never;
}

test("a refused call throws the library's status and message, and changes nothing", async () => {
  const world = await World.create();
  const npc = world.createNpc(1);
  const hash = world.getStateHash();
  const refusals = [
    [npc.feedAction.bind(npc, "stael_item"), "unknown_name", /steal_item/],
    [npc.feel.bind(npc, "fear", 2), "out_of_range", /intensity/],
    [npc.feel.bind(npc, "fear", wrong(undefined)), "not_finite", /intensity/],
    [npc.feel.bind(npc, wrong("scared"), 1), "unknown_enum", /"scared" is no Emotion.*fear/],
    [npc.setBody.bind(npc, { position: wrong([1, 2, 3]) }), "not_finite", /position/],
    [npc.setTrace.bind(npc, -1), "out_of_range", /-1/],
    [npc.setTrace.bind(npc, NaN), "out_of_range", /NaN/],
    [npc.getAttitude.bind(npc, wrong("7")), "out_of_range", /not "7"/],
    [world.createNpc.bind(world, 1), "duplicate_id", /1/],
    [world.createNpc.bind(world, 1.5), "out_of_range", /1\.5/],
    [world.createNpc.bind(world, -1n), "out_of_range", /-1/],
    [world.createNpc.bind(world, 2 ** 53), "out_of_range", /bigint/],
    [world.createNpc.bind(world, 2n ** 64n), "out_of_range", /bigint/],
    [world.createNpc.bind(world, 2, "default\0x"), "invalid_string", /NUL/],
    [world.reloadConfig.bind(world, "\n[archetypes"), "invalid_config", /line 2/],
    [world.load.bind(world, new Uint8Array(100)), "not_a_save", /save/],
    [world.load.bind(world, world.save().slice(0, -3)), "damaged_save", /./],
  ] as const;
  for (const [call, status, message] of refusals) {
    assertRefused(call, status, message);
  }
  assert.equal(world.getStateHash(), hash);
});

test("an argument of the wrong class is a TypeError or a RangeError, and does no harm", async () => {
  const world = await World.create();
  const npcs = world.createNpcs(2);
  assert.throws(() => new (wrong(World) as new () => World)(), /await World\.create/);
  assert.throws(() => world.load(wrong("a save")), TypeError);
  assert.throws(() => world.getNpc(wrong(1)), /findNpc/);
  assert.throws(world.step.bind(world, wrong(1n)), TypeError);
  assert.throws(() => world.setBodies(npcs, wrong(new Float32Array(18))), /BodyArray/);
  assert.throws(() => world.getExpressions(npcs, wrong(new MoodArray(9))), /MoodArray/);
  assert.throws(() => world.getExpressions(npcs, new ExpressionArray(1)), RangeError);
  assert.throws(() => world.tickTrees(npcs, new Int32Array(1)), RangeError);
  assert.throws(() => new BodyArray(2).get(2), RangeError);
  assert.ok(world.setBodies(npcs, new BodyArray(2)));
});

test("a config as people save it opens, or the error names the cause", async () => {
  const config = "[archetypes.monk]\r\nexpressiveness = 0.4\r\n";
  assert.ok((await World.create(`\ufeff${config}`)).getArchetypes().includes("monk"));
  await assert.rejects(World.create(Buffer.from(config, "utf16le").toString()), /UTF-16/);
  await assert.rejects(World.create(wrong(Buffer.from(config))), TypeError);
  await assert.rejects(World.create({ config: wrong(Buffer.from(config)) }), /UTF-8/);
  await assert.rejects(World.create("#".repeat(17 << 20)), { status: "invalid_config", message: /16/ });
  const layers = [{ text: config }, { name: "mod.toml", text: "[archetypes.monk]\nexpresiveness = 1" }];
  await assert.rejects(World.create({ config: layers }), { message: /mod\.toml.*expressiveness/s });
});

test("the WebAssembly file can be given, and a missing or foreign one is explained", async () => {
  const bytes = readFileSync(join(PACKAGE, "dist/demeanor.wasm"));
  for (const wasm of [bytes, await WebAssembly.compile(bytes), import.meta.resolve("demeanor/demeanor.wasm")]) {
    assert.equal((await World.create({ wasm })).time, 0);
  }
  await assert.rejects(World.create({ wasm: new URL("absent.wasm", import.meta.url) }), /absent\.wasm.*option `wasm`/s);
  await assert.rejects(World.create({ wasm: Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0) }), /not this package's/);
});

test("a destroyed NPC and one of another world are refused", async () => {
  const [world, other] = await Promise.all([World.create(), World.create()]);
  const [npc, stranger] = [world.createNpc(1), other.createNpc(1)];
  assertRefused(() => npc.gossip(stranger), "invalid_npc");
  npc.destroy();
  assert.deepEqual([npc.exists, stranger.exists, world.findNpc(1)], [false, true, null]);
  assertRefused(() => npc.mood, "invalid_npc");
});

test("a disposed world refuses every call, and a second dispose is harmless", async () => {
  const world = await World.create();
  const [npc, rig] = [world.createNpc(), world.createSkeleton().createRig()];
  world.dispose();
  world.dispose();
  assert.equal(npc.exists, false);
  const place = npc.setBody.bind(npc, { position: vec(0, 0, 0) });
  for (const call of [() => world.time, () => world.save(), () => world.pollEvents(), () => rig.face, place]) {
    assertRefused(call, "invalid_world", /disposed/);
  }
});

test("after a trap its world refuses every call, and other worlds go on", async () => {
  const [world, other] = await Promise.all([World.create(), World.create()]);
  const [npc, save] = [world.createNpc(1), world.save()];
  // No public call can trap, so this writes past the end of the memory, with the world's lock held.
  const { library } = wrong(world) as { library: { world: bigint; c: Record<string, (...all: unknown[]) => void> } };
  assert.throws(
    () => library.c.dmn_world_time?.(library.world, 2 ** 31),
    (error) => error instanceof DemeanorError && error.cause instanceof WebAssembly.RuntimeError,
  );
  for (const call of [() => world.time, () => npc.mood, () => world.load(save), () => world.createNpcs(2)]) {
    assertRefused(call, "panicked", /stopped in dmn_world_time.*create a new world/);
  }
  world.dispose();
  other.load(save);
  assert.equal(other.findNpc(1)?.id, 1);
});
