// The package against the C header and the WebAssembly file.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import * as demeanor from "demeanor";

import { PACKAGE, readText, some } from "./support/common.js";

const wasm = readFileSync(join(PACKAGE, "dist/demeanor.wasm"));
const header = readText("include/demeanor.h").replace(/\/\/.*/g, "");
const declared = [...header.matchAll(/\b(dmn_\w+)\(/g)].map(([, name]) => some(name));
/** The functions that name an enum's members, each with its enum. The package has generated lists in their place. */
const namers = [...header.matchAll(/const char \*(dmn_\w+_name)\(Dmn(\w+) /g)].map(([, name, type]) => ({
  name: some(name),
  list: `${some(type)
    .replace(/\B[A-Z]/g, "_$&")
    .toUpperCase()}_NAMES`,
}));
/** Their forms with layers do all that these do. */
const COVERED = ["dmn_world_create", "dmn_world_reload_config"];

test("every C function is wrapped", () => {
  const files = readdirSync(join(PACKAGE, "src"), { recursive: true, encoding: "utf8" });
  const written = files.filter((file) => file.endsWith(".ts") && !file.startsWith("generated"));
  const source = written.map((file) => readFileSync(join(PACKAGE, "src", file), "utf8")).join("");
  const used = [...source.matchAll(/(?:\.c\.|")(dmn_\w+)/g)].map(([, name]) => name);
  const wrapped = new Set([...used, ...namers.map(({ name }) => name), ...COVERED]);
  assert.ok(declared.length > 200);
  assert.deepEqual(
    declared.filter((name) => !wrapped.has(name)),
    [],
  );
});

test("the members of each enum have the names that the library gives them", async () => {
  const { exports } = (await WebAssembly.instantiate(wasm)).instance;
  const memory = Buffer.from((exports.memory as WebAssembly.Memory).buffer);
  assert.ok(namers.length > 20);
  for (const { name, list } of namers) {
    const members = (demeanor as Record<string, unknown>)[list] as readonly string[];
    const nameOf = (_: unknown, value: number): string => {
      const at = (exports[name] as (value: number) => number)(value);
      return memory.toString("utf8", at, memory.indexOf(0, at));
    };
    assert.deepEqual(members, members.map(nameOf), list);
  }
});

test("the WebAssembly file imports nothing, and exports only three functions beside the C interface", async () => {
  const module = await WebAssembly.compile(wasm);
  const functions = WebAssembly.Module.exports(module).filter(({ kind }) => kind === "function");
  const extra = ["demeanor_allocate", "demeanor_free", "demeanor_set_entropy"];
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  assert.deepEqual(functions.map(({ name }) => name).sort(), [...extra, ...declared].sort());
});

test("the WebAssembly file uses vector instructions", () => {
  const f32x4Multiply = "\xfd\xe6\x01";
  assert.ok(wasm.toString("latin1").split(f32x4Multiply).length > 500);
});

test("the WebAssembly file is at most 700 KB gzipped", (context) => {
  const size = gzipSync(wasm).length;
  context.diagnostic(`${String(wasm.length)} bytes, and ${String(size)} gzipped`);
  assert.ok(size <= 700_000);
});

test("the lock file names no registry", () => {
  assert.doesNotMatch(readText("bindings/js/package-lock.json"), /"resolved"/);
});
