import { DemeanorError } from "../error.js";
import type { Instance } from "./instance.js";

const FIRST_SIZE = 16 * 1024;
/** The largest block that a 32-bit library can allocate. */
const MAX_SIZE = 2 ** 31 - 8;

/** Memory in the library for the arguments and results of one call. Once it is large enough, it allocates nothing. */
export class Scratch {
  readonly #instance: Instance;
  #block = 0;
  #size = 0;
  #used = 0;
  /** Blocks that became too small during this call. They still hold some of its arguments. */
  readonly #outgrown: [block: number, size: number][] = [];
  #holds = 0;

  constructor(instance: Instance) {
    this.#instance = instance;
  }

  /** The bytes that `take` can give without allocating. */
  get room(): number {
    return this.#size - this.#used;
  }

  /** The address of `size` bytes, aligned to 8. They last until `release`. */
  take(size: number): number {
    // This throws if the world is disposed.
    const allocate = this.#instance.c.demeanor_allocate;
    const padded = Math.ceil(size / 8) * 8;
    if (padded > this.room) {
      const wanted = Math.min(Math.max(FIRST_SIZE, this.#size + padded), MAX_SIZE);
      const block = padded > wanted ? 0 : allocate(wanted) >>> 0;
      if (block === 0) {
        throw new DemeanorError("out_of_memory", `there is no room for ${String(size)} bytes`);
      }
      if (this.#size > 0) {
        this.#outgrown.push([this.#block, this.#size]);
      }
      this.#block = block;
      this.#size = wanted;
      this.#used = 0;
    }
    this.#used += padded;
    return this.#block + this.#used - padded;
  }

  /** Gives back all but the first `size` bytes of what `take` gave last. */
  shrink(last: number, size: number): void {
    this.#used = last - this.#block + Math.ceil(size / 8) * 8;
  }

  /** Makes `release` do nothing until `endHold`, for calls that are made while another's data is being moved. */
  hold(): void {
    this.#holds++;
  }

  endHold(): void {
    this.#holds--;
  }

  /** Ends a call, and takes back all that was given out. */
  release(): void {
    if (this.#holds > 0) {
      return;
    }
    this.#used = 0;
    for (let old = this.#outgrown.pop(); old; old = this.#outgrown.pop()) {
      this.#instance.c.demeanor_free(...old);
    }
  }
}
