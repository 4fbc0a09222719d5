// Writes values into a config's text. Every other character stays as the designer wrote it.

import { applyEdits, findNodeAtLocation, modify, parseTree } from "jsonc-parser";

import { isJson } from "./file.js";
import { type Canonical, setTomlValue, type Value } from "./set-toml.js";

export interface Setting {
  /** Keys in their canonical spelling, from the top level down. */
  path: readonly string[];
  value: Value;
}

function setJsonValue(text: string, { path, value }: Setting, canonical: Canonical): string {
  const root = parseTree(text);
  const written: string[] = [];
  for (const key of path) {
    const properties = (root && findNodeAtLocation(root, written)?.children) ?? [];
    const keys = properties.map(({ children }) => String(children?.[0]?.value));
    written.push(keys.find((other) => canonical(other) === key) ?? key);
  }
  if (Array.isArray(value) && root && findNodeAtLocation(root, written)?.children?.length === value.length) {
    return value.reduce(
      (changed, item, index) => applyEdits(changed, modify(changed, [...written, index], item, {})),
      text,
    );
  }
  // The library's own formatting would lay the neighbouring key out anew. A new key is spaced as that one is instead.
  const parent =
    root && written.map((_, length) => findNodeAtLocation(root, written.slice(0, length))).findLast(Boolean);
  const before = text.slice(0, parent?.children?.at(-1)?.offset ?? 0);
  const spacing = before.slice(before.trimEnd().length);
  const edits = modify(text, written, value, {});
  return applyEdits(
    text,
    edits.map((edit) => ({ ...edit, content: edit.content.replace(/^,/, `,${spacing}`) })),
  );
}

/** The text must be valid TOML or JSON. */
export function setValues(text: string, settings: readonly Setting[], canonical: Canonical): string {
  const set = isJson(text) ? setJsonValue : setTomlValue;
  return settings.reduce((changed, setting) => set(changed, setting, canonical), text);
}
