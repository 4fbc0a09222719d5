// The figure's skin and clothes, as one skinned geometry with coloured vertices.

import {
  type BufferGeometry,
  Color,
  Float32BufferAttribute,
  LatheGeometry,
  Quaternion,
  SphereGeometry,
  SplineCurve,
  TorusGeometry,
  Uint16BufferAttribute,
  Vector2,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

import { ARM_HEIGHT, type FigureBones, fingerJoint, FINGERS, type Point, SIDES } from "./bones.js";

export const HEAD = { center: new Vector3(0, 1.545, 0.01), radius: 0.15 };

const [SKIN, HAIR, TUNIC, SCARF, TROUSERS, LEATHER] = [
  "#e3a87f",
  "#5a2f22",
  "#2f9c95",
  "#f2b95c",
  "#4b4f73",
  "#7a4a32",
];
const SPINE = ["Hips", "Spine", "Chest", "UpperChest"];

/** A rod with round ends, each of its own radius. Two that end at one joint with one radius bend without a seam. */
function rod(from: Vector3, to: Vector3, fromRadius: number, toRadius: number): BufferGeometry {
  const length = from.distanceTo(to);
  const cap = (radius: number, height: number, start: number): Vector2[] =>
    [0, 1, 2, 3, 4]
      .map((step) => start + (step * Math.PI) / 8)
      .map((angle) => new Vector2(radius * Math.cos(angle), height + radius * Math.sin(angle)));
  const outline = [...cap(fromRadius, 0, -Math.PI / 2), ...cap(toRadius, length, 0)];
  const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), to.clone().sub(from).normalize());
  return new LatheGeometry(outline, fromRadius > 0.02 ? 16 : 8).applyQuaternion(turn).translate(from.x, from.y, from.z);
}

function ball(center: Point, radii: Point, segments = 16): BufferGeometry {
  return new SphereGeometry(1, segments, (3 * segments) / 4).scale(...radii).translate(...center);
}

function ring(height: number, radius: number, thickness: number): BufferGeometry {
  return new TorusGeometry(radius, thickness, 8, 24).rotateX(Math.PI / 2).translate(0, height, 0);
}

/** The tunic, from its hem up to the neck. */
function trunk(): BufferGeometry {
  const radii = [0.186, 0.172, 0.15, 0.132, 0.142, 0.156, 0.15, 0.11, 0.04];
  const heights = [0.81, 0.87, 0.94, 1.01, 1.1, 1.2, 1.29, 1.345, 1.37];
  const outline = new SplineCurve(radii.map((radius, index) => new Vector2(radius, heights[index]))).getPoints(24);
  return new LatheGeometry([new Vector2(0, 0.84), ...outline], 24).scale(1, 1, 0.76);
}

/** A cap of hair that is tipped back, so that it leaves the face free. */
function hair(): BufferGeometry {
  const cap = new SphereGeometry(HEAD.radius + 0.012, 32, 16, 0, 2 * Math.PI, 0, 1.78);
  return cap.rotateX(-0.92).translate(HEAD.center.x, HEAD.center.y, HEAD.center.z);
}

/** A lock that is swept from the parting across one side of the forehead. */
function fringe(sign: number, width: number): BufferGeometry {
  const lock = new SphereGeometry(HEAD.radius + 0.017 + 0.002 * sign, 32, 8, 0, 2 * Math.PI, 0, width);
  return lock
    .rotateX(0.24)
    .rotateZ(-sign * 0.62)
    .translate(HEAD.center.x, HEAD.center.y, HEAD.center.z);
}

