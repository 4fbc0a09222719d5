// The figure of tests/c/figure.h, as the C twin describes it.

import type { BoneDef } from "demeanor";

import { built, run, some, vec } from "./common.js";

const lines = run(built("DEMEANOR_TWIN"), ["figure"]).map((line) => line.split(" "));
const boneLines = lines.filter(([kind]) => kind === "bone");
const shapeLines = lines.filter(([kind]) => kind === "shape");

export const BONES = boneLines.map(([, name, parent, x, y, z]) => ({
  name: some(name),
  parent: Number(parent),
  rest: { position: vec(Number(x), Number(y), Number(z)) },
})) satisfies BoneDef[];
export const SHAPES = shapeLines.map(([, name]) => some(name));

/** Each bone's position and rotation at the end of the scene, and then each shape's weight. */
export const POSED = boneLines.map((words) => words.slice(6).map((word) => Math.fround(Number(word))));
export const WEIGHTS = shapeLines.map(([, , weight]) => Math.fround(Number(weight)));

export const FRAMES = 75;
export const BODY = { position: vec(0, 1.65, 0.08), forward: vec(0, 0, 1) };
export const THREAT = { position: vec(2, 1.6, 3) };
