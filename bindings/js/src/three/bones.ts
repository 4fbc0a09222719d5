// A model's bones: listing them for the library, and laying its pose over their animation.

import { type Object3D, Quaternion, Vector3 } from "three";

import { type BoneDef, BoneTransformArray } from "../index.js";
import { subtree } from "./model.js";

const { stride, offsets } = BoneTransformArray;
const position = new Vector3();
const rotation = new Quaternion();

/**
 * What acting adds to one bone. It goes into the bone's matrix, and leaves its `position` and `quaternion` to the clip.
 *
 * An `AnimationMixer` writes a bone only when the clip's value changes, and takes what it finds there for the pose to
 * return to. So a change to those properties would pile up, and would outlast the acting.
 */
class Overlay {
  readonly bone: Object3D;
  readonly #at: number;
  readonly #shift = new Vector3();
  readonly #turn = new Quaternion();

  constructor(bone: Object3D, index: number) {
    this.bone = bone;
    this.#at = index * stride;
    bone.updateMatrix = () => {
      position.addVectors(bone.position, this.#shift);
      bone.matrix.compose(position, rotation.multiplyQuaternions(this.#turn, bone.quaternion), bone.scale);
      bone.matrixWorldNeedsUpdate = true;
    };
  }

  /** Keeps the difference between the acted pose and the clip's. */
  update(acted: Float32Array, clip: Float32Array): void {
    const [p, r] = [this.#at + offsets.position, this.#at + offsets.rotation];
    this.#shift.fromArray(acted, p).sub(position.fromArray(clip, p));
    if (this.#turn.fromArray(acted, r).equals(rotation.fromArray(clip, r))) {
      this.#turn.identity();
    } else {
      this.#turn.multiply(rotation.invert()).normalize();
    }
  }

  remove(): void {
    Reflect.deleteProperty(this.bone, "updateMatrix");
  }
}

/** The lowest object that has all of these below it. */
function commonParent(root: Object3D, objects: readonly Object3D[]): Object3D {
  let parent = root;
  for (;;) {
    const below = parent.children.map((child) => new Set(subtree(child).slice(1)));
    const next = parent.children.find((_, index) => objects.every((object) => below[index]?.has(object)));
    if (!next || objects.length === 0) {
      return parent;
    }
    parent = next;
  }
}

export class Bones {
  /** The object whose space is the skeleton's. */
  readonly space: Object3D;
  /** The bones and the objects between them, parents first. */
  readonly objects: readonly Object3D[];
  readonly pose: BoneTransformArray;
  readonly #clip: Float32Array;
  #read: readonly { bone: Object3D; at: number }[] = [];
  #overlays: readonly Overlay[] = [];

  /** `chosen` are bones whatever their class. In a model of rigid parts, which has no `Bone`, every object is one. */
  constructor(root: Object3D, chosen: readonly Object3D[]) {
    const all = subtree(root).slice(1);
    const hasBones = all.some((object) => "isBone" in object);
    const bones = all.filter((object) => !hasBones || "isBone" in object || chosen.includes(object));
    this.space = commonParent(root, bones);
    const kept = new Set<Object3D>();
    for (const bone of bones) {
      for (let object: Object3D | null = bone; object && object !== this.space; object = object.parent) {
        kept.add(object);
      }
    }
    this.objects = all.filter((object) => kept.has(object));
    this.pose = new BoneTransformArray(this.objects.length);
    this.#clip = new Float32Array(this.pose.floats.length);
  }

  /** The bones as they stand now, which is taken for their rest pose. */
  describe(): BoneDef[] {
    const indices = new Map<Object3D | null, number>(this.objects.map((object, index) => [object, index]));
    return this.objects.map(({ name, parent, position, quaternion, scale }) => ({
      name,
      parent: indices.get(parent) ?? -1,
      rest: { position, rotation: quaternion, scale },
    }));
  }

  /** Starts to overlay the bones that the library poses, and limits the copying to those that it reads. */
  use(read: readonly number[], posed: readonly number[]): void {
    const entries = this.objects.map((bone, index) => ({ bone, index, at: index * stride }));
    const moved = entries.filter(({ index }) => posed.includes(index));
    if (moved.some(({ bone }) => Object.hasOwn(bone, "updateMatrix"))) {
      throw new Error("this model is already acting; dispose of its Acting first, or clone the model");
    }
    this.#read = entries.filter(({ index }) => read.includes(index) || posed.includes(index));
    this.#overlays = moved.map(({ bone, index }) => new Overlay(bone, index));
  }

  /** Fills `pose` from the clip. */
  read(): void {
    for (const { bone, at } of this.#read) {
      bone.position.toArray(this.#clip, at + offsets.position);
      bone.quaternion.toArray(this.#clip, at + offsets.rotation);
      bone.scale.toArray(this.#clip, at + offsets.scale);
    }
    this.pose.floats.set(this.#clip);
  }

  /** Shows `pose`. */
  write(): void {
    for (const overlay of this.#overlays) {
      overlay.update(this.pose.floats, this.#clip);
    }
  }

  release(): void {
    for (const overlay of this.#overlays) {
      overlay.remove();
    }
    this.#overlays = [];
  }
}
