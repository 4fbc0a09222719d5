// A model's morph targets: listing them for the library, and copying their weights in and out.

import type { Mesh, Object3D } from "three";

import type { SkeletonOptions } from "../index.js";
import { isMesh, type LoadedGltf, type ModelParts, placeInFile, subtree } from "./model.js";
import { vrmBinds, vrmEyesAsGltf } from "./vrm.js";

/** One blend shape. `GLTFLoader` splits a mesh by material, so a shape may lie on several meshes. */
interface Shape {
  name: string;
  meshes: Mesh[];
  target: number;
}

interface GltfJson {
  extensions?: Record<string, unknown>;
  meshes?: unknown;
  nodes?: unknown;
}

/** The part of a file's JSON that holds a VRM's expressions, or undefined if it is no VRM. */
function vrmJson({ parser }: LoadedGltf): unknown {
  const { extensions, meshes, nodes } = parser.json as GltfJson;
  return (extensions?.VRM ?? extensions?.VRMC_vrm) ? { extensions, meshes, nodes } : undefined;
}

/** Many VRMs keep the names with a mesh's primitives. `GLTFLoader` then numbers the targets, and passes those on. */
function nameOf({ morphTargetDictionary = {}, geometry }: Mesh, target: number): string {
  const number = String(target);
  const name = Object.keys(morphTargetDictionary).find((key) => morphTargetDictionary[key] === target) ?? number;
  const inPrimitive = (geometry.userData as { targetNames?: unknown[] }).targetNames?.[target];
  return name === number && typeof inPrimitive === "string" ? inPrimitive : name;
}

/** Meshes for which `groupOf` gives the same value share their shapes. */
function listShapes(root: Object3D, groupOf: (mesh: Mesh) => unknown): Shape[] {
  const groups = new Map<unknown, Shape[]>();
  for (const mesh of subtree(root).filter(isMesh)) {
    if (mesh.morphTargetInfluences) {
      const describe = (_: number, target: number): Shape => ({ name: nameOf(mesh, target), meshes: [], target });
      const shapes = groups.get(groupOf(mesh)) ?? mesh.morphTargetInfluences.map(describe);
      shapes.forEach((shape) => shape.meshes.push(mesh));
      groups.set(groupOf(mesh), shapes);
    }
  }
  return [...groups.values()].flat();
}

export class Morphs {
  /** One for each shape, as the library takes them. */
  readonly weights: Float32Array;
  /** What a skeleton needs to know of them. */
  readonly options: Pick<SkeletonOptions, "shapes" | "vrmBinds" | "gltf">;
  readonly #shapes: Shape[];
  #used: { index: number; shape: Shape }[] = [];

  constructor({ root, gltf, vrm }: ModelParts) {
    // The library finds a file's expressions by the file's own meshes, each of which must be listed once.
    const fileJson = gltf && !vrm ? vrmJson(gltf) : undefined;
    const shapes = listShapes(root, (mesh) => (gltf && fileJson ? (placeInFile(gltf, mesh).meshes ?? mesh) : mesh));
    const indexOf = (mesh: Object3D, target: number): number | undefined => {
      const index = shapes.findIndex((shape) => shape.target === target && shape.meshes[0] === mesh);
      return index < 0 ? undefined : index;
    };
    const json = vrm ? vrmEyesAsGltf(vrm) : fileJson;
    this.#shapes = shapes;
    this.weights = new Float32Array(shapes.length);
    this.options = {
      shapes: shapes.map(({ name }) => name),
      vrmBinds: vrm && vrmBinds(vrm, indexOf),
      gltf: json ? new TextEncoder().encode(JSON.stringify(json)) : undefined,
    };
  }

  /** Limits the copying to the shapes that the library reads or changes. */
  use(indices: readonly number[]): void {
    const used = new Set(indices);
    this.#used = this.#shapes.map((shape, index) => ({ index, shape })).filter(({ index }) => used.has(index));
  }

  read(): void {
    for (const { index, shape } of this.#used) {
      this.weights[index] = shape.meshes[0]?.morphTargetInfluences?.[shape.target] ?? 0;
    }
  }

  write(): void {
    for (const { index, shape } of this.#used) {
      const weight = this.weights[index] ?? 0;
      for (const { morphTargetInfluences: influences } of shape.meshes) {
        // A weight that has not changed keeps the precision that the game gave it.
        if (influences && Math.fround(influences[shape.target] ?? 0) !== weight) {
          influences[shape.target] = weight;
        }
      }
    }
  }
}
