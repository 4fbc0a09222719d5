import type { Library } from "./library.js";
import { uint } from "./primitives.js";

/** The C functions that give the handle of each kind of name, and the name of a handle. */
const FUNCTIONS = {
  action: ["dmn_action_find", "dmn_action_name"],
  condition: ["dmn_condition_find", "dmn_condition_name"],
  faction: ["dmn_faction_find", "dmn_faction_name"],
  goal: ["dmn_goal_define", "dmn_goal_name"],
  tree: ["dmn_tree_find", "dmn_tree_name"],
  text: ["dmn_text_find", "dmn_text_read"],
} as const;

export type NameKind = keyof typeof FUNCTIONS;

/** Turns names of one kind into handles and back. It asks the library once for each. Null is the zero handle. */
export class Names {
  readonly #library: Library;
  readonly #kind: NameKind;
  readonly #handles = new Map<string, number>();
  readonly #names = new Map<number, string | null>();

  constructor(library: Library, kind: NameKind) {
    this.#library = library;
    this.#kind = kind;
  }

  handleOf(name: string | null): number {
    return name === null ? 0 : (this.#handles.get(name) ?? this.#findHandle(name));
  }

  /** It is also null for a name that a reload has removed, such as the action of an old memory. */
  nameOf(handle: number): string | null {
    return handle === 0 ? null : (this.#names.get(handle) ?? this.#findName(handle));
  }

  clear(): void {
    this.#handles.clear();
    this.#names.clear();
  }

  #findHandle(name: string): number {
    const lib = this.#library;
    const find = lib.c[FUNCTIONS[this.#kind][0]];
    const handle = lib.holding(() => lib.get(uint, find(lib.world, lib.putString(name), lib.out)));
    this.#handles.set(name, handle);
    return handle;
  }

  #findName(handle: number): string | null {
    const lib = this.#library;
    const read = lib.c[FUNCTIONS[this.#kind][1]];
    if (read(lib.world, handle, 0, 0, lib.count) !== 0) {
      return null;
    }
    const name = lib.holding(() => lib.getText((...output) => read(lib.world, handle, ...output)));
    this.#names.set(handle, name);
    return name;
  }
}
