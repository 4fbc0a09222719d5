// Reading a loaded VRM: the humanoid's bones, the expressions, and how far the eyes turn.

import type { Object3D } from "three";

import { BONE_ROLE_NAMES, type BoneRole, type VrmBind, type VrmOverride } from "../index.js";
import { type LoadedVrm, type ModelParts, placeInFile, subtree } from "./model.js";

interface Expression {
  expressionName: string;
  isBinary: boolean;
  overrideBlink: VrmOverride;
  overrideLookAt: VrmOverride;
  overrideMouth: VrmOverride;
  /** Those that change a material have no primitives. */
  binds: readonly { primitives?: readonly Object3D[]; index: number; weight: number }[];
}

/** A VRM may leave these out, and a joint that was found in place of one might be out of order. */
const OPTIONAL_TRUNK: readonly BoneRole[] = ["chest", "upper_chest", "neck"];

/** The humanoid maps of VRM 0 and VRM 1, in a file's JSON. */
interface Extensions {
  VRM?: { humanoid?: { humanBones?: { bone: string; node: number }[] } };
  VRMC_vrm?: { humanoid?: { humanBones?: Partial<Record<string, { node: number }>> } };
}

/** The object that a VRM gives for one of its bones' names, whether three-vrm or a plain loader has read it. */
function humanBone({ root, gltf, vrm }: ModelParts, name: string): Object3D | undefined {
  if (vrm || !gltf) {
    return vrm?.humanoid.rawHumanBones[name]?.node;
  }
  const { VRM, VRMC_vrm } = (gltf.parser.json as { extensions?: Extensions }).extensions ?? {};
  const entry = VRMC_vrm?.humanoid?.humanBones?.[name] ?? VRM?.humanoid?.humanBones?.find(({ bone }) => bone === name);
  return entry && subtree(root).find((object) => placeInFile(gltf, object).nodes === entry.node);
}

/** The bone of each role that a VRM settles, and none for another model. Its names are ours, in camel case. */
export function vrmRoles(parts: ModelParts): Map<BoneRole, Object3D | null> {
  const roles = new Map<BoneRole, Object3D | null>();
  for (const role of humanBone(parts, "hips") ? BONE_ROLE_NAMES : []) {
    const node = humanBone(
      parts,
      role.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
    );
    if (node || OPTIONAL_TRUNK.includes(role)) {
      roles.set(role, node ?? null);
    }
  }
  return roles;
}

/** `indexOf` gives the place of a mesh's morph target in the list of shapes. */
export function vrmBinds(vrm: LoadedVrm, indexOf: (mesh: Object3D, target: number) => number | undefined): VrmBind[] {
  const binds: VrmBind[] = [];
  for (const expression of (vrm.expressionManager?.expressions ?? []) as readonly Expression[]) {
    const { expressionName, isBinary, overrideBlink, overrideLookAt, overrideMouth } = expression;
    const rules = { expression: expressionName, isBinary, overrideBlink, overrideLookAt, overrideMouth };
    for (const { primitives = [], index, weight } of expression.binds) {
      const shapes = primitives.flatMap((mesh) => indexOf(mesh, index) ?? []);
      binds.push(...shapes.map((shape) => ({ ...rules, shape, weight: Math.min(Math.max(weight, 0), 1) })));
    }
  }
  return binds;
}

/** The JSON of a glTF file that holds only the VRM's ranges for its eyes, which is how the library takes them. */
export function vrmEyesAsGltf({ lookAt }: LoadedVrm): unknown {
  const applier = lookAt?.applier ?? {};
  const { type } = applier.constructor as { type?: string };
  const ranges = Object.entries(applier).filter(([key]) => key.startsWith("rangeMap"));
  return { meshes: [], extensions: { VRMC_vrm: { lookAt: { type, ...Object.fromEntries(ranges) } } } };
}
