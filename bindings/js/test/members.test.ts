// Each member passes its arguments in the right order, and reads the right fields.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ACTION_UNIT_NAMES, type Npc, type NpcEvent, SourceArray, World } from "demeanor";

import { assertNear, assertRefused, play, PLAYER, readText, some, vec } from "./support/common.js";
import * as figure from "./support/figure.js";

const THIEF = { actor: PLAYER, position: vec(2, 1.6, 3) };

async function village(): Promise<{ world: World; guard: Npc; ann: Npc }> {
  const world = await World.create(readText("tests/data/village.toml"));
  return { world, guard: world.createNpc(1, "guard"), ann: world.createNpc(2) };
}

function eventsOf<Kind extends NpcEvent["kind"]>(world: World, kind: Kind): (NpcEvent & { kind: Kind })[] {
  return world.pollEvents().filter((event): event is NpcEvent & { kind: Kind } => event.kind === kind);
}

test("an id is a number while it fits one, and an NPC has one object", async () => {
  const { world, guard, ann } = await village();
  assert.deepEqual([world.createNpc(7n).id, world.createNpc(2n ** 64n - 1n).id], [7, 2n ** 64n - 1n]);
  assert.deepEqual([guard.archetype, world.getCounters().npcs], ["guard", 4]);
  assert.equal(world.findNpc(2n), ann);
  ann.feel("joy", 1, THIEF);
  const [event] = eventsOf(world, "feeling_changed");
  assert.equal(event?.npc, ann);
  assert.deepEqual(
    [event.id, event.label, event.previousLabel, event.toward],
    [2, ann.feeling.label, "neutral", PLAYER],
  );
  ann.setMood({ pleasure: -0.5, arousal: 0.5, dominance: -0.5 });
  assert.deepEqual(
    eventsOf(world, "mood_changed").map(({ octant, strength }) => [octant, strength]),
    [["anxious", "moderate"]],
  );
});

test("the clocks advance, whole or in parts", async () => {
  const [{ world }, whole] = [await village(), (await village()).world];
  for (const each of [world, whole]) {
    each.setCalendarRate(72);
    each.skip(10);
  }
  whole.step(0.5);
  world.beginStep(0.5, 3);
  world.runStepPart(1);
  assertRefused(() => world.time, "busy");
  world.endStep();
  assert.deepEqual([world.time, world.calendar, world.getStateHash()], [10.5, 46, whole.getStateHash()]);
});

test("a reload and a load keep the state, and report what is lost", async () => {
  const { world, ann } = await village();
  assert.deepEqual(
    [world.getFactions(), world.getTrees()],
    [
      ["watch", "thieves"],
      ["patrol", "talk"],
    ],
  );
  assert.deepEqual([world.findEmotion("Happy For"), world.findEmotion("glee")], ["happy_for", null]);
  ann.feedAction("ale");
  ann.feedAction("steal_item", THIEF);
  const [save, own, attitude] = [world.save(), ann.save(), ann.getAttitude(PLAYER)];
  ann.destroy();
  assert.equal(world.loadNpc(own).getAttitude(PLAYER), attitude);
  world.loadReconciled(save.buffer);
  assert.deepEqual([world.epoch, ann.exists], [1, true]);

  assert.ok(world.getActions().includes("ale"));
  const losses = world.reloadConfig("");
  assert.match(losses.join("\n"), /guard/);
  assert.deepEqual(world.getMigrationReport(), losses);
  assertRefused(ann.feedAction.bind(ann, "ale"), "unknown_name");
  const { bytes } = world.getCounters();
  world.reserve(1000);
  world.reserveMemories(10, "default");
  assert.ok(world.getCounters().bytes > bytes);
});

