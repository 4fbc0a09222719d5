// The public interface of `demeanor`.

export { DemeanorError } from "./error.js";
export { Npc } from "./npc.js";
export { Rig } from "./rig.js";
export { Skeleton } from "./skeleton.js";
export { StructArray } from "./struct-array.js";
export { World } from "./world.js";
export * from "./generated/arrays.js";
export * from "./generated/enums.js";

export type { Inputs, Npcs } from "./batches.js";
export type { BaseEvent, NpcEvent, TreeEvent } from "./events.js";
export type { DescribeOptions, Goal } from "./npc.js";
export type { RigFrame } from "./rig.js";
export type { SkeletonOptions } from "./skeleton.js";
export type { Filled } from "./struct-array.js";
export type { WasmSource } from "./wasm/load.js";
export type { Id, Ticket } from "./wasm/primitives.js";
export type { Belief, Config, ForgiveOptions, WorldOptions } from "./world.js";
export type {
  ActionInput,
  Area,
  Body,
  BoneDef,
  BoneTransform,
  Breath,
  Chemistry,
  Classification,
  Counters,
  Deed,
  DeedReach,
  EmotionInput,
  Expression,
  Face,
  Feeling,
  FeelingCause,
  Gaze,
  HeldCondition,
  JointWeights,
  LayerDef,
  Memory,
  Mood,
  Perception,
  Personality,
  PlainFace,
  PoseWeights,
  Posture,
  Quat,
  Revelation,
  RigAim,
  ShapeMapping,
  Sight,
  SightAnswer,
  SightLine,
  SkeletonInfo,
  SocialEvent,
  Source,
  Stance,
  Steering,
  TreeRun,
  Vec3,
  VrmBind,
} from "./generated/structs.js";
