// Moving the arrays of a batch into the library and back. Nothing here makes garbage when it is given typed arrays.

import type { Npc } from "./npc.js";
import { StructArray } from "./struct-array.js";
import type { Library } from "./wasm/library.js";
import { type Codec, int, npc } from "./wasm/primitives.js";

/** The NPCs of a batch: their handles, which is fastest, or their objects. */
export type Npcs = BigUint64Array | readonly Npc[];
/** One input for each entry of a batch: packed, which is fastest, or as objects. */
export type Inputs<T> = StructArray<T> | readonly T[];

/** A C function that takes NPCs and one struct for each. */
type BatchFunction = (world: bigint, npcs: number, items: number, count: number, each: number) => number;

export function requireLength(array: { length: number }, count: number): void {
  if (array.length < count) {
    throw new RangeError(`a batch of ${String(count)} was given an array of only ${String(array.length)}`);
  }
}

export function requireArrayOf<T>(codec: Codec<T>, array: StructArray<T>, count: number): void {
  if (array.codec !== codec) {
    throw new TypeError(`this call does not take an array of the class ${array.constructor.name}`);
  }
  requireLength(array, count);
}

export function putNpcs(lib: Library, npcs: Npcs): number {
  if (!(npcs instanceof BigUint64Array)) {
    return lib.putList(npc, npcs);
  }
  const at = lib.scratch.take(npcs.byteLength);
  lib.handles.set(npcs, at / 8);
  return at;
}

export function putInputs<T>(lib: Library, codec: Codec<T>, inputs: Inputs<T>, count: number): number {
  if (!(inputs instanceof StructArray)) {
    if (!Array.isArray(inputs)) {
      throw new TypeError("a batch takes a plain array of objects, or one of the package's, such as a BodyArray");
    }
    requireLength(inputs, count);
    return lib.putList(codec, inputs);
  }
  requireArrayOf(codec, inputs, count);
  const at = lib.scratch.take(inputs.uints.byteLength);
  lib.words.set(inputs.uints, at / 4);
  return at;
}

/** Room for each entry's status, or a null pointer if the game does not ask for them. */
export function putStatuses(lib: Library, each: Int32Array | undefined, count: number): number {
  if (!each) {
    return 0;
  }
  requireLength(each, count);
  return lib.scratch.take(4 * count);
}

/** Whether a batch ran, if only in part, and so has written its outputs. */
export function hasRun(status: number): boolean {
  return status === 0 || status === 1;
}

/** Ends a batch. A refused entry throws, unless the game has asked for the statuses. */
export function finish(lib: Library, status: number, each: Int32Array | undefined, at: number, count: number): boolean {
  if (!each || !hasRun(status)) {
    lib.check(status);
    return true;
  }
  for (let index = 0; index < count; index++) {
    each[index] = int.read(lib, at + 4 * index);
  }
  return lib.succeeds(status, "partial");
}

/** Runs a batch that takes only NPCs. */
export function runBatch(
  lib: Library,
  call: (world: bigint, npcs: number, count: number, each: number) => number,
  npcs: Npcs,
  each: Int32Array | undefined,
): boolean {
  const statuses = putStatuses(lib, each, npcs.length);
  return finish(lib, call(lib.world, putNpcs(lib, npcs), npcs.length, statuses), each, statuses, npcs.length);
}

/** Runs a batch that takes one input for each NPC. */
export function writeBatch<T>(
  lib: Library,
  call: BatchFunction,
  codec: Codec<T>,
  npcs: Npcs,
  inputs: Inputs<T>,
  each: Int32Array | undefined,
): boolean {
  const count = npcs.length;
  const statuses = putStatuses(lib, each, count);
  const status = call(lib.world, putNpcs(lib, npcs), putInputs(lib, codec, inputs, count), count, statuses);
  return finish(lib, status, each, statuses, count);
}

/** Runs a batch that gives one output for each NPC. */
export function readBatch<T>(
  lib: Library,
  call: BatchFunction,
  codec: Codec<T>,
  npcs: Npcs,
  out: StructArray<T>,
  each: Int32Array | undefined,
): boolean {
  const count = npcs.length;
  requireArrayOf(codec, out, count);
  const statuses = putStatuses(lib, each, count);
  const at = lib.scratch.take(count * codec.size);
  const status = call(lib.world, putNpcs(lib, npcs), at, count, statuses);
  if (hasRun(status)) {
    lib.copyOut(at, count * codec.size, out.uints);
  }
  return finish(lib, status, each, statuses, count);
}