test("what is set on an NPC is read back", async () => {
  const { world, ann } = await village();
  const chemistry = { serotonin: 0.25, noradrenaline: 0.75, dopamine: 1 };
  const { openness } = ann.personality;
  ann.setChemistry(chemistry);
  ann.setPersonality({ neuroticism: 0.5 });
  ann.setSusceptibility(2);
  ann.setCoping(0.125);
  ann.setBlackboard("coins", 12.5);
  ann.setFaction("thieves");
  assertNear(ann.chemistry.noradrenaline, 0.75);
  assert.deepEqual([ann.personality.openness, ann.personality.neuroticism], [openness, 0.5]);
  assert.deepEqual(
    [ann.susceptibility, ann.coping, ann.getBlackboard("coins"), ann.faction],
    [2, 0.125, 12.5, "thieves"],
  );
  assert.ok(ann.morale < 0.5);
  ann.setFaction(null);
  assert.equal(ann.faction, null);
  const { count, scores } = world.classify(chemistry, "corners");
  assertNear(
    scores.slice(0, count).reduce((sum, score) => sum + score),
    100,
    0.01,
  );
});

test("the body shows fear toward its source, and can be scaled, frozen and moved", async () => {
  const world = await World.create();
  const ann = world.createNpc(2);
  ann.setBody({ ...figure.BODY, movement: vec(0, 0, 1) });
  ann.setTrace(4);
  ann.feel("fear", 0.9, THIEF);
  play(world, 1);
  const { speedMultiplier, gaze, posture, trembleDegrees } = ann;
  const { label: feelingLabel, magnitude: feelingMagnitude } = ann.feeling;
  assert.deepEqual(ann.expression, { speedMultiplier, gaze, posture, trembleDegrees, feelingLabel, feelingMagnitude });
  assert.ok(speedMultiplier < 1 && gaze.yawDegrees < 0 && ann.lookDirection.x > 0 && ann.emotionCenter.pleasure < 0);
  assert.ok(ann.jointWeights.length === 5 && ann.poseWeights.fear > ann.poseWeights.hope);
  assert.match(ann.getTrace(), /fear/);

  const actors = new SourceArray(1);
  actors.set(0, { actor: PLAYER, position: vec(-2, 1.6, 3) });
  world.setActors(actors);
  ann.setExpressionFrozen(true);
  play(world, 1);
  assert.deepEqual(ann.gaze, gaze);
  ann.setExpressionFrozen(false);
  play(world, 1);
  assert.ok(ann.lookDirection.x < 0);
  ann.setExpressionScale(0.5);
  world.setExpressionScale(0.5);
  play(world, 2);
  assert.ok(ann.gaze.weight > 0 && ann.gaze.weight < 0.3);

  const area = { center: vec(100, 1.6, 0), radius: 1 };
  world.shiftOrigin(vec(100, 0, 0));
  assert.equal(world.feedActionInArea(area, "give_item", THIEF), 1);
  ann.clearBody();
  assert.deepEqual(world.getNpcsInArea(area), []);
});

test("a theft is remembered, told, forgiven and forgotten", async () => {
  const { world, guard, ann } = await village();
  assert.equal(ann.gossip(guard), null);
  ann.feedAction("steal_item", THIEF);
  const { actor, victim, action, origin, longTerm } = some(ann.getMemories()[0]);
  assert.deepEqual(
    [actor, victim, action, origin, typeof longTerm],
    [PLAYER, 2, "steal_item", "experienced", "boolean"],
  );
  assert.equal(ann.gossip(guard, PLAYER)?.origin, "heard");
  guard.hear({ action: "steal_money", doer: { actor: 55 }, victim: 2 });
  assert.ok(guard.getMemories().some((memory) => memory.actor === 55));
  world.skip(120);
  ann.meet(THIEF);
  assert.equal(ann.feeling.toward, PLAYER);

  const grudge = ann.getAttitude(PLAYER);
  assert.ok(grudge < 0 && ann.getStance(PLAYER).liking === grudge);
  ann.forgive(PLAYER, "steal_item", 0.5);
  assert.ok(grudge < ann.getAttitude(PLAYER) && ann.getAttitude(PLAYER) < 0);
  ann.forget(PLAYER);
  assert.deepEqual([ann.getMemories(), ann.getBand(PLAYER)], [[], "neutral"]);
});

