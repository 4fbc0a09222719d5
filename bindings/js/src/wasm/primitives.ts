// How plain values lie in the library's memory. The generated codecs of structs are made from these.

import { DemeanorError } from "../error.js";
import type { Npc } from "../npc.js";
import type { Library } from "./library.js";
import type { NameKind } from "./names.js";

/**
 * Your own lasting id for anyone, NPC or not: a whole number below 2 ** 64. 0 is nobody.
 * An id that you read is a number, unless it is too large for one.
 */
export type Id = number | bigint;
/** One start of a task or a dialogue, or one line of sight. */
export type Ticket = number | bigint;

/** Memory that holds C values, and the library that knows the names and NPCs in them. */
export interface Heap {
  readonly view: DataView;
  readonly library: Library;
}

/** Reads one type from memory. */
export interface Reader<T> {
  readonly size: number;
  read(heap: Heap, at: number): T;
}

/** Moves one type in and out of memory. */
export interface Codec<T> extends Reader<T> {
  write(heap: Heap, at: number, value: T): void;
}

export const ZERO = { x: 0, y: 0, z: 0 };
export const ONE = { x: 1, y: 1, z: 1 };
export const NO_TURN = { x: 0, y: 0, z: 0, w: 1 };
export const NOBODY = {};

// WebAssembly would wrap or round a number that does not fit, before the library could refuse it.

export function toUint(value: number): number {
  if (value >>> 0 !== value) {
    throw new DemeanorError("out_of_range", `${String(value)} is not a whole number from 0 to 2 ** 32 - 1`);
  }
  return value;
}

export function toWide(value: number | bigint): bigint {
  const fits = typeof value === "bigint" ? BigInt.asUintN(64, value) === value : Number.isSafeInteger(value);
  if (!fits || value < 0) {
    const shown = typeof value === "bigint" ? String(value) : JSON.stringify(value);
    const wanted = "a whole number from 0 to 2 ** 53 - 1, or a bigint below 2 ** 64";
    throw new DemeanorError("out_of_range", `an id, a ticket or a seed must be ${wanted}, and not ${shown}`);
  }
  return BigInt(value);
}

export const float: Codec<number> = {
  size: 4,
  read: ({ view }, at) => view.getFloat32(at, true),
  write({ view }, at, value) {
    view.setFloat32(at, value, true);
  },
};

export const double: Codec<number> = {
  size: 8,
  read: ({ view }, at) => view.getFloat64(at, true),
  write({ view }, at, value) {
    view.setFloat64(at, value, true);
  },
};

export const uint: Codec<number> = {
  size: 4,
  read: ({ view }, at) => view.getUint32(at, true),
  write({ view }, at, value) {
    view.setUint32(at, toUint(value), true);
  },
};

export const int: Codec<number> = {
  size: 4,
  read: ({ view }, at) => view.getInt32(at, true),
  write({ view }, at, value) {
    if ((value | 0) !== value) {
      throw new DemeanorError("out_of_range", `${String(value)} is not an index`);
    }
    view.setInt32(at, value, true);
  },
};

/** A handle or a hash, which is always a bigint. */
export const bits: Codec<bigint> = {
  size: 8,
  read: ({ view }, at) => view.getBigUint64(at, true),
  write({ view }, at, value) {
    view.setBigUint64(at, value, true);
  },
};

/** A type that lies in memory as another. `encode` runs before the view is fetched, since it may grow the memory. */
function stored<T, Stored>(
  codec: Codec<Stored>,
  decode: (value: Stored, heap: Heap) => T,
  encode: (value: T, heap: Heap) => Stored,
): Codec<T> {
  return {
    size: codec.size,
    read: (heap, at) => decode(codec.read(heap, at), heap),
    write(heap, at, value) {
      codec.write(heap, at, encode(value, heap));
    },
  };
}

export const boolean = stored<boolean, number>(uint, Boolean, (value) => (value ? 1 : 0));

/** A 64-bit number. It is read as a plain number if it fits one, so that `===` and `Map` work as expected. */
export const wide = stored<Id, bigint>(
  bits,
  (value) => (value <= Number.MAX_SAFE_INTEGER ? Number(value) : value),
  toWide,
);

export const npc = stored<Npc, bigint>(
  bits,
  (handle, heap) => heap.library.npc(handle),
  (value) => value.handle,
);

/** A pointer to a text. */
export const string = stored<string | null, number>(
  uint,
  (at, heap) => (at === 0 ? null : heap.library.stringAt(at)),
  (value, heap) => heap.library.putString(value),
);

export const config = stored<string | null, number>(
  uint,
  (at, heap) => (at === 0 ? null : heap.library.stringAt(at)),
  (value, heap) => heap.library.putConfig(value),
);

function named(kind: NameKind): Codec<string | null> {
  return stored<string | null, number>(
    uint,
    (handle, heap) => heap.library.names[kind].nameOf(handle),
    (name, heap) => heap.library.names[kind].handleOf(name),
  );
}

export const action = named("action");
export const condition = named("condition");
export const faction = named("faction");
export const goal = named("goal");
export const tree = named("tree");
export const text = required(named("text"));

/** Reads the empty text in place of null. */
export function required(codec: Codec<string | null>): Codec<string> {
  return stored<string, string | null>(
    codec,
    (value) => value ?? "",
    (value) => value,
  );
}

export function floats(length: number): Codec<number[]> {
  return {
    size: 4 * length,
    read: (heap, at) => Array.from({ length }, (_, index) => float.read(heap, at + 4 * index)),
    write(heap, at, values) {
      for (let index = 0; index < length; index++) {
        float.write(heap, at + 4 * index, values[index] ?? NaN);
      }
    },
  };
}

export interface Enumeration<Name> extends Codec<Name> {
  nameOf(value: number): Name;
  numberOf(name: Name): number;
}

export function enumeration<Name extends string>(type: string, names: readonly Name[]): Enumeration<Name> {
  const numbers = new Map(names.map((name, index) => [name, index]));
  const refuse = (value: unknown): never => {
    throw new DemeanorError("unknown_enum", `${JSON.stringify(value)} is no ${type}; there are: ${names.join(", ")}`);
  };
  const nameOf = (value: number): Name => names[value] ?? refuse(value);
  const numberOf = (name: Name): number => numbers.get(name) ?? refuse(name);
  return { ...stored(uint, nameOf, numberOf), nameOf, numberOf };
}