export function bodyGeometry(bones: FigureBones): BufferGeometry {
  const parts: BufferGeometry[] = [];

  /** Binds a part to one bone, or by height to the two nearest of several. */
  const add = (part: BufferGeometry, color: string, ...names: string[]): void => {
    const [position, heights] = [part.getAttribute("position"), names.map((name) => bones.placeOf(name).y)];
    const [indices, weights, colors]: [number[], number[], number[]] = [[], [], []];
    for (let vertex = 0; vertex < position.count; vertex++) {
      const y = position.getY(vertex);
      const lower = Math.max(
        0,
        heights.findLastIndex((height) => height <= y),
      );
      const [from = 0, to] = heights.slice(lower);
      const share = to === undefined ? 0 : Math.max(0, (y - from) / (to - from));
      indices.push(...[lower, lower + 1].map((at) => Math.max(0, bones.indexOf(names[at] ?? ""))), 0, 0);
      weights.push(1 - share, share, 0, 0);
      colors.push(...new Color(color).toArray());
    }
    part.setAttribute("skinIndex", new Uint16BufferAttribute(indices, 4));
    part.setAttribute("skinWeight", new Float32BufferAttribute(weights, 4));
    parts.push(part.setAttribute("color", new Float32BufferAttribute(colors, 3)));
  };
  const limb = (from: string, to: string, color: string, fromRadius: number, toRadius: number): void => {
    add(rod(bones.placeOf(from), bones.placeOf(to), fromRadius, toRadius), color, from);
  };

  const { center, radius } = HEAD;
  add(trunk(), TUNIC, ...SPINE);
  add(ball([0, 0.83, 0], [0.13, 0.085, 0.09]), TROUSERS, "Hips");
  add(ring(0.985, 0.13, 0.018).scale(1, 1, 0.78), LEATHER, ...SPINE);
  add(ring(1.362, 0.062, 0.028), SCARF, "UpperChest");
  add(ball([0.035, 1.28, 0.108], [0.032, 0.075, 0.016]), SCARF, "UpperChest");
  limb("Neck", "Head", SKIN, 0.045, 0.045);
  add(ball(center.toArray(), [radius, radius, radius], 40), SKIN, "Head");
  add(ball([0, center.y - 0.03, center.z + radius - 0.004], [0.014, 0.012, 0.015]), "#d9936b", "Head");
  add(hair(), HAIR, "Head");
  add(fringe(1, 0.56), HAIR, "Head");
  add(fringe(-1, 0.6), HAIR, "Head");
  add(ball([0, center.y + 0.165, center.z - 0.085], [0.06, 0.055, 0.06]), HAIR, "Head");

  for (const [side, sign] of SIDES) {
    const sided = ([x, y, z]: Point): Point => [sign * x, y, z];
    add(ball(sided([radius - 0.002, center.y - 0.02, center.z + 0.012]), [0.016, 0.028, 0.02]), SKIN, "Head");
    limb(`${side}Shoulder`, `${side}UpperArm`, TUNIC, 0.05, 0.054);
    limb(`${side}UpperArm`, `${side}LowerArm`, TUNIC, 0.054, 0.044);
    limb(`${side}LowerArm`, `${side}Hand`, SKIN, 0.034, 0.026);
    add(ball(sided([0.718, ARM_HEIGHT, 0]), [0.052, 0.021, 0.043]), SKIN, `${side}Hand`);
    FINGERS.forEach((name, finger) => {
      const place = (joint: number): Vector3 => new Vector3(...sided(fingerJoint(finger, joint)));
      for (const joint of [0, 1, 2]) {
        add(rod(place(joint), place(joint + 1), 0.011, 0.011), SKIN, side + name + String(joint + 1));
      }
    });
    limb(`${side}UpperLeg`, `${side}LowerLeg`, TROUSERS, 0.078, 0.056);
    limb(`${side}LowerLeg`, `${side}Foot`, TROUSERS, 0.056, 0.04);
    const [knee, ankle] = [bones.placeOf(`${side}LowerLeg`), bones.placeOf(`${side}Foot`)];
    add(rod(knee.lerp(ankle, 0.5), ankle, 0.058, 0.048), LEATHER, `${side}LowerLeg`);
    add(rod(ankle.setY(0.052), bones.placeOf(`${side}Toes`).setY(0.044), 0.052, 0.044), LEATHER, `${side}Foot`);
  }
  return mergeGeometries(parts);
}
