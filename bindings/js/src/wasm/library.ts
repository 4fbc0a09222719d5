import { DemeanorError } from "../error.js";
import * as codecs from "../generated/codecs.js";
import type { Handedness, Status } from "../generated/enums.js";
import type { LayerDef, WorldDef } from "../generated/structs.js";
import { Npc } from "../npc.js";
import { Instance } from "./instance.js";
import { type NameKind, Names } from "./names.js";
import { bits, type Codec, type Heap, type Reader, uint } from "./primitives.js";
import { Scratch } from "./scratch.js";

/** Room for the largest struct that a function gives, and then for a count. */
const OUT_SIZE = 512;
/** Room for the detail of a failure, which may list many faults of a config. */
const ERROR_SIZE = 64 * 1024;
const POLLED_AT_ONCE = 128;
const NOTHING: readonly never[] = Object.freeze([]);

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A C function that fills a buffer, with its other arguments already given. */
type Filler = (buffer: number, capacity: number, count: number) => number;
/** A C function that polls one of a world's queues. */
type Queue = (world: bigint, buffer: number, capacity: number, count: number) => number;

/**
 * An instance of the library that holds one world, and the ways to pass values to it and back.
 *
 * A call takes its arguments from the `put` methods, and ends in `check` or a `get` method, which frees them.
 */
