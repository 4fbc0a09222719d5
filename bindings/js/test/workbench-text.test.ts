// How the workbench writes a value into a config, in every layout that a designer may have used.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { World } from "demeanor";
import { runnerImport } from "vite";

import { PACKAGE } from "./support/common.js";

interface Module {
  setValues(text: string, settings: { path: string[]; value: unknown }[], canonical: (key: string) => string): string;
}

const { module } = await runnerImport<Module>(join(PACKAGE, "workbench/src/config/set-values.ts"));
const world = await World.create();

const CURL = "postures.fear.peak.left.curl";
const CASES: [layout: string, path: string, value: unknown, before: string, after: string][] = [
  ["an empty text", CURL, 1, "", "[postures.fear]\npeak.left.curl = 1\n"],
  ["no last line end", "faces.joy.hold", 1, "# a", "# a\n\n[faces.joy]\nhold = 1\n"],
  [
    "a value between comments",
    "faces.joy.hold",
    1,
    "[faces.joy] # a\nhold   = 0.50 # b\n",
    "[faces.joy] # a\nhold   = 1 # b\n",
  ],
  ["a duration", "faces.joy.peak_seconds", 3, 'faces.joy.peak_seconds = "2 s"', "faces.joy.peak_seconds = 3"],
  [
    "a list over lines",
    "flinch.shift",
    [0, 0.2, 0],
    "[flinch]\nshift = [\n 0.0, # a\n 0.1,\n 0,\n]",
    "[flinch]\nshift = [\n 0.0, # a\n 0.2,\n 0,\n]",
  ],
  [
    "an empty table",
    CURL,
    1,
    "[postures.fear] # a\n\n# b\n[flinch]\n",
    "[postures.fear] # a\npeak.left.curl = 1\n\n# b\n[flinch]\n",
  ],
  [
    "indentation",
    CURL,
    1,
    "[postures.fear]\n  hold = 1 # a\n\n# b\n[flinch]",
    "[postures.fear]\n  hold = 1 # a\n  peak.left.curl = 1\n\n# b\n[flinch]",
  ],
  [
    "dotted keys apart",
    CURL,
    1,
    "[postures.fear]\npeak.left.weight = 1\nhold = 1\n",
    "[postures.fear]\npeak.left.weight = 1\npeak.left.curl = 1\nhold = 1\n",
  ],
  [
    "dotted keys at the top",
    CURL,
    1,
    "postures.fear.hold = 1\n[flinch]\n",
    "postures.fear.hold = 1\npostures.fear.peak.left.curl = 1\n[flinch]\n",
  ],
  [
    "another feeling's dotted keys",
    CURL,
    1,
    "postures.joy.hold = 1\n",
    "postures.joy.hold = 1\n\n[postures.fear]\npeak.left.curl = 1\n",
  ],
  [
    "braces",
    CURL,
    1,
    "[postures.fear]\npeak.left = { weight = 1 } # a",
    "[postures.fear]\npeak.left = { weight = 1, curl = 1 } # a",
  ],
  ["empty braces", CURL, 1, "postures = { fear = {} }", "postures = { fear = { peak.left.curl = 1 } }"],
  [
    "braces for another feeling",
    CURL,
    1,
    "postures = { joy = {} }",
    "postures = { joy = {}, fear.peak.left.curl = 1 }",
  ],
  [
    "a deep header",
    CURL,
    1,
    "[postures.fear.peak.left]\nweight = 1\n",
    "[postures.fear.peak.left]\nweight = 1\ncurl = 1\n",
  ],
  [
    "a deep header beside it",
    CURL,
    1,
    "[postures.fear.peak.right]\ncurl = 0\n",
    "[postures.fear.peak.right]\ncurl = 0\n\n[postures.fear.peak.left]\ncurl = 1\n",
  ],
  [
    "a deep header under a table",
    CURL,
    1,
    "[postures.fear]\n[postures.fear.peak.right]\n",
    "[postures.fear]\n[postures.fear.peak.right]\n\n[postures.fear.peak.left]\ncurl = 1\n",
  ],
  [
    "only a deeper header",
    "postures.fear.hold",
    1,
    "[postures.fear.peak]\n",
    "[postures.fear.peak]\n\n[postures.fear]\nhold = 1\n",
  ],
  [
    "other spellings",
    "postures.happy_for.hold",
    1,
    "[Postures.'Happy For']\nHOLD = 0",
    "[Postures.'Happy For']\nHOLD = 1",
  ],
  [
    "another spelling of the section",
    "postures.joy.hold",
    1,
    "[Postures.fear]\n",
    "[Postures.fear]\n\n[Postures.joy]\nhold = 1\n",
  ],
  [
    "a header inside a text",
    "faces.joy.hold",
    1,
    'description = """\n[faces.joy]\nhold = 0"""\n',
    'description = """\n[faces.joy]\nhold = 0"""\n\n[faces.joy]\nhold = 1\n',
  ],
  ["a key at the top", "preset", "town", "# a\n[flinch]\n", 'preset = "town"\n\n# a\n[flinch]\n'],
  [
    "a JSON list",
    "flinch.shift",
    [0, 0.2, 0],
    '{ "Flinch": { "shift": [0,  0.1, 0] } }',
    '{ "Flinch": { "shift": [0,  0.2, 0] } }',
  ],
  ["JSON on one line", "faces.joy.hold", 1, '{"faces":{"fear":{}}}', '{"faces":{"fear":{},"joy": {"hold":1}}}'],
  [
    "JSON over lines",
    "flinch.jut_degrees",
    1,
    '{\n  "flinch": {\n    "shift": [0, 0, 0]\n  }\n}',
    '{\n  "flinch": {\n    "shift": [0, 0, 0],\n    "jut_degrees": 1\n  }\n}',
  ],
];

for (const [layout, path, value, before, after] of CASES) {
  test(`setting a value changes nothing else: ${layout}`, () => {
    const canonical = (key: string): string => key.toLowerCase().replace(" ", "_");
    assert.equal(module.setValues(before, [{ path: path.split("."), value }], canonical), after);
    assert.doesNotThrow(() => world.reloadConfig(after));
  });
}
