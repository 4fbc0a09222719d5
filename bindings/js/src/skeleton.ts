import * as codecs from "./generated/codecs.js";
import type { BoneRole, RigKind } from "./generated/enums.js";
import type * as s from "./generated/structs.js";
import { Rig } from "./rig.js";
import type { Library } from "./wasm/library.js";
import * as p from "./wasm/primitives.js";

/** Vectors and lengths are in the skeleton's space, which is that of its roots' parent. */
export interface SkeletonOptions {
  /** At most 4096, in any order. A face that you draw yourself needs none. */
  bones?: readonly s.BoneDef[] | undefined;
  /** Your own choice of a role's bone, as its index, or -1 to leave the role empty. */
  roles?: Partial<Record<BoneRole, number>> | undefined;
  /** The world's up at first. */
  up?: s.Vec3 | undefined;
  /** Without it, the facing is found from the bones. */
  forward?: s.Vec3 | undefined;
  /** How high the top of the head's skin is, so that hands stay out of a large head. Without it, it is guessed. */
  crown?: number | undefined;
  /** The names of every mesh's blend shapes, mesh after mesh. A name may repeat. */
  shapes?: readonly string[] | undefined;
  /** Meanings and gains for shapes. */
  shapeMappings?: readonly s.ShapeMapping[] | undefined;
  /** A VRM's expressions, as an importer has read them. They are not needed if `gltf` is given. */
  vrmBinds?: readonly s.VrmBind[] | undefined;
  /** A .vrm, .glb or .gltf file, or only its JSON. A VRM's expressions are read from it. */
  gltf?: Uint8Array | ArrayBuffer | undefined;
}

function putDef(lib: Library, options: SkeletonOptions): number {
  const { bones = [], roles = {}, shapes = [], shapeMappings = [], vrmBinds = [], gltf } = options;
  const choices = Object.entries(roles).map(([role, bone]) => ({ role: role as BoneRole, bone }));
  const shapesDef = lib.put(codecs.shapesDef, {
    names: lib.putList(p.string, shapes),
    nameCount: shapes.length,
    mappings: lib.putList(codecs.shapeMapping, shapeMappings),
    mappingCount: shapeMappings.length,
    vrmBinds: lib.putList(codecs.vrmBind, vrmBinds),
    vrmBindCount: vrmBinds.length,
    gltf: gltf ? lib.putBytes(gltf) : 0,
    gltfSize: gltf?.byteLength ?? 0,
  });
  return lib.put(codecs.skeletonDef, {
    bones: lib.putList(codecs.boneDef, bones),
    boneCount: bones.length,
    choices: lib.putList(codecs.boneChoice, choices),
    choiceCount: choices.length,
    shapes: shapesDef,
    up: options.up ?? p.ZERO,
    forward: options.forward ?? p.ZERO,
    crown: options.crown ?? 0,
  });
}

/** The description of a set of bones, which many rigs can share. Make one with `world.createSkeleton`. */
export class Skeleton {
  readonly #library: Library;
  readonly #handle: bigint;

  /** @internal */
  constructor(lib: Library, options: SkeletonOptions) {
    this.#library = lib;
    this.#handle = lib.get(p.bits, lib.c.dmn_skeleton_create(lib.world, putDef(lib, options), lib.out));
  }

  /** Makes a rig, for a character that is seen. A `"gaze"` rig is for a game that has poses of its own. */
  createRig(kind: RigKind = "acting"): Rig {
    const lib = this.#library;
    const status = lib.c.dmn_rig_create(lib.world, this.#handle, codecs.rigKind.numberOf(kind), lib.out);
    return new Rig(lib, lib.get(p.bits, status));
  }

  /** Gives it up. The rigs that were made from it go on working. */
  destroy(): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_skeleton_destroy(lib.world, this.#handle));
  }

  /** The kind of body that was found, its axes and its size. */
  get info(): s.SkeletonInfo {
    const lib = this.#library;
    return lib.get(codecs.skeletonInfo, lib.c.dmn_skeleton_info(lib.world, this.#handle, lib.out));
  }

  /** The index of the bone in a role, or -1 if there is none. */
  getBone(role: BoneRole): number {
    const lib = this.#library;
    return lib.get(p.int, lib.c.dmn_skeleton_bone(lib.world, this.#handle, codecs.boneRole.numberOf(role), lib.out));
  }

  /** The bones that posing reads. You need copy no others into a frame. */
  getInputBones(): number[] {
    const lib = this.#library;
    return lib.getList(p.uint, (...output) => lib.c.dmn_skeleton_input_bones(lib.world, this.#handle, ...output));
  }

  /** The bones that posing may turn or move. You need copy no others back. */
  getPosedBones(): number[] {
    const lib = this.#library;
    return lib.getList(p.uint, (...output) => lib.c.dmn_skeleton_posed_bones(lib.world, this.#handle, ...output));
  }

  /** The blend shapes that posing reads or changes. */
  getUsedShapes(): number[] {
    const lib = this.#library;
    return lib.getList(p.uint, (...output) => lib.c.dmn_skeleton_used_shapes(lib.world, this.#handle, ...output));
  }

  /** For people to read: the kind of body, each role's bone, the matched shapes, and what is missing. */
  getReport(): string {
    const lib = this.#library;
    return lib.getText((...output) => lib.c.dmn_skeleton_report(lib.world, this.#handle, ...output));
  }

  /** The lines of the report that a person should see. A whole humanoid or quadruped has none. */
  getWarnings(): string[] {
    const lib = this.#library;
    return lib.getLines((...output) => lib.c.dmn_skeleton_warnings(lib.world, this.#handle, ...output));
  }
}
