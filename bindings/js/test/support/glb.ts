// Writes the test figure as a .glb file, plain or as a VRM, for the real loaders to read.

import { BoxGeometry, Matrix4, Vector3 } from "three";

import { some } from "./common.js";
import { BONES, SHAPES } from "./figure.js";

const HEAD = BONES.findIndex(({ name }) => name === "Head");
const MESH_NODE = BONES.length;

function placeOf(bone: number): Vector3 {
  const { parent, rest } = some(BONES[bone]);
  return (parent < 0 ? new Vector3() : placeOf(parent)).add(rest.position);
}

/** A box at each joint, which moves with that joint alone. */
function boxes(): { positions: number[]; joints: number[]; weights: number[] } {
  const [positions, joints, weights]: [number[], number[], number[]] = [[], [], []];
  for (const bone of BONES.keys()) {
    const size = bone === HEAD ? 0.24 : 0.09;
    const box = new BoxGeometry(size, size, size).toNonIndexed().translate(...placeOf(bone).toArray());
    const corners = box.getAttribute("position");
    positions.push(...corners.array);
    for (let corner = 0; corner < corners.count; corner++) {
      joints.push(bone, 0, 0, 0);
      weights.push(1, 0, 0, 0);
    }
  }
  return { positions, joints, weights };
}

/** Binds `happy` to the first morph target, and `angry` to the second. */
function vrmExtension(): object {
  const bone = ({ name }: { name: string }, node: number): [string, object] => [
    name.charAt(0).toLowerCase() + name.slice(1),
    { node },
  ];
  const expression = (index: number): object => ({ morphTargetBinds: [{ node: MESH_NODE, index, weight: 1 }] });
  const range = { inputMaxValue: 90, outputScale: 10 };
  return {
    specVersion: "1.0",
    meta: { name: "Figure", authors: ["Demeanor"], licenseUrl: "https://vrm.dev/licenses/1.0/" },
    humanoid: { humanBones: Object.fromEntries(BONES.map(bone)) },
    expressions: { preset: { happy: expression(0), angry: expression(1) } },
    lookAt: {
      type: "bone",
      rangeMapHorizontalInner: range,
      rangeMapHorizontalOuter: range,
      rangeMapVerticalDown: range,
      rangeMapVerticalUp: range,
    },
  };
}

function chunk(type: string, content: Buffer, padding: string): Buffer {
  const padded = Buffer.concat([content, Buffer.alloc(-content.length & 3, padding)]);
  return Buffer.concat([Buffer.from(Uint32Array.of(padded.length).buffer), Buffer.from(type), padded]);
}

/**
 * Its mesh has two primitives, and its one clip nods the head. A VRM's bones and shapes have meaningless names.
 * `changes` replaces keys at the top level of its JSON.
 */
export function figureGlb(kind: "gltf" | "vrm", changes: object = {}): ArrayBuffer {
  const [parts, bufferViews, accessors]: [Buffer[], object[], object[]] = [[], [], []];
  const add = (array: Float32Array | Uint16Array, type: string, width: number, bounds = {}): number => {
    const byteOffset = parts.reduce((sum, part) => sum + part.length, 0);
    parts.push(Buffer.from(array.buffer));
    const bufferView = bufferViews.push({ buffer: 0, byteOffset, byteLength: array.byteLength }) - 1;
    const componentType = array instanceof Float32Array ? 5126 : 5123;
    return accessors.push({ bufferView, componentType, type, count: array.length / width, ...bounds }) - 1;
  };
  const { positions, joints, weights } = boxes();
  const bounds = { min: [-1, -1, -1], max: [1, 2, 1] };
  const attributes = {
    POSITION: add(new Float32Array(positions), "VEC3", 3, bounds),
    JOINTS_0: add(new Uint16Array(joints), "VEC4", 4),
    WEIGHTS_0: add(new Float32Array(weights), "VEC4", 4),
  };
  const target = { POSITION: add(new Float32Array(positions.length), "VEC3", 3, bounds) };
  const extras = kind === "vrm" ? { targetNames: SHAPES.map((_, index) => `shape${String(index)}`) } : {};
  const primitive = { attributes, targets: SHAPES.map(() => target), extras };
  const binds = BONES.flatMap((_, bone) => new Matrix4().makeTranslation(placeOf(bone).negate()).toArray());
  const nod = Float32Array.of(0, 0, 0, 1, Math.sin(0.2), 0, 0, Math.cos(0.2), 0, 0, 0, 1);
  const sampler = { input: add(Float32Array.of(0, 1, 2), "SCALAR", 1), output: add(nod, "VEC4", 4) };
  const joint = ({ name, rest }: (typeof BONES)[number], index: number): object => ({
    name: kind === "vrm" ? `joint${String(index)}` : name,
    translation: new Vector3().copy(rest.position).toArray(),
    children: [...BONES.keys()].filter((child) => BONES[child]?.parent === index),
  });
  const json = {
    asset: { version: "2.0" },
    scene: 0,
    scenes: [{ nodes: [0, MESH_NODE] }],
    nodes: [...BONES.map(joint), { name: "Skin", mesh: 0, skin: 0 }],
    meshes: [{ primitives: [primitive, primitive], extras: kind === "vrm" ? {} : { targetNames: SHAPES } }],
    skins: [{ joints: [...BONES.keys()], inverseBindMatrices: add(new Float32Array(binds), "MAT4", 16) }],
    animations: [{ samplers: [sampler], channels: [{ sampler: 0, target: { node: HEAD, path: "rotation" } }] }],
    accessors,
    bufferViews,
    buffers: [{ byteLength: Buffer.concat(parts).length }],
    ...(kind === "vrm" && { extensionsUsed: ["VRMC_vrm"], extensions: { VRMC_vrm: vrmExtension() } }),
    ...changes,
  };
  const body = [chunk("JSON", Buffer.from(JSON.stringify(json)), " "), chunk("BIN\0", Buffer.concat(parts), "\0")];
  const header = [Buffer.from("glTF"), Buffer.from(Uint32Array.of(2, 12 + Buffer.concat(body).length).buffer)];
  return new Uint8Array(Buffer.concat([...header, ...body])).buffer;
}
