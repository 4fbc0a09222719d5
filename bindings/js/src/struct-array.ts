import type { Library } from "./wasm/library.js";
import { type Codec, type Heap, toUint } from "./wasm/primitives.js";

/**
 * Structs packed in one buffer, for batches. `get` and `set` take objects. A loop that must make no garbage uses the
 * typed arrays instead: a field of item `i` is at `i * stride + offsets.field`, by the statics of the array's class.
 */
export abstract class StructArray<T> {
  readonly length: number;
  /** The buffer as floats. A vector is its x, y and z in a row, and a rotation has w after them. */
  readonly floats: Float32Array;
  /** The same buffer as whole numbers, for enums, flags and the two halves of an id. */
  readonly uints: Uint32Array;
  /** @internal */
  readonly codec: Codec<T>;
  readonly #heap: Heap;

  /** @internal */
  constructor(codec: Codec<T>, length: number, library?: Library) {
    const buffer = new ArrayBuffer(toUint(length) * codec.size);
    this.length = length;
    this.floats = new Float32Array(buffer);
    this.uints = new Uint32Array(buffer);
    this.codec = codec;
    // Only a struct that holds a name reads the library, and its array is given one.
    this.#heap = { view: new DataView(buffer), library } as Heap;
  }

  /** A copy of one item. */
  get(index: number): Filled<T> {
    return this.codec.read(this.#heap, this.#offset(index)) as Filled<T>;
  }

  set(index: number, value: T): void {
    this.codec.write(this.#heap, this.#offset(index), value);
  }

  *[Symbol.iterator](): IterableIterator<Filled<T>> {
    for (let index = 0; index < this.length; index++) {
      yield this.get(index);
    }
  }

  #offset(index: number): number {
    if (index >>> 0 !== index || index >= this.length) {
      throw new RangeError(`an array of ${String(this.length)} has no index ${String(index)}`);
    }
    return index * this.codec.size;
  }
}

/** An item as it is read: with the fields that may be left out filled in. Only a source's position can be absent. */
export type Filled<T> = "actor" extends keyof T ? T : { [Key in keyof T]-?: Exclude<T[Key], undefined> };