export class Library extends Instance implements Heap {
  readonly library = this;
  readonly scratch = new Scratch(this);
  /** Where a function writes its one result. */
  readonly out = this.c.demeanor_allocate(OUT_SIZE + 8) >>> 0;
  /** Where a function writes a count or a size. */
  readonly count = this.out + OUT_SIZE;
  readonly names: Record<NameKind, Names> = {
    action: new Names(this, "action"),
    condition: new Names(this, "condition"),
    faction: new Names(this, "faction"),
    goal: new Names(this, "goal"),
    tree: new Names(this, "tree"),
    text: new Names(this, "text"),
  };
  readonly world: bigint;
  readonly handedness: Handedness;
  readonly #npcs = new Map<bigint, WeakRef<Npc>>();
  readonly #collected = new FinalizationRegistry<bigint>((handle) => {
    if (!this.#npcs.get(handle)?.deref()) {
      this.#npcs.delete(handle);
    }
  });

  constructor(instance: WebAssembly.Instance, def: WorldDef, layers: readonly LayerDef[]) {
    super(instance);
    this.handedness = def.handedness;
    const error = this.scratch.take(ERROR_SIZE);
    const [defAt, layersAt] = [this.put(codecs.worldDef, def), this.putList(codecs.layerDef, layers)];
    const status = this.c.dmn_world_create_layered(defAt, layersAt, layers.length, this.out, error, ERROR_SIZE);
    if (status !== 0) {
      throw new DemeanorError(codecs.status.nameOf(status), this.stringAt(error));
    }
    this.world = this.get(bits, status);
  }

  /** The one object for an NPC, so that `===` tells NPCs apart. */
  npc(handle: bigint): Npc {
    let npc = this.#npcs.get(handle)?.deref();
    if (!npc) {
      npc = new Npc(this, handle);
      this.#npcs.set(handle, new WeakRef(npc));
      this.#collected.register(npc, handle);
    }
    return npc;
  }

  /** Call it after a reload or a load, which may change what names mean. */
  forgetNames(): void {
    for (const names of Object.values(this.names)) {
      names.clear();
    }
  }

  /** Runs calls without freeing the arguments or the results of a call that is under way. */
  holding<T>(work: () => T): T {
    this.scratch.hold();
    try {
      return work();
    } finally {
      this.scratch.endHold();
    }
  }

  // ---- Arguments

  /** The address of a copy of a value, or a null pointer for none. */
  put<T>(codec: Codec<T>, value: T | null | undefined): number {
    if (value === null || value === undefined) {
      return 0;
    }
    const at = this.scratch.take(codec.size);
    this.scratch.hold();
    try {
      codec.write(this, at, value);
    } finally {
      this.scratch.endHold();
    }
    return at;
  }

  putList<T>(codec: Codec<T>, values: readonly T[]): number {
    const first = this.scratch.take(codec.size * values.length);
    this.holding(() => {
      for (const [index, value] of values.entries()) {
        codec.write(this, first + index * codec.size, value);
      }
    });
    return first;
  }

  putBytes(source: ArrayBufferView | ArrayBuffer): number {
    if (!ArrayBuffer.isView(source) && !(source instanceof ArrayBuffer)) {
      throw new TypeError(`expected a Uint8Array or an ArrayBuffer, but got ${typeof source}`);
    }
    const at = this.scratch.take(source.byteLength + 1);
    const { buffer, byteOffset } = ArrayBuffer.isView(source) ? source : new DataView(source);
    this.bytes.set(new Uint8Array(buffer, byteOffset, source.byteLength), at);
    this.bytes[at + source.byteLength] = 0;
    return at;
  }

  putString(text: string | null): number {
    return this.#putText(text, "invalid_string", "a name holds a NUL character");
  }

  putConfig(text: string | null): number {
    return this.#putText(text, "invalid_config", "the config holds a NUL character; if it is UTF-16, save it as UTF-8");
  }

  /** A NUL would end the text early in C, so it is refused with this status and message. */
  #putText(text: string | null, status: Status, message: string): number {
    if (text === null) {
      return 0;
    }
    if (typeof text !== "string") {
      throw new TypeError(`expected a string, but got ${typeof text}`);
    }
    if (text.includes("\0")) {
      throw new DemeanorError(status, message);
    }
    return this.putBytes(encoder.encode(text));
  }

  // ---- Results

  stringAt(at: number): string {
    return decoder.decode(this.bytes.subarray(at, this.bytes.indexOf(0, at)));
  }

  /** Ends a call, and throws if it failed. */
  check(status: number): void {
    const failure = status === 0 ? undefined : this.#failure(status);
    this.scratch.release();
    if (failure) {
      throw failure;
    }
  }

  /** As `check`, but it gives false for a failure that is no mistake. */
  succeeds(status: number, harmless: Status): boolean {
    this.check(codecs.status.nameOf(status) === harmless ? 0 : status);
    return status === 0;
  }

  #failure(status: number): DemeanorError {
    const text = this.scratch.take(ERROR_SIZE);
    const hasDetail = this.c.dmn_world_last_error(this.world, 0, text, ERROR_SIZE) === 0 && this.bytes[text] !== 0;
    const message = this.stringAt(hasDetail ? text : this.c.dmn_status_message(status) >>> 0);
    return new DemeanorError(codecs.status.nameOf(status), message);
  }

  /** Ends a call, and reads what it wrote at `out`. */
  get<T>(codec: Reader<T>, status: number): T {
    this.check(status);
    const value = codec.read(this, this.out);
    this.scratch.release();
    return value;
  }

  /** Calls `fill`, and once more with a larger buffer if the first was too small. Returns the buffer's address. */
  #fill(itemSize: number, fill: Filler): number {
    // The rest of the scratch memory serves as the first buffer, so that a second save of a world is made only once.
    let capacity = Math.floor(this.scratch.room / itemSize);
    for (;;) {
      const buffer = this.scratch.take(capacity * itemSize);
      const status = fill(buffer, capacity, this.count);
      if (status === 0) {
        return buffer;
      }
      this.scratch.shrink(buffer, 0);
      if (codecs.status.nameOf(status) !== "buffer_too_small") {
        this.check(status);
      }
      capacity = uint.read(this, this.count);
    }
  }

  /** Ends a call that wrote items at `first`, and their number at `count`. */
  #readList<T>(codec: Reader<T>, first: number): T[] {
    const length = uint.read(this, this.count);
    this.scratch.shrink(first, length * codec.size);
    const read = (_: unknown, index: number): T => codec.read(this, first + index * codec.size);
    const items = this.holding(() => Array.from({ length }, read));
    this.scratch.release();
    return items;
  }

  getList<T>(codec: Reader<T>, fill: Filler): T[] {
    return this.#readList(codec, this.#fill(codec.size, fill));
  }

  /** The size that `fill` writes may have 64 bits, of which only the lower half is ever used. */
  getBytes(fill: Filler): Uint8Array<ArrayBuffer> {
    const first = this.#fill(1, fill);
    const bytes = this.bytes.slice(first, first + uint.read(this, this.count));
    this.scratch.shrink(first, 0);
    this.scratch.release();
    return bytes;
  }

  getText(fill: Filler): string {
    return decoder.decode(this.getBytes(fill).subarray(0, -1));
  }

  /** A text of several lines, as a list of them. */
  getLines(fill: Filler): string[] {
    return this.getText(fill).split("\n").filter(Boolean);
  }

  /** Takes up to `limit` items from one of the world's queues. If it is empty, nothing is allocated. */
  poll<T>(codec: Reader<T>, take: Queue, limit: number): readonly T[] {
    let items: T[] | undefined;
    for (let left = limit; left > 0; left = limit - items.length) {
      const capacity = Math.min(left, POLLED_AT_ONCE);
      const first = this.scratch.take(capacity * codec.size);
      const status = take(this.world, first, capacity, this.count);
      if (status !== 0 || uint.read(this, this.count) === 0) {
        this.check(status);
        break;
      }
      (items ??= []).push(...this.#readList(codec, first));
    }
    return items ?? NOTHING;
  }
}
