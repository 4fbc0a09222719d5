// What a model's meshes tell that its bones do not: how large its head is, and what its hands hold.

import { Matrix4, type Mesh, type Object3D, type SkinnedMesh, Vector3 } from "three";

import type { Vec3 } from "../index.js";
import { isMesh, subtree } from "./model.js";

function isSkinned(object: Object3D): object is SkinnedMesh {
  return "isSkinnedMesh" in object;
}

/** Tests whether a mesh's vertex moves mostly with these objects. */
function followsAny(mesh: Mesh, objects: ReadonlySet<Object3D | undefined>): (vertex: number) => boolean {
  const { skinIndex, skinWeight } = mesh.geometry.attributes;
  if (!isSkinned(mesh) || !skinIndex || !skinWeight) {
    return () => objects.has(mesh);
  }
  return (vertex) => {
    let share = 0;
    for (let slot = 0; slot < 4; slot++) {
      const isOwn = objects.has(mesh.skeleton.bones[skinIndex.getComponent(vertex, slot)]);
      share += isOwn ? skinWeight.getComponent(vertex, slot) : 0;
    }
    return share > 0.5;
  };
}

/** How high the head's skin reaches along `up`, in the space of `space`. World matrices must be up to date. */
export function measureCrown(root: Object3D, head: Object3D, space: Object3D, up: Vec3): number | undefined {
  const [parts, point, direction] = [new Set(subtree(head)), new Vector3(), new Vector3().copy(up)];
  let top = -Infinity;
  root.traverseVisible((mesh) => {
    if (isMesh(mesh) && (isSkinned(mesh) || parts.has(mesh))) {
      const toSpace = new Matrix4().copy(space.matrixWorld).invert().multiply(mesh.matrixWorld);
      const isOfHead = followsAny(mesh, parts);
      for (let vertex = 0; vertex < (mesh.geometry.attributes.position?.count ?? 0); vertex++) {
        if (isOfHead(vertex)) {
          top = Math.max(top, mesh.getVertexPosition(vertex, point).applyMatrix4(toSpace).dot(direction));
        }
      }
    }
  });
  return Number.isFinite(top) ? top : undefined;
}

/** Whether a visible mesh hangs at or below an object, other than those that are parts of the body. */
export function holdsMesh(object: Object3D, body: ReadonlySet<Object3D>): boolean {
  const isProp = isMesh(object) && !body.has(object);
  return object.visible && (isProp || object.children.some((child) => holdsMesh(child, body)));
}