test("likings, factions, goals and beliefs", async () => {
  const { world, guard } = await village();
  world.setActorFaction(PLAYER, "thieves");
  world.setFactionLiking("watch", "thieves", -0.5);
  assert.deepEqual([world.getActorFaction(PLAYER), world.getFactionLiking("watch", "thieves")], ["thieves", -0.5]);
  guard.setLiking(PLAYER, 0.25);
  assert.equal(guard.getLiking(PLAYER), 0.25);
  guard.clearLiking(PLAYER);
  assert.equal(guard.getLiking(PLAYER), -0.5);

  guard.removeGoal("catch_thief");
  guard.removeGoal("survive");
  guard.setGoal("peace", 0.75, { maintenance: true });
  world.appraise({ likelihood: 0.25, goals: { peace: -1 }, incremental: true, cause: PLAYER, owner: 1 });
  assert.deepEqual(guard.getGoals(), [{ name: "peace", utility: 0.75, likelihood: 0.25, maintenance: true }]);
  assert.ok(guard.getIntensity("fear") > 0);
});

test("a dialogue is offered and answered, and a task is started and aborted", async () => {
  const { world, guard } = await village();
  guard.pushTree("talk", 5);
  guard.setPartner(PLAYER);
  guard.tickTree();
  assert.deepEqual(guard.treeRun, { tree: "talk", state: "running", partner: PLAYER });
  assert.match(guard.getTreeBranch().join(), /dialogue/);
  world.pollEvents();
  guard.resendRequest();
  const choices = eventsOf(world, "choice");
  assert.deepEqual(
    choices.map(({ choice, text }) => [choice, text]),
    [
      [0, "Good evening."],
      [1, "Go away."],
      [2, "…"],
    ],
  );
  const { ticket } = some(choices[0]);
  assert.equal(guard.openTicket, ticket);
  assert.deepEqual([guard.choose(ticket, 1), guard.choose(ticket, 1)], [true, false]);
  guard.tickTree();
  const task = some(eventsOf(world, "task_started")[0]);
  assert.deepEqual([task.task, task.tree, task.partner], ["arrest", "talk", PLAYER]);

  guard.popTree();
  assert.deepEqual(
    eventsOf(world, "task_aborted").map((event) => event.ticket),
    [task.ticket],
  );
  assert.equal(guard.reportTask(task.ticket, false), false);
  guard.startTree("talk");
  world.pollEvents();
  guard.stopTree();
  assert.deepEqual(
    eventsOf(world, "tree_ended").map(({ state }) => state),
    ["aborted"],
  );
});

