import { Matrix4, type Object3D, Quaternion, Vector3 } from "three";

import { DemeanorError, Skeleton } from "../index.js";
import type { BoneRole, Npc, Rig, RigKind, ShapeMapping, SkeletonOptions, Vec3 } from "../index.js";
import { Bones } from "./bones.js";
import { holdsMesh, measureCrown } from "./meshes.js";
import { type Model, type ModelParts, partsOf, subtree } from "./model.js";
import { Morphs } from "./morphs.js";
import { vrmRoles } from "./vrm.js";

export interface ActingOptions {
  /** Your own choice of a role's bone, as an object or its name. Null leaves the role empty. */
  bones?: Partial<Record<BoneRole, Object3D | string | null>> | undefined;
  /** The way that the model faces, in its own space. Without it, that is found from the bones. */
  forward?: Vec3 | undefined;
  /** Meanings and gains for morph targets. */
  shapeMappings?: readonly ShapeMapping[] | undefined;
  /** `"acting"` at first. `"gaze"` is for a game that has poses of its own. */
  kind?: RigKind | undefined;
}

/** The roles that a VRM and the game have chosen. The game's choice comes last, and so wins. */
function chooseRoles(parts: ModelParts, { bones = {} }: ActingOptions): Map<BoneRole, Object3D | null> {
  const below = subtree(parts.root).slice(1);
  const chosen = Object.entries(bones).map(([role, bone]) => {
    const object = bone === null ? null : below.find((object) => object === bone || object.name === bone);
    if (object === undefined) {
      const name = typeof bone === "string" ? bone : bone?.name;
      throw new DemeanorError("unknown_name", `bones.${role}: the model has no object ${JSON.stringify(name)}`);
    }
    return [role as BoneRole, object] as const;
  });
  const isFree = (object: Object3D | null): boolean => !object || chosen.every(([, taken]) => taken !== object);
  return new Map([...[...vrmRoles(parts)].filter(([, object]) => isFree(object)), ...chosen]);
}

/** Finds the skeleton twice, since the head must be known before it can be measured. */
function describe(npc: Npc, root: Object3D, bones: Bones, options: SkeletonOptions, morphs: Morphs): Skeleton {
  const bare = new Skeleton(npc.library, { ...options, shapeMappings: undefined });
  const [head, { up }] = [bones.objects[bare.getBone("head")], bare.info];
  bare.destroy();
  const crown = head && measureCrown(root, head, bones.space, up);
  return new Skeleton(npc.library, { ...options, ...morphs.options, crown });
}

/**
 * Makes a three.js or VRM character act an NPC's feelings, body and face, on top of its animation.
 *
 * Make it while the model is in its rest pose, before its mixer's first update. In each frame, call `update` after
 * `world.step`, `mixer.update` and `vrm.update`.
 */
export class Acting {
  /** Whose feelings it acts. It can be replaced by another NPC of the same world, as after a load. */
  npc: Npc;
  /** Whether `update` also gives the NPC the model's place, facing and movement. */
  placesNpc = true;
  /** Whether each hand holds something. While that is undefined, any visible mesh on the hand counts. */
  readonly holding: { left?: boolean | undefined; right?: boolean | undefined } = {};
  /** The character's top object. */
  readonly root: Object3D;
  /** What was found in the model: see its `getReport` and `getWarnings`. */
  readonly skeleton: Skeleton;
  /** For the channels' weights, speaking and flinching, and to read the sight, the face and the breath. */
  readonly rig: Rig;

  readonly #bones: Bones;
  readonly #morphs: Morphs;
  readonly #hands: (Object3D | undefined)[];
  /** In a model of rigid parts, these include meshes, which are then no props. */
  readonly #bodyParts: ReadonlySet<Object3D>;
  readonly #model = { position: new Vector3(), rotation: new Quaternion(), scale: new Vector3() };
  readonly #lastPlace = new Vector3();
  readonly #movement = new Vector3();
  #isDisposed = false;

