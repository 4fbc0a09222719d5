// How the figure's face is drawn for any weights of ARKit's blend shapes. Places are in metres from the middle of the
// face, with x to her left and y up.

import { SIDES } from "./bones.js";

/** The band between two curves. `t` runs from -1 to 1 along it, and gives its x, its top and its bottom. */
export interface Band {
  color: string;
  /** An `opening` is an eye or the mouth. What is `inside` shows only within an opening. */
  layer: "opening" | "inside" | "over";
  at: (t: number) => [x: number, top: number, bottom: number];
}

export type Weights = (shape: string) => number;

const SIDED_SHAPES = [
  ...["browDown", "browOuterUp", "cheekSquint", "noseSneer", "eyeBlink", "eyeSquint", "eyeWide"],
  ...["eyeLookUp", "eyeLookDown", "eyeLookIn", "eyeLookOut"],
  ...["mouthSmile", "mouthFrown", "mouthDimple", "mouthStretch", "mouthPress", "mouthUpperUp", "mouthLowerDown"],
];

export const SHAPES = [
  ...["browInnerUp", "jawOpen", "mouthPucker", "mouthShrugLower", "mouthRollLower"],
  ...SIDED_SHAPES.flatMap((shape) => SIDES.map(([side]) => shape + side)),
];

const [DARK, WHITE] = ["#35190f", "#fbf5ec"];

/** The height of a circle of radius 1. */
function arc(t: number): number {
  return Math.sqrt(1 - t * t);
}

function disc(color: string, x: number, y: number, radius: number): Band {
  return { color, layer: "inside", at: (t) => [x + radius * t, y + radius * arc(t), y - radius * arc(t)] };
}

function eyeAndBrow(weight: Weights, side: string, sign: number): Band[] {
  const w = (shape: string): number => weight(shape + side);
  const [x, y, innerUp] = [sign * 0.056, 0.008, weight("browInnerUp")];
  const inward = (t: number): number => (1 - sign * t) / 2;
  const lowerLid = (t: number): number =>
    y +
    arc(t) *
      (-0.021 + 0.009 * w("eyeSquint") + 0.012 * w("cheekSquint") + 0.012 * w("eyeBlink") - 0.003 * w("eyeWide"));
  const upperLid = (t: number): number =>
    y +
    arc(t) *
      (0.022 -
        0.031 * w("eyeBlink") +
        0.009 * w("eyeWide") -
        0.002 * w("eyeSquint") +
        inward(t) * (0.009 * innerUp - 0.011 * w("browDown")));
  const brow = (t: number): number =>
    0.05 +
    0.006 * (1 - t * t) +
    inward(t) * (0.038 * innerUp - 0.019 * w("browDown") - 0.006 * w("noseSneer")) +
    (1 - inward(t)) * (0.017 * w("browOuterUp") - 0.006 * w("browDown"));
  const pupilX = x + sign * 0.014 * (w("eyeLookOut") - w("eyeLookIn"));
  const pupilY = y + 0.011 * (w("eyeLookUp") - w("eyeLookDown"));
  return [
    { color: WHITE, layer: "opening", at: (t) => [x + 0.026 * t, upperLid(t), lowerLid(t)] },
    disc("#6b3f22", pupilX, pupilY, 0.0155),
    disc("#1c0e08", pupilX, pupilY, 0.009),
    disc(WHITE, pupilX + 0.005, pupilY + 0.006, 0.0035),
    {
      color: DARK,
      layer: "over",
      at: (t) => [x + 0.027 * t, upperLid(t) + 0.002 + 0.002 * arc(t), upperLid(t) - 0.001],
    },
    {
      color: "#4a2418",
      layer: "over",
      at: (t) => [x + 0.028 * t - sign * 0.005 * w("browDown"), brow(t) + 0.005 * arc(t), brow(t) - 0.004 * arc(t)],
    },
  ];
}

function mouth(weight: Weights): Band[] {
  const [y, jaw] = [-0.072, weight("jawOpen")];
  /** A sided shape counts fully at its own corner, and not at all at the other. */
  const w = (shape: string, t: number): number =>
    (weight(`${shape}Left`) * (1 + t) + weight(`${shape}Right`) * (1 - t)) / 2;
  const x = (t: number): number =>
    t *
    (0.03 +
      0.015 * w("mouthSmile", t) +
      0.012 * w("mouthStretch", t) +
      0.007 * w("mouthDimple", t) -
      0.015 * weight("mouthPucker") -
      0.008 * jaw);
  const line = (t: number): number =>
    y +
    t * t * (0.002 + 0.019 * w("mouthSmile", t) - 0.016 * w("mouthFrown", t) - 0.009 * w("mouthStretch", t)) +
    (1 - t * t) * (0.007 * weight("mouthShrugLower") + 0.004 * w("noseSneer", t) - 0.002 * weight("mouthRollLower"));
  const lip = (t: number): number => 0.0022 - 0.001 * w("mouthPress", t) + 0.002 * weight("mouthPucker");
  const top = (t: number): number => line(t) + arc(t) * (lip(t) + 0.013 * w("mouthUpperUp", t) + 0.008 * jaw);
  const bottom = (t: number): number => line(t) - arc(t) * (lip(t) + 0.018 * w("mouthLowerDown", t) + 0.048 * jaw);
  return [
    { color: "#5e1b1b", layer: "opening", at: (t) => [x(t), top(t), bottom(t)] },
    {
      color: "#d9695f",
      layer: "inside",
      at: (t) => [0.6 * x(t), y - 0.024 - 0.02 * jaw + 0.012 * arc(t), y - 0.024 - 0.036 * jaw],
    },
    { color: WHITE, layer: "inside", at: (t) => [0.85 * x(t), top(0.85 * t), top(0.85 * t) - 0.008 * arc(t)] },
    { color: "#7d2c26", layer: "over", at: (t) => [x(t), top(t) + 0.001, top(t) - 0.0044 * arc(t)] },
  ];
}

/** Later bands are drawn over earlier ones of their layer. */
export function features(weight: Weights): Band[] {
  return [...SIDES.flatMap(([side, sign]) => eyeAndBrow(weight, side, sign)), ...mouth(weight)];
}
