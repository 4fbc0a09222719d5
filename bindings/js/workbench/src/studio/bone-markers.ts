// Shows the bones that were found, through the model's skin.

import { BONE_ROLE_NAMES } from "demeanor";
import type { Acting } from "demeanor/three";
import {
  BufferGeometry,
  Group,
  InstancedMesh,
  LineBasicMaterial,
  LineSegments,
  Matrix4,
  MeshBasicMaterial,
  type Object3D,
  SphereGeometry,
  Vector3,
} from "three";

import { COLORS } from "../colors.js";

const OVER_ALL = { depthTest: false, transparent: true };

export class BoneMarkers extends Group {
  readonly #joints = new InstancedMesh(
    new SphereGeometry(0.016, 10, 8),
    new MeshBasicMaterial({ color: COLORS.accent, ...OVER_ALL }),
    BONE_ROLE_NAMES.length,
  );
  readonly #links = new LineSegments(
    new BufferGeometry(),
    new LineBasicMaterial({ color: COLORS.accent, ...OVER_ALL }),
  );

  constructor() {
    super();
    this.renderOrder = 1;
    this.#joints.frustumCulled = this.#links.frustumCulled = false;
    this.#links.geometry.setFromPoints(Array.from({ length: 2 * BONE_ROLE_NAMES.length }, () => new Vector3()));
    this.add(this.#links, this.#joints);
  }

  follow(acting: Acting): void {
    const bones = BONE_ROLE_NAMES.flatMap((role) => acting.getBone(role) ?? []);
    const foundAbove = ({ parent }: Object3D): Object3D | null =>
      !parent || bones.includes(parent) ? parent : foundAbove(parent);
    const placeOf = (bone: Object3D): Vector3 => bone.getWorldPosition(new Vector3());
    bones.forEach((bone, index) => {
      this.#joints.setMatrixAt(index, new Matrix4().setPosition(placeOf(bone)));
    });
    this.#joints.count = bones.length;
    this.#joints.instanceMatrix.needsUpdate = true;
    this.#links.geometry.setFromPoints(bones.flatMap((bone) => [placeOf(bone), placeOf(foundAbove(bone) ?? bone)]));
    this.#links.geometry.setDrawRange(0, 2 * bones.length);
  }
}
