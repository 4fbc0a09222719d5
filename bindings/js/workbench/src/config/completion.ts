// Completion in the editor: keys and values from the config's schema, and the names that the config defines.

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";

import schemaJson from "../../../../../schema/config.schema.json";
import type { Outline } from "../inspector.js";
import { cursorAt, type Path } from "./cursor.js";
import { isJson } from "./file.js";
import type { Canonical } from "./set-toml.js";

interface Schema {
  $ref?: string;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  type?: string;
  description?: string;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  items?: Schema;
}

const ROOT = schemaJson as unknown as Schema & { definitions: Record<string, Schema> };

/** A schema, and all that it refers to or offers as alternatives. */
function expand(schema: Schema): Schema[] {
  const referred = schema.$ref === undefined ? undefined : ROOT.definitions[schema.$ref.split("/").at(-1) ?? ""];
  const inner = [referred, schema.allOf, schema.anyOf, schema.oneOf].flatMap((part) => part ?? []);
  return [schema, ...inner.flatMap(expand)];
}

function schemasAt(path: Path): Schema[] {
  const inside = (schema: Schema, step: string | number): Schema[] => {
    const { properties = {}, additionalProperties: others, items } = schema;
    const next = typeof step === "number" ? items : Object.hasOwn(properties, step) ? properties[step] : others;
    // A header such as [a.b.c] passes through the list a.b without saying so.
    const inItems = items && typeof step === "string" ? expand(items).flatMap((item) => inside(item, step)) : [];
    return [...(typeof next === "object" ? expand(next) : []), ...inItems];
  };
  return path.reduce(
    (schemas, step) => [...new Set(schemas.flatMap((schema) => inside(schema, step)))],
    [ROOT as Schema],
  );
}

/** The names that the config defines, and that belong under this path as keys or as values. */
function definedNames(outline: Outline, path: Path): { keys: string[]; values: string[] } {
  const { actions, conditions, factions } = outline;
  const [archetypes, trees] = [outline.archetypes, outline.trees].map((list) => list.map(({ name }) => name));
  const nodes = outline.nodes
    .map(({ name }) => name.split("."))
    .filter((parts) => parts.length === 2 && parts[0] === path[1]);
  const key = String(path.findLast((step) => typeof step === "string"));
  const keys = {
    archetypes,
    actions,
    conditions,
    factions,
    trees,
    tastes: actions,
    values: actions,
    forgives: actions,
    likes: factions,
    standings: factions,
  };
  const values = {
    action: actions,
    faction: factions,
    partner_faction: factions,
    tree: trees,
    subtree: trees,
    push: trees,
    extends: path[0] === "factions" ? factions : archetypes,
  };
  const takesNode = schemasAt(path).some(({ $ref }) => $ref?.endsWith("/node")) && path.length > 3;
  return {
    keys: new Map(Object.entries(keys)).get(key) ?? [],
    values: takesNode ? nodes.flatMap(([, name]) => name ?? []) : (new Map(Object.entries(values)).get(key) ?? []),
  };
}

function keyOption(label: string, schema: Schema): Completion {
  const forms = expand(schema);
  const range = forms.find(({ minimum }) => minimum !== undefined);
  const usual = schema.default === undefined ? "" : ` By default ${JSON.stringify(schema.default)}.`;
  const info = (forms.find(({ description }) => description)?.description ?? "") + usual;
  const detail = range ? `${String(range.minimum)} to ${String(range.maximum ?? "any")}` : "";
  return { label, detail, ...(info && { info }) };
}

export function complete(context: CompletionContext, outline: Outline, canonical: Canonical): CompletionResult | null {
  const text = context.state.doc.toString();
  const word = context.matchBefore(/["']?[\p{L}\p{N}_]*/u);
  const cursor = word && cursorAt(text, isJson(text) ? context.pos : word.from);
  if (!word || !cursor || (word.text === "" && !context.explicit && text[word.from - 1] !== ".")) {
    return null;
  }
  const path = cursor.path.map((step) => (typeof step === "string" ? canonical(step) : step));
  const [schemas, names, isQuoted] = [schemasAt(path), definedNames(outline, path), /^["']/.test(word.text)];
  const named = (label: string, needsQuotes: boolean): Completion => ({
    label,
    apply: needsQuotes && !isQuoted ? JSON.stringify(label) : label,
  });

  let options: Completion[];
  if (cursor.at === "value") {
    const allowed = schemas
      .flatMap((schema) => [...(schema.enum ?? []), schema.const])
      .filter((value) => typeof value === "string");
    const flags = schemas.some(({ type }) => type === "boolean") && !isQuoted ? ["true", "false"] : [];
    options = [
      ...[...allowed, ...names.values].map((label) => named(label, true)),
      ...flags.map((label) => named(label, false)),
    ];
  } else {
    const described = schemas
      .flatMap(({ properties = {} }) => Object.entries(properties))
      .filter(([key]) => key !== "$schema");
    const listed = schemas
      .flatMap(({ propertyNames }) => (propertyNames ? expand(propertyNames) : []))
      .flatMap((schema) => schema.enum ?? []);
    options = [
      ...[...listed.map(String), ...names.keys].map((label) => named(label, isJson(text) || /[^\w-]/.test(label))),
      ...described.map(([key, schema]) => ({ ...keyOption(key, schema), ...named(key, isJson(text)) })),
    ];
  }
  const distinct = [...new Map(options.map((option) => [option.label, option])).values()];
  return { from: word.from + Number(isQuoted), options: distinct, validFor: /^[\p{L}\p{N}_]*$/u };
}
