// The figure's two clips: standing, and walking on the spot.

import {
  AnimationClip,
  Euler,
  type KeyframeTrack,
  Quaternion,
  QuaternionKeyframeTrack,
  VectorKeyframeTrack,
} from "three";

import { type FigureBones, type Point, SIDES } from "./bones.js";

const KEYS = 24;

/** A bone's rotation in radians, or the hips' shift, at a phase of the loop from 0 to 2π. */
type Motion = (phase: number) => Point;

function loop(
  name: string,
  seconds: number,
  bones: FigureBones,
  shift: Motion,
  turns: Record<string, Motion>,
): AnimationClip {
  const shares = Array.from({ length: KEYS + 1 }, (_, key) => key / KEYS);
  const times = shares.map((share) => share * seconds);
  const sample = (motion: Motion): Point[] => shares.map((share) => motion(2 * Math.PI * share));
  const hips = sample(shift).flatMap(([x, y, z]) => bones.placeOf("Hips").add({ x, y, z }).toArray());
  const tracks: KeyframeTrack[] = Object.entries(turns).map(([bone, motion]) => {
    const rotations = sample(motion).flatMap((angles) => new Quaternion().setFromEuler(new Euler(...angles)).toArray());
    return new QuaternionKeyframeTrack(`${bone}.quaternion`, times, rotations);
  });
  return new AnimationClip(name, seconds, [...tracks, new VectorKeyframeTrack("Hips.position", times, hips)]);
}

/** It leaves the arms in the T-pose, so that they hang as the config's `resting_arm` says. */
function idle(bones: FigureBones): AnimationClip {
  const { sin } = Math;
  const leg: Motion = (phase) => [0, 0, -0.02 * sin(phase)];
  return loop("Idle", 7, bones, (phase) => [0.015 * sin(phase), 0, 0], {
    LeftUpperLeg: leg,
    RightUpperLeg: leg,
    Spine: (phase) => [0, 0.03 * sin(phase + 1), 0.025 * sin(phase)],
    Head: (phase) => [0.02 * sin(2 * phase), 0, -0.03 * sin(phase + 0.5)],
  });
}

function walk(bones: FigureBones): AnimationClip {
  const { sin, cos, max } = Math;
  const turns: Record<string, Motion> = {
    Hips: (phase) => [0, -0.08 * sin(phase), 0],
    Chest: (phase) => [0.03, 0.14 * sin(phase), 0],
  };
  for (const [side, sign] of SIDES) {
    turns[`${side}UpperLeg`] = (phase) => [-0.12 - 0.42 * sign * sin(phase), 0, 0];
    turns[`${side}LowerLeg`] = (phase) => [0.12 + 0.85 * max(0, sign * cos(phase + 0.5)) ** 2, 0, 0];
    turns[`${side}Foot`] = (phase) => [0.12 * sign * sin(phase), 0, 0];
    turns[`${side}UpperArm`] = (phase) => [0.4 * sign * sin(phase), 0, -1.36 * sign];
    turns[`${side}LowerArm`] = (phase) => [0, -0.35 * sign + 0.15 * sin(phase), 0];
  }
  return loop("Walk", 1.1, bones, (phase) => [0, -0.028 + 0.022 * cos(2 * phase), 0], turns);
}

export function figureClips(bones: FigureBones): AnimationClip[] {
  return [idle(bones), walk(bones)];
}
