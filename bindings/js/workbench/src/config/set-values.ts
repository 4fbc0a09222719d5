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
  // Formatting works on whole lines, so it is used only for a new key in a text with a key on each line.
  const indent = /\n([ \t]+)"/.exec(text)?.[1];
  const parent =
    root && written.map((_, length) => findNodeAtLocation(root, written.slice(0, length))).findLast(Boolean);
  const isSpread = parent !== undefined && text.slice(parent.offset, parent.offset + parent.length).includes("\n");
  const isNew = !root || !findNodeAtLocation(root, written);
  const formatting =
    indent && isSpread && isNew
      ? { formattingOptions: { insertSpaces: !indent.includes("\t"), tabSize: indent.length } }
      : {};
  return applyEdits(text, modify(text, written, value, formatting));
}

/** The text must be valid TOML or JSON. */
export function setValues(text: string, settings: readonly Setting[], canonical: Canonical): string {
  const set = isJson(text) ? setJsonValue : setTomlValue;
  return settings.reduce((changed, setting) => set(changed, setting, canonical), text);
}
