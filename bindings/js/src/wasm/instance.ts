import { DemeanorError } from "../error.js";
import { type CFunctions, DMN_ABI_VERSION } from "../generated/functions.js";

/** The C functions, and the three of `src/wasm.rs`. */
export interface Exports extends CFunctions {
  demeanor_allocate: (size: number) => number;
  demeanor_free: (block: number, size: number) => void;
  demeanor_set_entropy: (bits: bigint) => void;
}

type Argument = number | bigint | undefined;
type Export = (...parameters: Argument[]) => unknown;

/** The most parameters that `Instance.#guard` passes on. */
const MAX_PARAMETERS = 10;

/** A running copy of the library, with views of its memory. After a trap it refuses every call. */
export class Instance {
  /** The library's functions. The memory may grow in any of them, which replaces the views below. */
  c: Exports;
  view = new DataView(new ArrayBuffer(0));
  bytes = new Uint8Array();
  words = new Uint32Array();
  handles = new BigUint64Array();
  isOpen = true;
  #memory: { buffer: ArrayBuffer };
  /** The view that each array was last filled from. They are kept, since a new view in each frame would be garbage. */
  #sources = new WeakMap<Uint32Array, Uint32Array>();

  constructor({ exports }: WebAssembly.Instance) {
    const functions = Object.entries(exports).filter(([, value]) => typeof value === "function");
    const guarded = functions.map(([name, call]) => [name, this.#guard(name, call as Export)]);
    this.c = Object.fromEntries(guarded) as Exports;
    this.#memory = exports.memory as WebAssembly.Memory;
    if (!("demeanor_set_entropy" in exports) || this.c.dmn_abi_version() < DMN_ABI_VERSION) {
      throw new Error("the WebAssembly file is not this package's demeanor.wasm");
    }
    this.c.demeanor_set_entropy(crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n);
  }

  /** Lets go of the memory. From now on, any use of `c` throws what `refusal` gives. */
  close(refusal: () => DemeanorError): void {
    this.isOpen = false;
    this.c = new Proxy({} as Exports, {
      get() {
        throw refusal();
      },
    });
    this.#memory = { buffer: new ArrayBuffer(0) };
    this.#makeViews();
  }

  /** Copies `size` bytes of the memory to the start of an array. */
  copyOut(at: number, size: number, target: Uint32Array): void {
    let source = this.#sources.get(target);
    if (source?.byteOffset !== at || source.byteLength !== size) {
      source = this.words.subarray(at / 4, (at + size) / 4);
      this.#sources.set(target, source);
    }
    target.set(source);
  }

  #makeViews(): void {
    const { buffer } = this.#memory;
    this.#sources = new WeakMap();
    this.view = new DataView(buffer);
    this.bytes = new Uint8Array(buffer);
    this.words = new Uint32Array(buffer);
    this.handles = new BigUint64Array(buffer);
  }

  #guard(name: string, call: Export): Export {
    if (call.length > MAX_PARAMETERS) {
      throw new Error(`${name} has too many parameters`);
    }
    // The parameters are spelt out, since a rest parameter would make an array in each call.
    return (a, b, c, d, e, f, g, h, i, j) => {
      let result;
      try {
        result = call(a, b, c, d, e, f, g, h, i, j);
      } catch (error) {
        // A TypeError comes from converting an argument, before any of the library has run.
        throw error instanceof TypeError ? error : this.#trapped(name, error);
      }
      // Growth empties the old views.
      if (this.bytes.length === 0) {
        this.#makeViews();
      }
      return result;
    };
  }

  /** A trap leaves the library half way through a call, with its locks held, so nothing may run in it again. */
  #trapped(name: string, cause: unknown): DemeanorError {
    const message =
      `this world stopped in ${name} (${String(cause)}), from an internal fault or a lack of memory. ` +
      "It refuses all calls: create a new world, and load a save into it";
    const refusal = (): DemeanorError => new DemeanorError("panicked", message, { cause });
    this.close(refusal);
    return refusal();
  }
}
