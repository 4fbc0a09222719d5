import * as batches from "./batches.js";
import type { BoneTransformArray } from "./generated/arrays.js";
import * as codecs from "./generated/codecs.js";
import type { RigChannel } from "./generated/enums.js";
import type * as s from "./generated/structs.js";
import type { Npc } from "./npc.js";
import type { Library } from "./wasm/library.js";
import * as p from "./wasm/primitives.js";

/** One frame of a rig. */
export interface RigFrame {
  /** Whose feelings the rig acts. */
  npc: Npc;
  /** The time since the rig's last frame. */
  seconds: number;
  /** In: the clip's pose, with each bone in its parent's space. Out: the acted pose. Fill it anew in each frame. */
  bones?: BoneTransformArray | undefined;
  /** In: the weights of the blend shapes. Out: the same with the face added. They may be filled anew or kept. */
  weights?: Float32Array | undefined;
  /** The skeleton's place in the world. */
  model?: s.BoneTransform | undefined;
}

function readWeights(lib: Library, at: number, weights: Float32Array): void {
  for (let index = 0; index < weights.length; index++) {
    weights[index] = p.float.read(lib, at + 4 * index);
  }
}

function putWeights(lib: Library, weights: Float32Array): number {
  if (!(weights instanceof Float32Array)) {
    throw new TypeError("the weights of blend shapes must be a Float32Array");
  }
  return lib.putBytes(weights);
}

/** Copies a frame's arrays into the library, and returns the frame as C has it. */
function putArrays(lib: Library, { npc, seconds, bones, weights, model = {} }: RigFrame): s.RigFrame {
  if (bones) {
    batches.requireArrayOf(codecs.boneTransform, bones, 0);
  }
  return {
    npc,
    seconds,
    model,
    bones: bones ? batches.putInputs(lib, codecs.boneTransform, bones, 0) : 0,
    boneCount: bones?.length ?? 0,
    weights: weights ? putWeights(lib, weights) : 0,
    weightCount: weights?.length ?? 0,
  };
}

function readArrays(lib: Library, posed: s.RigFrame, { bones, weights }: RigFrame): void {
  if (bones) {
    lib.copyOut(posed.bones, bones.uints.byteLength, bones.uints);
  }
  if (weights) {
    readWeights(lib, posed.weights, weights);
  }
}

/** @internal */
export function poseRigs(lib: Library, rigs: readonly Rig[], frames: readonly RigFrame[], each?: Int32Array): boolean {
  const count = rigs.length;
  batches.requireLength(frames, count);
  const statuses = batches.putStatuses(lib, each, count);
  const pairs = frames.slice(0, count).map((frame) => [putArrays(lib, frame), frame] as const);
  const handles = lib.putList(
    p.bits,
    rigs.map((rig) => rig.handle),
  );
  const first = lib.putList(
    codecs.rigFrame,
    pairs.map(([posed]) => posed),
  );
  const status = lib.c.dmn_world_pose_rigs(lib.world, handles, first, count, statuses);
  for (const [posed, frame] of pairs) {
    readArrays(lib, posed, frame);
  }
  return batches.finish(lib, status, each, statuses, count);
}

/** The acting of one character that is seen. Make one with `skeleton.createRig`. It is not saved. */
export class Rig {
  /** @internal */
  readonly handle: bigint;
  readonly #library: Library;

  /** @internal */
  constructor(library: Library, handle: bigint) {
    this.#library = library;
    this.handle = handle;
  }

  /** Lays an NPC's feelings over one frame of a clip. Call it after the step and the animation. */
  pose(frame: RigFrame): void {
    const lib = this.#library;
    const posed = putArrays(lib, frame);
    const status = lib.c.dmn_rig_pose(lib.world, this.handle, lib.put(codecs.rigFrame, posed));
    readArrays(lib, posed, frame);
    lib.check(status);
  }

  /** Takes the last frame's face out of the weights, for a character that stops acting. */
  removeFace(weights: Float32Array): void {
    const lib = this.#library;
    const at = putWeights(lib, weights);
    const status = lib.c.dmn_rig_remove_face(lib.world, this.handle, at, weights.length);
    readWeights(lib, at, weights);
    lib.check(status);
  }

  /** Destroys it. Disposing of its world does that too. */
  destroy(): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_rig_destroy(lib.world, this.handle));
  }

  /** Eases a channel's weight to a value in 0..1. With every weight at 0, the pose is the clip's. */
  setWeight(channel: RigChannel, weight: number, seconds = 0): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_rig_set_weight(lib.world, this.handle, codecs.rigChannel.numberOf(channel), weight, seconds));
  }

  /** The weight that was last set for a channel. */
  getWeight(channel: RigChannel): number {
    const lib = this.#library;
    return lib.get(p.float, lib.c.dmn_rig_weight(lib.world, this.handle, codecs.rigChannel.numberOf(channel), lib.out));
  }

  /** Says which hands hold something. Such an arm moves little, and keeps its grip. */
  setHolding(left: boolean, right: boolean): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_rig_set_holding(lib.world, this.handle, Number(left), Number(right)));
  }

  /** Leans the spine by up to this much, in -90..90. It is for a `"gaze"` rig whose game has no poses. */
  setLean(degrees: number): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_rig_set_lean(lib.world, this.handle, degrees));
  }

  /** While it speaks, its mouth gives way to your lip sync. */
  setSpeaking(speaking: boolean): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_rig_set_speaking(lib.world, this.handle, Number(speaking)));
  }

  /** Says how hard the body works, in 0..1. It breathes faster and deeper. */
  setExertion(exertion: number): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_rig_set_exertion(lib.world, this.handle, exertion));
  }

  /** Makes the body start, as at a blow, with a strength in 0..1. */
  flinch(strength = 1): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_rig_flinch(lib.world, this.handle, strength));
  }

  /** For a `"gaze"` rig: whether posing it now would change no bone, so that you may skip this frame. */
  maySkip(npc: Npc): boolean {
    const lib = this.#library;
    return lib.get(p.boolean, lib.c.dmn_rig_may_skip(lib.world, this.handle, npc.handle, lib.out));
  }

  /** Where the last frame left the head and the eyes, and whether the body should turn. */
  get sight(): s.Sight {
    const lib = this.#library;
    return lib.get(codecs.sight, lib.c.dmn_rig_sight(lib.world, this.handle, lib.out));
  }

  /** The last frame's gaze as a direction and weights, for aim constraints. */
  get aim(): s.RigAim {
    const lib = this.#library;
    return lib.get(codecs.rigAim, lib.c.dmn_rig_aim(lib.world, this.handle, lib.out));
  }

  /** The face of the last frame, for a game that draws faces itself. */
  get face(): s.Face {
    const lib = this.#library;
    return lib.get(codecs.face, lib.c.dmn_rig_face(lib.world, this.handle, lib.out));
  }

  /** The breath of the last frame, for sound. */
  get breath(): s.Breath {
    const lib = this.#library;
    return lib.get(codecs.breath, lib.c.dmn_rig_breath(lib.world, this.handle, lib.out));
  }
}