test("a masked thief is seen, unmasked and pardoned", async () => {
  const world = await World.create("preset = 'town'\n[factions.town]\n[archetypes.default]\nfaction = 'town'");
  const [ann, bob, MASK] = [world.createNpc(2), world.createNpc(3), 77];
  ann.setBody(figure.BODY);
  world.setTestsSightLines(true);
  world.setActorName(PLAYER, "Röök 🦊");
  world.setActorDisguise(PLAYER, MASK);
  assert.deepEqual([world.getActorName(PLAYER), world.getActorApparentId(PLAYER)], ["Röök 🦊", MASK]);
  const reach = world.reportDeed({ action: "steal_item", doer: THIEF, victim: 3 });
  assert.deepEqual(reach, { reachedVictim: true, inView: 1, inEarshot: 0 });
  assert.deepEqual(world.pollSightLines(0), []);
  const answers = world.pollSightLines(8).map(({ ticket }) => ({ ticket, isClear: true }));
  assert.deepEqual([world.answerSightLines(answers), world.answerSightLines(answers)], [true, false]);
  const learnt = world.pollSocialEvents().find(({ kind, npc }) => kind === "deed_learnt" && npc === ann);
  assert.deepEqual([learnt?.toward, learnt?.victim, learnt?.action], [MASK, 3, "steal_item"]);
  assert.deepEqual([ann.feelingCause.kind, ann.feelingCause.action], ["witnessed", "steal_item"]);

  assert.equal(ann.reveal({ alias: MASK, culprit: PLAYER }), 1);
  assert.equal(world.reveal({ alias: MASK, culprit: PLAYER }), 1);
  assert.match(ann.describe({ toward: PLAYER }), /Röök 🦊/);
  assert.equal(typeof JSON.parse(ann.describe({ format: "json", maxBytes: 2000 })), "object");
  const standing = world.getFactionStanding("town", PLAYER);
  world.forgive(PLAYER, "steal_item", { faction: "town" });
  assert.ok(standing < world.getFactionStanding("town", PLAYER));
  world.setFactionStanding("town", 5, 0.5);
  assert.equal(world.getFactionStanding("town", 5), 0.5);

  bob.setCondition("grief", 0.5, 2);
  assertNear(bob.getCondition("grief"), 0.5);
  assert.deepEqual(
    bob.getConditions().map(({ condition, about }) => [condition, about]),
    [["grief", 2]],
  );
});

test("a skeleton says what it found, and follows the game's choices", async () => {
  const world = await World.create();
  const shapeMappings = [{ shape: "viseme_aa", actsAs: "jawOpen" }];
  const skeleton = world.createSkeleton({
    bones: figure.BONES,
    shapes: figure.SHAPES,
    shapeMappings,
    roles: { neck: -1 },
  });
  assert.deepEqual([skeleton.info.kind, skeleton.getBone("head"), skeleton.getBone("neck")], ["humanoid", 5, -1]);
  assert.ok(skeleton.getInputBones().includes(5) && skeleton.getPosedBones().includes(5));
  assert.ok(skeleton.getUsedShapes().includes(figure.SHAPES.indexOf("viseme_aa")));
  assert.match(skeleton.getReport(), /Head/);
  assert.notDeepEqual(world.createSkeleton({ bones: figure.BONES.slice(0, 6) }).getWarnings(), []);

  const [rig, npc] = [skeleton.createRig("gaze"), world.createNpc()];
  assert.equal(rig.maySkip(npc), true);
  rig.setLean(20);
  rig.setWeight("gaze", 0.5, 2);
  assert.deepEqual([rig.getWeight("gaze"), rig.getWeight("face"), rig.aim.jointWeights.weights.length], [0.5, 0, 5]);
  assertRefused(rig.pose.bind(rig, { npc, seconds: 0 }), "out_of_range", /24 bones/);
  skeleton.destroy();
  rig.destroy();
  assertRefused(() => skeleton.info, "invalid_skeleton");
  assertRefused(rig.flinch.bind(rig), "invalid_rig");
});

test("a face needs no bones, and breath follows exertion", async () => {
  const world = await World.create();
  const [npc, skeleton] = [world.createNpc(), world.createSkeleton()];
  const [silent, speaking] = [skeleton.createRig(), skeleton.createRig()];
  speaking.setSpeaking(true);
  speaking.setExertion(1);
  for (let frame = 0; frame < 600; frame++) {
    npc.sustain("joy", 1);
    world.step(1 / 60);
    world.poseRigs(
      [silent, speaking],
      [
        { npc, seconds: 1 / 60 },
        { npc, seconds: 1 / 60 },
      ],
    );
  }
  assert.ok(some(silent.face.leftUnits[ACTION_UNIT_NAMES.indexOf("lip_corner_puller")]) > 0.2);
  assert.ok(speaking.face.plain.smile < silent.face.plain.smile);
  assert.ok(speaking.breath.seconds < silent.breath.seconds);
});
