import assert from "node:assert/strict";
import { test } from "node:test";

import * as demeanor from "demeanor";
import { ActionInputArray, BodyArray, ExpressionArray, FEELING_LABEL_NAMES, STATUS_NAMES, World } from "demeanor";

import { assertRefused, play, PLAYER, some, vec } from "./support/common.js";
import { Crowd, garbagePerFrame } from "./support/crowd.js";

test("each batch does what its single calls do", async () => {
  const [batched, single] = await Promise.all([World.create("preset = 'town'"), World.create("preset = 'town'")]);
  const handles = batched.createNpcs([1, 2]);
  const npcs = [single.createNpc(1), single.createNpc(2)];
  const source = { actor: PLAYER, position: vec(1, 1.6, 2) };
  const deed = { action: "steal_item", doer: source, victim: 7 };
  const body = { position: vec(0, 1.6, 0), forward: vec(0, 0, 1), movement: vec(1, 0, 0) };
  const twice = <T>(value: T): T[] => [value, value];
  const actions = new ActionInputArray(2, batched);
  actions.set(0, { action: "give_item", source, scale: 2 });
  actions.set(1, actions.get(0));

  batched.setBodies(handles, twice(body));
  batched.feedActions(handles, actions);
  batched.feel(handles, twice({ emotion: "fear", intensity: 0.9, source }));
  batched.sustain(handles, twice({ emotion: "hope", intensity: 0.25 }));
  batched.perceive(handles, twice({ mood: -0.5, magnitude: 0.75, source }));
  batched.witness(handles, deed);
  for (const npc of npcs) {
    npc.setBody(body);
    npc.feedAction("give_item", source, 2);
    npc.feel("fear", 0.9, source);
    npc.sustain("hope", 0.25);
    npc.perceive(-0.5, 0.75, source);
    npc.witness(deed);
  }
  play(batched, 1);
  play(single, 1);
  assert.equal(batched.getStateHash(), single.getStateHash());

  const readings = [
    ["expression", "getExpressions", new ExpressionArray(2)],
    ["lookDirection", "getLookDirections", new demeanor.Vec3Array(2)],
    ["feeling", "getFeelings", new demeanor.FeelingArray(2)],
    ["mood", "getMoods", new demeanor.MoodArray(2)],
    ["plainFace", "getPlainFaces", new demeanor.PlainFaceArray(2)],
    ["steering", "getSteerings", new demeanor.SteeringArray(2)],
  ] as const;
  for (const [property, method, out] of readings) {
    batched[method](handles, out as never);
    assert.deepEqual(
      [...out],
      npcs.map((npc) => npc[property]),
      method,
    );
  }
  batched.destroyNpcs(handles.subarray(1));
  assert.deepEqual(batched.getNpcs(), [batched.getNpc(some(handles[0]))]);
});

test("the offsets of an array's class find its fields in the typed arrays", async () => {
  const { world, npcs, shown } = new Crowd(await World.create(), 3);
  const bodies = new BodyArray(3);
  bodies.floats.set([4, 5, 6], BodyArray.stride + BodyArray.offsets.forward);
  assert.deepEqual(bodies.get(1).forward, vec(4, 5, 6));
  world.setBodies(npcs, bodies);
  play(world, 1);
  world.getExpressions(npcs, shown);
  const { stride, offsets } = ExpressionArray;
  assert.equal(shown.floats[2 * stride + offsets.gaze.yawDegrees], shown.get(2).gaze.yawDegrees);
  assert.equal(FEELING_LABEL_NAMES[some(shown.uints[2 * stride + offsets.feelingLabel])], shown.get(2).feelingLabel);
});

test("a bad entry throws after the others have run, unless the statuses are asked for", async () => {
  const world = await World.create();
  const each = new Int32Array(3);
  const npcs = world.createNpcs([1, 1, 2], undefined, each);
  assert.deepEqual(
    [...each].map((status) => STATUS_NAMES[status]),
    ["ok", "duplicate_id", "ok"],
  );
  assert.equal(npcs[1], 0n);

  const inputs = Array.from(npcs, () => ({ emotion: "joy", intensity: 0.5 }) as const);
  assertRefused(() => world.feel(npcs, inputs), "partial", /1/);
  assert.equal(world.findNpc(2)?.getIntensity("joy"), 0.5);
  const shown = new ExpressionArray(3);
  assert.equal(world.getExpressions(npcs, shown, each), false);
  assert.deepEqual([STATUS_NAMES[some(each[1])], shown.get(1).speedMultiplier], ["invalid_npc", 1]);
  assert.ok(shown.get(2).feelingMagnitude > 0);
});

test("arrays, long lists and saves stay right while the memory grows", async () => {
  const crowd = new Crowd(await World.create(), 4);
  const { world, npcs, shown } = crowd;
  crowd.playFrame(0);
  const many = world.createNpcs(30_000);
  crowd.playFrame(1);
  assert.deepEqual(shown.get(3), world.getNpc(some(npcs[3])).expression);

  world.setBodies(many, new BodyArray(many.length));
  world.pollEvents();
  const area = { center: vec(0, 0, 0), radius: 0.5 };
  assert.equal(world.feelInArea(area, "joy", 1), many.length);
  assert.equal(world.getNpcsInArea(area).length, many.length);
  assert.equal(world.pollEvents().filter(({ kind }) => kind === "feeling_changed").length, many.length);
  const copy = await World.create();
  copy.load(world.save());
  assert.equal(copy.getStateHash(), world.getStateHash());
});

test("a getter in an argument may call the library", async () => {
  const world = await World.create();
  const npc = world.createNpc(1);
  npc.setBody({ position: vec(9, 0, 0) });
  const source = {
    get position() {
      return vec(npc.describe().length, 0, 0);
    },
  };
  assert.equal(world.feelInArea({ center: vec(9, 0, 0), radius: 1 }, "fear", 1, source), 1);
});

test("a warm frame makes no garbage", async () => {
  const crowd = new Crowd(await World.create(), 50);
  crowd.world.skip(1e6);
  crowd.world.pollEvents();
  const playFrame = (frame: number): void => {
    crowd.playFrame(frame);
    crowd.world.tickTrees(crowd.npcs);
    crowd.world.pollEvents();
  };
  assert.equal(garbagePerFrame(2000, playFrame), 0);
  assert.ok(garbagePerFrame(200, () => crowd.shown.get(0)) > 0, "the measure does not see garbage");
});
