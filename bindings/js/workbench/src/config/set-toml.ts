// Sets one value in a TOML text, by replacing or inserting as little as it can. The parser gives the places. Editors
// that print the document anew move comments and regroup dotted keys.

import { type AST, parseTOML } from "toml-eslint-parser";

export type Value = number | string | number[] | Record<string, number>;
export type Canonical = (key: string) => string;
type Path = readonly string[];

/** A table that has keys written in it: the top level, one under a header, or one in braces. */
interface Table {
  /** Its keys from the top level down, as they are spelt in the text. */
  keys: (AST.TOMLBare | AST.TOMLQuoted)[];
  pairs: AST.TOMLKeyValue[];
  node: AST.TOMLTopLevelTable | AST.TOMLTable | AST.TOMLInlineTable;
}

/** A new table gets a header of this many keys, as in `[postures.fear]`. */
const HEADER_KEYS = 2;

function format(value: Value): string {
  if (Array.isArray(value)) {
    return `[${value.join(", ")}]`;
  }
  if (typeof value === "object") {
    return `{ ${Object.entries(value)
      .map(([key, number]) => `${key} = ${String(number)}`)
      .join(", ")} }`;
  }
  return JSON.stringify(value);
}

function splice(text: string, [from, to]: readonly [number, number], insertion: string): string {
  return text.slice(0, from) + insertion + text.slice(to);
}

/** Of a list, only the items that differ are replaced. */
function replace(text: string, old: AST.TOMLContentNode, value: Value): string {
  if (old.type === "TOMLArray" && Array.isArray(value) && old.elements.length === value.length) {
    return old.elements.reduceRight((changed, item, index) => replace(changed, item, value[index] ?? 0), text);
  }
  return old.type === "TOMLValue" && old.value === value ? text : splice(text, old.range, format(value));
}

function withInlineTables(table: Table): Table[] {
  const inner = table.pairs.flatMap(({ key, value }) =>
    value.type === "TOMLInlineTable"
      ? withInlineTables({ keys: [...table.keys, ...key.keys], pairs: value.body, node: value })
      : [],
  );
  return [table, ...inner];
}

function tablesOf(text: string): Table[] {
  // The parser gives a wrong end for a number that the text ends in.
  const [top] = parseTOML(`${text}\n`, { tomlVersion: "1.1" }).body;
  const headed = top.body.filter((node) => node.type === "TOMLTable");
  return [
    { keys: [], pairs: top.body.filter((node) => node.type === "TOMLKeyValue"), node: top },
    ...headed.map((node) => ({ keys: node.key.keys, pairs: node.body, node })),
  ].flatMap(withInlineTables);
}

/** Adds a line after the one that holds an offset, with that of `model`'s indentation. */
function addLine(text: string, model: AST.TOMLKeyValue | AST.TOMLKey, line: string): string {
  const end = `${text}\n`.indexOf("\n", model.range[1]);
  const indent = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", model.range[0]) + 1))?.[0] ?? "";
  return splice(text, [end, end], `\n${indent}${line}`);
}

/** Adds a key and its value to a table: after `neighbour` if there is one, or else as its first. */
function addPair(text: string, { node }: Table, neighbour: AST.TOMLKeyValue | undefined, pair: string): string {
  if (node.type === "TOMLInlineTable") {
    const at = neighbour?.range[1] ?? node.range[0] + 1;
    return splice(text, [at, at], neighbour ? `, ${pair}` : ` ${pair} `);
  }
  const before = neighbour ?? (node.type === "TOMLTable" ? node.key : undefined);
  // At the top, a first line that names the schema must stay first.
  const start = /^#:schema.*\n/.exec(text)?.[0].length ?? 0;
  return before ? addLine(text, before, pair) : splice(text, [start, start], `${pair}\n\n`);
}

export function setTomlValue(
  text: string,
  { path, value }: { path: Path; value: Value },
  canonical: Canonical,
): string {
  const tables = tablesOf(text);
  const shared = (keys: Table["keys"]): number => {
    const differing = keys.findIndex(
      (key, index) => canonical(key.type === "TOMLBare" ? key.name : key.value) !== path[index],
    );
    return differing < 0 ? keys.length : differing;
  };

  // Each place is a table that the path lies in, and perhaps a pair in it whose dotted key goes further along the path.
  const places = tables
    .filter(({ keys }) => shared(keys) === keys.length)
    .flatMap((table) =>
      [undefined, ...table.pairs].map((pair) => {
        const keys = [...table.keys, ...(pair?.key.keys ?? [])];
        return { table, pair, keys, depth: shared(keys) };
      }),
    );
  const depth = Math.max(...places.map((place) => place.depth));
  const deepest = places.filter((place) => place.depth === depth);
  const existing = deepest.find(({ pair, keys }) => pair && depth === path.length && keys.length === depth)?.pair;
  if (existing) {
    return replace(text, existing.value, value);
  }
  const best = deepest.findLast(({ table }) => table.keys.length === depth) ?? deepest.at(-1);

  // The parser takes two spellings of a key for two keys, so those that the text has are used.
  const known = [...tables.map(({ keys }) => keys), best?.keys ?? []].reduce((a, b) => (shared(b) > shared(a) ? b : a));
  const spelt = path.map((key, index) => (index < shared(known) ? text.slice(...(known[index]?.range ?? [])) : key));
  const from = (start: number): string => `${spelt.slice(start).join(".")} = ${format(value)}`;
  // A dotted key cannot add to a table that a deeper header has begun.
  const hasDeeperHeader = shared(known) > depth;
  const isNear = depth >= Math.min(HEADER_KEYS, path.length - 1) && !hasDeeperHeader;
  if (best && (best.table.node.type === "TOMLInlineTable" || isNear)) {
    return addPair(text, best.table, best.pair, from(best.table.keys.length));
  }
  const gap = text === "" || text.endsWith("\n\n") ? "" : text.endsWith("\n") ? "\n" : "\n\n";
  const length = shared(known) > HEADER_KEYS ? path.length - 1 : HEADER_KEYS;
  return `${text}${gap}[${spelt.slice(0, length).join(".")}]\n${from(length)}\n`;
}
