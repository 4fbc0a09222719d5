// Where in a config the cursor is. The text is half typed, so no strict parser can tell.

import { getLocation } from "jsonc-parser";

import { isJson } from "./file.js";

/** Keys, with 0 for an item of a list. */
export type Path = (string | number)[];

export interface Cursor {
  /** Of the table in which a key is being typed, or of the value that is. */
  path: Path;
  at: "header" | "key" | "value";
}

const TOKEN = /#.*|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|[^\s#"'.=,[\]{}]+|[.=,[\]{}\n]/g;

/** The top level, or a pair of brackets or braces that is open. */
interface Scope {
  path: Path;
  isList: boolean;
  /** The parts of the dotted key that is being read. */
  keys: string[];
  isInValue: boolean;
}

function inToml(before: string): Cursor | null {
  let scope: Scope = { path: [], isList: false, keys: [], isInValue: false };
  let [isInHeader, last] = [false, ""];
  const outer: Scope[] = [];
  for (const [token] of before.matchAll(TOKEN)) {
    last = token;
    if (token === "[" && outer.length === 0 && !scope.isInValue) {
      [isInHeader, scope.path] = [true, []];
    } else if (token === "]" && outer.length === 0) {
      [scope.path, scope.keys] = [[...scope.path, ...(isInHeader ? scope.keys : [0])], []];
      isInHeader = false;
    } else if (token === "[" || token === "{") {
      outer.push(scope);
      const isList = token === "[";
      scope = { path: [...scope.path, ...scope.keys, ...(isList ? [0] : [])], isList, keys: [], isInValue: isList };
    } else if (token === "]" || token === "}") {
      scope = outer.pop() ?? scope;
    } else if (token === "," || (token === "\n" && outer.length === 0)) {
      [isInHeader, scope.keys, scope.isInValue] = [false, [], scope.isList];
    } else if (token === "=") {
      scope.isInValue = true;
    } else if (!scope.isInValue && !/^[#.\n]/.test(token)) {
      scope.keys.push(token.replace(/^["']|["']$/g, ""));
    }
  }
  const at = isInHeader ? "header" : scope.isInValue ? "value" : "key";
  return last.startsWith("#") ? null : { path: [...scope.path, ...scope.keys], at };
}

/** `start` is where the word that is being typed begins. In a comment there is no place. */
export function cursorAt(text: string, start: number): Cursor | null {
  if (!isJson(text)) {
    return inToml(text.slice(0, start));
  }
  const { path, isAtPropertyKey } = getLocation(text, start);
  const steps = path.map((step) => (typeof step === "number" ? 0 : step));
  return isAtPropertyKey ? { path: steps.slice(0, -1), at: "key" } : { path: steps, at: "value" };
}
