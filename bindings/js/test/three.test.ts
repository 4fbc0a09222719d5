// demeanor/three, on models that the real loaders have read.

import assert from "node:assert/strict";
import { test } from "node:test";

import { type VRM, VRMLoaderPlugin } from "@pixiv/three-vrm";
import { type Emotion, RIG_CHANNEL_NAMES, World } from "demeanor";
import { Acting, type ActingOptions, type Model } from "demeanor/three";
import { AnimationMixer, BoxGeometry, Group, Mesh, type Object3D, Vector3 } from "three";
import { type GLTF, GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";

import { assertNear, assertRefused, some, vec } from "./support/common.js";
import * as figure from "./support/figure.js";
import { figureGlb } from "./support/glb.js";

function load(kind: "gltf" | "vrm", loader = new GLTFLoader()): Promise<GLTF> {
  return loader.parseAsync(figureGlb(kind), "");
}

interface Scene {
  acting: Acting;
  world: World;
  /** Plays frames. `animate` runs before the acting in each. */
  play: (frames: number, animate?: (seconds: number) => unknown) => void;
}

async function stage(model: Model, emotion: Emotion, options?: ActingOptions): Promise<Scene> {
  const world = await World.create();
  const acting = new Acting(world.createNpc(1), model, options);
  acting.npc.setBody(figure.BODY);
  acting.npc.feel(emotion, 0.9, figure.THREAT);
  const play: Scene["play"] = (frames, animate) => {
    for (let frame = 0; frame < frames; frame++) {
      world.step(1 / 60);
      animate?.(1 / 60);
      acting.update(1 / 60);
    }
    acting.root.updateMatrixWorld(true);
  };
  return { acting, world, play };
}

function placeOf(object: Object3D | undefined): Vector3 {
  return some(object).getWorldPosition(new Vector3());
}

function influencesOf(object: Object3D): number[] {
  return (object instanceof Mesh ? object.morphTargetInfluences : undefined) ?? [];
}

/** Every object's matrix, and every mesh's weights. */
function snapshot(root: Object3D): number[][] {
  const numbers: number[][] = [];
  root.updateMatrixWorld(true);
  root.traverse((object) => numbers.push([...object.matrix.elements, ...influencesOf(object)]));
  return numbers.map((row) => row.map((number) => number + 0));
}

function weightsOf(root: Object3D): number[][] {
  const meshes = root.getObjectsByProperty("isSkinnedMesh", true);
  assert.equal(meshes.length, 2);
  return meshes.map(influencesOf);
}

test("a glTF character takes the pose and the face of C", async () => {
  const gltf = await load("gltf");
  // A hidden head is not measured, and C is not told its size either.
  some(gltf.scene.getObjectByName("Skin")).visible = false;
  const { acting, play } = await stage(gltf, "fear");
  acting.placesNpc = false;
  play(figure.FRAMES);
  assert.deepEqual(acting.skeleton.getWarnings(), []);
  for (const [index, { name }] of figure.BONES.entries()) {
    const shown = new Group();
    shown.applyMatrix4(some(gltf.scene.getObjectByName(name)).matrix);
    for (const [part, value] of [...shown.position.toArray(), ...shown.quaternion.toArray()].entries()) {
      assertNear(figure.POSED[index]?.[part], value);
    }
  }
  assert.deepEqual(weightsOf(gltf.scene), [figure.WEIGHTS, figure.WEIGHTS]);
});

test("acting lies on top of a mixer, and leaves nothing behind", async () => {
  const [gltf, plain] = await Promise.all([load("gltf"), load("gltf")]);
  const mixers = [gltf, plain].map(({ scene }) => new AnimationMixer(scene));
  const animate = (seconds: number): unknown => mixers.map((mixer) => mixer.update(seconds));
  const { acting, play } = await stage(gltf, "distress");
  play(60);
  mixers.forEach((mixer) => mixer.clipAction(some(gltf.animations[0])).play());
  play(60, animate);
  const [head, plainHead] = [some(acting.getBone("head")), some(plain.scene.getObjectByName("Head"))];
  assert.deepEqual(head.quaternion.toArray(), plainHead.quaternion.toArray());
  assert.ok(placeOf(head).y < placeOf(plainHead).y - 0.03);
  assertNear(
    placeOf(acting.getBone("left_foot")).distanceTo(placeOf(plain.scene.getObjectByName("LeftFoot"))),
    0,
    0.005,
  );

  for (const channel of RIG_CHANNEL_NAMES) {
    acting.rig.setWeight(channel, 0);
  }
  play(1, animate);
  assert.deepEqual(snapshot(gltf.scene), snapshot(plain.scene));
  for (const channel of RIG_CHANNEL_NAMES) {
    acting.rig.setWeight(channel, 1);
  }
  play(30, animate);
  mixers.forEach((mixer) => mixer.stopAllAction());
  acting.dispose();
  acting.dispose();
  assert.deepEqual(snapshot(gltf.scene), snapshot(plain.scene));
  assertRefused(acting.update.bind(acting, 0), "invalid_rig");
});

test("a turned, scaled and moving character is placed by its model, and looks at the source", async () => {
  const { scene } = await load("gltf");
  const copy = clone(scene);
  const parent = new Group().add(copy);
  parent.scale.setScalar(2);
  parent.position.set(-3, 0, 0);
  copy.rotation.y = Math.PI / 2;
  const { acting, world, play } = await stage(copy, "anger");
  play(90, (seconds) => (parent.position.x += seconds / 10));
  const { eyes, forward, look } = acting.rig.sight;
  assertNear(placeOf(acting.getBone("left_eye")).distanceTo(eyes), 0.06, 0.01);
  assertNear(forward.x, 1);
  assert.ok(new Vector3().copy(figure.THREAT.position).sub(eyes).angleTo(new Vector3().copy(look)) < 0.4);
  assert.deepEqual(world.getNpcsInArea({ center: eyes, radius: 0.01 }), [acting.npc]);
  assert.notEqual(acting.npc.speedMultiplier, 1);
  assert.deepEqual(snapshot(scene), snapshot((await load("gltf")).scene));
});

test("a VRM's expressions reach every part of its mesh, with three-vrm or without", async () => {
  const withPlugin = await load(
    "vrm",
    new GLTFLoader().register((parser) => new VRMLoaderPlugin(parser)),
  );
  const vrm = withPlugin.userData.vrm as VRM;
  for (const model of [await load("vrm"), withPlugin, vrm]) {
    const { acting, play } = await stage(model, "anger");
    play(60, (seconds) => {
      vrm.update(seconds);
    });
    assert.equal(acting.getBone("head")?.name, "joint5");
    assert.match(acting.skeleton.getReport(), /shape7/);
    for (const [happy, angry] of weightsOf(acting.root)) {
      assert.ok(happy === 0 && some(angry) > 0.5);
    }
    const eye = new Group();
    eye.applyMatrix4(some(acting.getBone("left_eye")).matrix);
    assert.ok(eye.quaternion.angleTo(new Group().quaternion) < 0.1, "the eyes keep to the file's range");
    acting.dispose();
  }
});

test("a hand that holds a visible mesh keeps low, unless the game says that it is empty", async () => {
  const heightOfHand = async (prepare: (sword: Mesh, acting: Acting) => unknown): Promise<number> => {
    const { acting, play } = await stage(await load("gltf"), "joy");
    const sword = new Mesh(new BoxGeometry());
    some(acting.getBone("right_hand")).add(sword);
    prepare(sword, acting);
    play(60);
    return placeOf(sword).y;
  };
  const free = await heightOfHand((sword) => (sword.visible = false));
  assert.ok((await heightOfHand(() => undefined)) < free - 0.1);
  assert.equal(await heightOfHand((_, acting) => (acting.holding.right = false)), free);
});

test("the hands keep further from a larger head", async () => {
  const distanceWith = async (scale: number): Promise<number> => {
    const gltf = await load("gltf");
    some(gltf.scene.getObjectByName("Head")).scale.setScalar(scale);
    const { acting, play } = await stage(gltf, "shame");
    play(60);
    const hands = [acting.getBone("left_hand"), acting.getBone("right_hand")].map(placeOf);
    return Math.min(...hands.map((hand) => hand.distanceTo(placeOf(acting.getBone("head")))));
  };
  assert.ok((await distanceWith(5)) > (await distanceWith(1)) + 0.05);
});

test("a body of rigid parts acts, with no Bone in it", async () => {
  const root = new Group();
  const parts = figure.BONES.map(() => new Mesh(new BoxGeometry(0.1, 0.1, 0.1)));
  for (const [index, { name, parent, rest }] of figure.BONES.entries()) {
    const part = Object.assign(some(parts[index]), { name });
    part.position.copy(rest.position);
    (parts[parent] ?? root).add(part);
  }
  const { acting, play } = await stage(root, "joy");
  play(60);
  assert.ok(placeOf(acting.getBone("left_hand")).y > placeOf(acting.getBone("head")).y);
});

test("bones and the facing can be chosen, and mistakes are named", async () => {
  const [gltf, world] = [await load("gltf"), await World.create()];
  const npc = world.createNpc();
  assertRefused(() => new Acting(npc, gltf, { bones: { head: "Haed" } }), "unknown_name", /bones\.head.*Haed/);
  assertRefused(() => new Acting(npc, new Group().add(new Mesh())), "invalid_skeleton", /no bones or morph targets/);
  assert.throws(() => new Acting(npc, load("gltf") as never), /await the loader/);
  const mirrored = await World.create({ handedness: "left" });
  assert.throws(() => new Acting(mirrored.createNpc(), gltf), /right-handed/);

  const acting = new Acting(npc, gltf, { bones: { head: "Neck", neck: null }, forward: vec(0, 0, -1) });
  assert.deepEqual([acting.getBone("head")?.name, acting.getBone("neck")], ["Neck", undefined]);
  assertNear(acting.skeleton.info.forward.z, -1);
  assert.throws(() => new Acting(npc, gltf), /already acting/);
  world.dispose();
  acting.dispose();
  assert.equal(new Acting((await World.create()).createNpc(), gltf).getBone("head")?.name, "Head");
});