  constructor(npc: Npc, model: Model, options: ActingOptions = {}) {
    if (npc.library.handedness !== "right") {
      throw new Error('three.js is right-handed, so the world must be made with the handedness "right"');
    }
    const parts = partsOf(model);
    const chosen = chooseRoles(parts, options);
    const bones = new Bones(
      parts.root,
      [...chosen.values()].flatMap((object) => object ?? []),
    );
    this.npc = npc;
    this.root = parts.root;
    this.#bones = bones;
    this.#morphs = new Morphs(parts);
    this.#bodyParts = new Set(bones.objects);

    this.root.updateWorldMatrix(true, false);
    this.root.updateMatrixWorld(true);
    const toSpace = new Matrix4().copy(bones.space.matrixWorld).invert().multiply(this.root.matrixWorld);
    const inSpace = (vector: Vec3): Vec3 => new Vector3().copy(vector).transformDirection(toSpace);
    const roles = [...chosen].map(([role, object]) => [role, object ? bones.objects.indexOf(object) : -1] as const);
    const skeletonOptions = {
      bones: bones.describe(),
      roles: Object.fromEntries(roles),
      up: inSpace(this.root.up),
      forward: options.forward && inSpace(options.forward),
      shapeMappings: options.shapeMappings,
    };
    this.skeleton = describe(npc, this.root, bones, skeletonOptions, this.#morphs);
    try {
      this.rig = this.#start(options.kind);
    } catch (error) {
      this.skeleton.destroy();
      throw error;
    }
    this.#hands = [this.getBone("left_hand"), this.getBone("right_hand")];
    this.#lastPlace.setFromMatrixPosition(this.root.matrixWorld);
  }

  #start(kind: RigKind | undefined): Rig {
    const [posed, shapes] = [this.skeleton.getPosedBones(), this.skeleton.getUsedShapes()];
    if (posed.length === 0 && shapes.length === 0) {
      const advice = "If it has a head, name it in the option `bones`.";
      throw new DemeanorError("invalid_skeleton", `the model has no bones or morph targets that can act. ${advice}`);
    }
    const rig = this.skeleton.createRig(kind);
    try {
      this.#bones.use(this.skeleton.getInputBones(), posed);
    } catch (error) {
      rig.destroy();
      throw error;
    }
    this.#morphs.use(shapes);
    return rig;
  }

  /** The bone that was found for a role, if there is one. */
  getBone(role: BoneRole): Object3D | undefined {
    return this.#bones.objects[this.skeleton.getBone(role)];
  }

  /** Lays the feelings over the model's present pose. `seconds` is the time since the last call. */
  update(seconds: number): void {
    const [bones, morphs, model] = [this.#bones, this.#morphs, this.#model];
    bones.space.updateWorldMatrix(true, false);
    bones.space.matrixWorld.decompose(model.position, model.rotation, model.scale);
    bones.read();
    morphs.read();
    this.rig.setHolding(this.holding.left ?? this.#holds(0), this.holding.right ?? this.#holds(1));
    this.rig.pose({ npc: this.npc, seconds, bones: bones.pose, weights: morphs.weights, model });
    bones.write();
    morphs.write();

    if (seconds > 0) {
      this.#movement.setFromMatrixPosition(this.root.matrixWorld).sub(this.#lastPlace);
      this.#lastPlace.setFromMatrixPosition(this.root.matrixWorld);
    }
    if (this.placesNpc) {
      const { eyes, forward } = this.rig.sight;
      this.npc.setBody({ position: eyes, forward, movement: this.#movement });
    }
  }

  #holds(side: number): boolean {
    const hand = this.#hands[side];
    return hand !== undefined && holdsMesh(hand, this.#bodyParts);
  }

  /** Gives the model back to its animation. The NPC stays. Call it before disposing of the world, to clear the face. */
  dispose(): void {
    this.#bones.release();
    if (!this.#isDisposed && this.npc.library.isOpen) {
      this.#morphs.read();
      this.rig.removeFace(this.#morphs.weights);
      this.#morphs.write();
      this.rig.destroy();
      this.skeleton.destroy();
    }
    this.#isDisposed = true;
  }
}
