// The bones of the workbench's own figure. She stands in a T-pose and faces +z, in metres.

import { Bone, Vector3 } from "three";

export type Point = readonly [x: number, y: number, z: number];

/** Each side's name, and the sign of x on it. */
export const SIDES = [
  ["Left", 1],
  ["Right", -1],
] as const;

export const FINGERS = ["Thumb", "Index", "Middle", "Ring", "Little"] as const;
export const ARM_HEIGHT = 1.3;

/** The place of a finger's joint on the left hand. Joint 0 is at the palm, and 3 is the tip. */
export function fingerJoint(finger: number, joint: number): Point {
  if (finger === 0) {
    return [0.69 + 0.02 * joint, ARM_HEIGHT - 0.008, 0.025 + 0.017 * joint];
  }
  const length = [0.025, 0.028, 0.026, 0.021][finger - 1] ?? 0;
  return [0.75 + length * joint, ARM_HEIGHT, 0.05 - 0.02 * finger];
}

export class FigureBones {
  /** Parents come first. */
  readonly list: Bone[] = [];
  readonly #places = new Map<string, Vector3>();

  constructor() {
    this.#chain("", { Hips: [0, 0.88, 0], Spine: [0, 0.99, 0], Chest: [0, 1.11, 0], UpperChest: [0, 1.22, 0] });
    this.#chain("UpperChest", { Neck: [0, 1.35, 0], Head: [0, 1.42, 0] });
    for (const [side, sign] of SIDES) {
      const chain = (parent: string, joints: Record<string, Point>): void => {
        const sided = Object.entries(joints).map(([name, [x, y, z]]) => [side + name, [sign * x, y, z]] as const);
        this.#chain(parent, Object.fromEntries(sided));
      };
      chain("UpperChest", {
        Shoulder: [0.04, ARM_HEIGHT + 0.01, 0],
        UpperArm: [0.165, ARM_HEIGHT, 0],
        LowerArm: [0.43, ARM_HEIGHT, -0.01],
        Hand: [0.67, ARM_HEIGHT, 0],
      });
      FINGERS.forEach((name, finger) => {
        const joints = [0, 1, 2].map((joint) => [name + String(joint + 1), fingerJoint(finger, joint)] as const);
        chain(`${side}Hand`, Object.fromEntries(joints));
      });
      chain("Hips", {
        UpperLeg: [0.085, 0.84, 0],
        LowerLeg: [0.09, 0.47, 0.02],
        Foot: [0.095, 0.085, -0.01],
        Toes: [0.1, 0.04, 0.11],
      });
    }
  }

  /** Adds bones, each the child of the one before. */
  #chain(parent: string, joints: Record<string, Point>): void {
    for (const [name, place] of Object.entries(joints)) {
      const bone = new Bone();
      bone.name = name;
      bone.position.set(...place).sub(this.placeOf(parent));
      this.list[this.indexOf(parent)]?.add(bone);
      this.list.push(bone);
      this.#places.set(name, new Vector3(...place));
      parent = name;
    }
  }

  indexOf(name: string): number {
    return this.list.findIndex((bone) => bone.name === name);
  }

  /** Where a bone rests in the figure's space. */
  placeOf(name: string): Vector3 {
    return this.#places.get(name)?.clone() ?? new Vector3();
  }
}
