// The forms in which a character can be given. They are described by their shape, so no loader need be installed.

import type { Mesh, Object3D } from "three";

/** What `GLTFLoader` gives. */
export interface LoadedGltf {
  readonly scene: Object3D;
  readonly parser: { readonly json: unknown; readonly associations: ReadonlyMap<object, object> };
  readonly userData: Readonly<Record<string, unknown>>;
}

/** A `VRM` of `@pixiv/three-vrm`, version 3. */
export interface LoadedVrm {
  readonly scene: Object3D;
  readonly humanoid: { readonly rawHumanBones: Partial<Record<string, { readonly node: Object3D }>> };
  readonly expressionManager?: { readonly expressions: readonly object[] } | undefined;
  readonly lookAt?: { readonly applier: object } | undefined;
}

/** A character: a loaded glTF or VRM, or any object with bones or morph targets below it. */
export type Model = Object3D | LoadedGltf | LoadedVrm;

export interface ModelParts {
  root: Object3D;
  gltf?: LoadedGltf | undefined;
  vrm?: LoadedVrm | undefined;
}

export function partsOf(model: Model): ModelParts {
  if ("isObject3D" in model) {
    return { root: model };
  }
  if ("humanoid" in model) {
    return { root: model.scene, vrm: model };
  }
  if ("parser" in model) {
    return { root: model.scene, gltf: model, vrm: model.userData.vrm as LoadedVrm | undefined };
  }
  throw new TypeError("a model is an Object3D, a loaded glTF or a VRM; await the loader first");
}

/** The indices of the node and the mesh in the file that an object was made from. */
export function placeInFile({ parser }: LoadedGltf, object: Object3D): { nodes?: number; meshes?: number } {
  return parser.associations.get(object) ?? {};
}

export function isMesh(object: Object3D): object is Mesh {
  return "isMesh" in object;
}

/** An object and all that are below it, parents first. */
export function subtree(root: Object3D): Object3D[] {
  const objects: Object3D[] = [];
  root.traverse((object) => objects.push(object));
  return objects;
}
