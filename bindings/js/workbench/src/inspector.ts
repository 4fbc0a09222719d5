// Asks the crate in tools/inspector what only tools need to know. No rule of the config is repeated on this side.

import type { Emotion, FeelingLabel } from "demeanor";

export interface NamedText {
  name: string;
  text: string;
}

/** A place in the config: the position of a file among its layers, and a line counted from 1. */
export interface Place {
  file: number;
  line: number;
}

/** A fault or a warning. */
export interface Finding extends Place {
  key: string;
  message: string;
}

export interface TreeNode extends Place {
  name: string;
  keyword: string;
  detail: string;
  /** Positions in the outline's `nodes`. */
  children: number[];
  /** For a node that chooses one child, what each is chosen by. */
  branches: string[];
  /** The names on the blackboard that it tests or sets. */
  blackboard: string[];
}

export interface Family {
  name: string;
  emotions: Emotion[];
  labels: FeelingLabel[];
}

/** What a valid config defines. */
export interface Outline {
  archetypes: { name: string; tree: string | null; hasSenses: boolean }[];
  actions: string[];
  conditions: string[];
  factions: string[];
  families: Family[];
  /** The keys of the tables `postures` and `faces`. */
  feelings: string[];
  trees: { name: string; root: number }[];
  nodes: TreeNode[];
}

/** Only a config with no fault has warnings and an outline. */
export interface Check {
  faults: Finding[];
  warnings?: Finding[];
  outline?: Outline;
}

export type Field = { key: string; about: string } & (
  { values: number[]; min: number; max: number } | { chosen: string; options: string[] } | { fields: Field[] }
);

export interface Pose {
  /** An emotion that shows this pose. */
  emotion: Emotion;
  posture: Field[];
  face: Field[];
}

interface Exports {
  memory: WebAssembly.Memory;
  demeanor_allocate(size: number): number;
  demeanor_free(block: number, size: number): void;
  inspector_ask(question: number, size: number): number;
  inspector_read_save(save: number, size: number): number;
  inspector_free(reply: number): void;
}

export class Inspector {
  readonly #module: WebAssembly.Module;
  readonly #spellings = new Map<string, string>();
  #exports: Exports | undefined;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  check(files: readonly NamedText[]): Check {
    return this.#ask({ check: files }) as Check;
  }

  /** The config must be valid. */
  pose(files: readonly NamedText[], feeling: string): Pose {
    return this.#ask({ pose: { files, feeling } }) as Pose;
  }

  /** A key as the config reader spells it, so that `Steal Item` is `steal_item`. */
  readonly canonical = (key: string): string => {
    const spelling = this.#spellings.get(key) ?? (this.#ask({ canonical: key }) as string);
    this.#spellings.set(key, spelling);
    return spelling;
  };

  /** Whether a text is some other program's file, and not a config with faults. */
  isUnrelated(text: string): boolean {
    return this.#ask({ is_unrelated: text }) as boolean;
  }

  /** A save as JSON text. */
  readSave(save: Uint8Array): string {
    return this.#call("inspector_read_save", save) as string;
  }

  #ask(question: object): unknown {
    // JSON would spell out half of a surrogate pair, which is no valid text. The encoder replaces it, as a download does.
    const asUtf8 = (_: string, value: unknown): unknown =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
    return this.#call("inspector_ask", new TextEncoder().encode(JSON.stringify(question, asUtf8)));
  }

  #call(name: "inspector_ask" | "inspector_read_save", input: Uint8Array): unknown {
    const wasm = this.#exports ?? (new WebAssembly.Instance(this.#module).exports as unknown as Exports);
    // If the call traps, its instance is not used again.
    this.#exports = undefined;
    const block = wasm.demeanor_allocate(input.length) >>> 0;
    new Uint8Array(wasm.memory.buffer, block).set(input);
    const reply = wasm[name](block, input.length) >>> 0;
    const bytes = new Uint8Array(wasm.memory.buffer, reply);
    const json = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    wasm.inspector_free(reply);
    wasm.demeanor_free(block, input.length);
    this.#exports = wasm;

    const { answer, error } = JSON.parse(json) as { answer?: unknown; error?: string };
    if (error !== undefined) {
      throw new Error(error);
    }
    return answer;
  }
}
