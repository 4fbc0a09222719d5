// The workbench as a whole, its Stage and its Tune.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { figureGlb } from "./support/glb.js";
import { ADDRESS, Designer, eventually, FOLDER, shows } from "./support/workbench.js";

const OPEN = "Open a model…";

test("the archive has the notices of the crates and the libraries in it", () => {
  const read = (name: string): string => readFileSync(join(FOLDER, name), "utf8");
  assert.match(read("THIRD-PARTY-NOTICES.md"), /serde_json/);
  assert.match(read("LICENSE-MIT"), /Permission is hereby granted/);
  const entries = read("JAVASCRIPT-NOTICES.md")
    .split(/^## (?=\S+ - \d)/m)
    .slice(1);
  for (const name of ["three", "@pixiv/three-vrm", "preact", "@codemirror/view", "uplot", "d3-hierarchy"]) {
    assert.ok(
      entries.some((entry) => entry.startsWith(`${name} - `)),
      name,
    );
  }
  for (const entry of entries) {
    assert.match(
      entry,
      /^.*\((MIT|ISC|Apache-2\.0)\)\n[^]*(Copyright|License)/,
      "a licence that a notice may not meet, or one with no text",
    );
  }
  assert.match(read("JAVASCRIPT-NOTICES.md"), /meshoptimizer[^]*fflate/);
});

test("from a folder on disk, it opens on our figure, who cowers when frightened, and says why", async (context) => {
  const designer = await Designer.open(context, pathToFileURL(join(FOLDER, "index.html")).href);
  const { page } = designer;
  await shows(page.getByTestId("found"), /Our figure\s+Humanoid: 20 of 23 roles found, 41 of 41 shapes/);
  await designer.press("Start afresh");
  await shows(page.getByTestId("feeling"), /^Neutral/);
  const standing = await designer.drawnHeight();
  assert.ok(standing > 0.6, "no figure is drawn");

  await designer.unfold("Personality");
  await page.getByLabel("Neuroticism").fill("1");
  await designer.unfold("Do an action");
  await designer.press("Scare");
  await eventually(async () => {
    assert.ok((await designer.drawnHeight()) < standing - 0.03);
  });
  await shows(designer.section("Why"), /scare by the player: fear[^]*scaled by personality 1\.\d+[^]*→ terror/);
  await shows(designer.section("Mood"), /Anxious/);
  assert.match((await page.locator(".cube").getAttribute("aria-label")) ?? "", /serotonin 0\.[0-3]/);
});

test("a model and a VRM are read, can be corrected, and outlast a reload", async (context) => {
  const designer = await Designer.open(context, ADDRESS);
  const { page } = designer;
  assert.equal(await designer.openFile(OPEN, "hero.vrm", figureGlb("vrm")), "Opened hero.vrm.");
  await shows(page.getByTestId("found"), /hero\.vrm\s+Humanoid: 22 of 23 roles found, 4 of 16 shapes/);

  await designer.openFile(OPEN, "hero.glb", figureGlb("gltf"));
  await page.getByLabel("Clip").selectOption("animation_0");
  await designer.unfold("Full report");
  await shows(page.locator("pre"), /lip_corner_puller \(left\): mouthSmileLeft[^]*not used: viseme_aa/);
  await designer.unfold("Bones");
  assert.equal(await page.getByLabel("Neck", { exact: true }).inputValue(), "Neck");
  await page.getByLabel("Neck", { exact: true }).selectOption("(none)");
  await shows(page.locator("pre"), /"neck": null[^]*No neck was found/);
  assert.equal(await page.getByLabel("Clip").inputValue(), "0");

  await page.reload();
  await shows(page.getByTestId("found"), /^hero\.glb/);
  await designer.press("Back to our figure");
  await shows(page.getByTestId("found"), /^Our figure/);
});

test("a bad model gets its reason and leaves the last one, and no link is followed", async (context) => {
  const designer = await Designer.open(context, ADDRESS);
  const pictured = {
    images: [{ uri: `${ADDRESS}skin.png` }],
    textures: [{ source: 0 }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, JOINTS_0: 1, WEIGHTS_0: 2 }, material: 0 }] }],
  };
  assert.match(
    await designer.openFile(OPEN, "linked.glb", figureGlb("gltf", pictured)),
    /^Opened.*1 outside picture.*follows no links/,
  );

  const statue = {
    nodes: [{ mesh: 0 }],
    scenes: [{ nodes: [0] }],
    skins: [],
    animations: [],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
  };
  const refusals = [
    ["notes.glb", "Buy milk.", /it is no model/],
    ["empty.glb", "", /it is no model/],
    ["cut.glb", figureGlb("gltf").slice(0, 20_000), /it is damaged/],
    ["statue.glb", figureGlb("gltf", statue), /it has no skeleton/],
    ["parts.glb", figureGlb("gltf", { buffers: [{ uri: "parts.bin", byteLength: 8 }] }), /in another file/],
    ["draco.glb", figureGlb("gltf", { extensionsRequired: ["KHR_draco_mesh_compression"] }), /compressed with Draco/],
  ] as const;
  for (const [name, content, reason] of refusals) {
    assert.match(await designer.openFile(OPEN, name, content), reason);
  }
  assert.match(await designer.drop("huge.glb", 100_000_001), /it is 100\.1 MB, .* at most 100 MB/);
  await shows(designer.page.getByTestId("found"), /^linked\.glb/);
  await designer.page.reload();
  await shows(designer.page.getByTestId("found"), /^linked\.glb/);
});

test("Tune shows a slider's value at once, and writes it into the designer's own text", async (context) => {
  const designer = await Designer.open(context, ADDRESS);
  const { page } = designer;
  const text = (up: string, rest: string): string =>
    `\uFEFF# Mine.\r\n[Postures.Pride]  # tall\r\nshift = [ 0.0, ${up},  0 ] # on tiptoe\r\n${rest}`;
  await designer.drop("mine.toml", text("0.01", ""));
  await designer.goTo("Tune");
  await page.getByLabel("Feeling").selectOption("pride");
  assert.equal(await page.getByLabel("Shift up").inputValue(), "0.01");
  let tall = 0;
  await eventually(async () => {
    tall = await designer.drawnHeight();
    assert.ok(tall > 0.73);
  });
  await page.getByLabel("Shift up").fill("-0.5");
  await eventually(async () => {
    assert.ok((await designer.drawnHeight()) < tall - 0.08);
  });

  // The units of a face replace the preset's, so one that changes must bring the others with it.
  await page.getByLabel("Feeling").selectOption("sadness");
  await designer.press("Face");
  await page.getByLabel("units Chin raiser").press("ArrowRight");
  const units =
    "inner_brow_raiser = 0.9,brow_lowerer = 0.85,cheek_raiser = 0.35,eyes_closed = 0.14,lip_corner_depressor = 0.95,chin_raiser = 0.46";
  const face = `\r\n[faces.sadness]\r\n${units
    .split(",")
    .map((unit) => `units.${unit}\r\n`)
    .join("")}`;
  assert.equal((await designer.download()).toString(), text("-0.5", face));

  await designer.write("[postures");
  await shows(designer.section("What to tune"), /has a fault/);
  assert.ok(await page.getByLabel("units Chin raiser").isDisabled());
});

test("at a phone's width no part is wider than the screen, and Tab reaches every control, which has a name", async (context) => {
  const designer = await Designer.open(context, ADDRESS, { width: 360, height: 640 });
  const { page } = designer;
  for (const part of ["Stage", "Tune", "Config", "Trees", "Town"]) {
    await designer.goTo(part);
    await page.locator(`main.${part.toLowerCase()}`).waitFor();
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360, part);
    assert.doesNotMatch(
      await page.getByRole("main").ariaSnapshot(),
      /- (button|slider|combobox|checkbox|textbox|searchbox)(?! ")/,
    );

    const controls = await page.evaluate(() => {
      const all = [
        ...document.querySelectorAll<HTMLElement>("main :is(button, select, input, summary, [role=textbox])"),
      ];
      const usable = all.filter((control) => control.checkVisibility() && !control.matches(":disabled"));
      for (const control of usable) {
        control.dataset.unvisited = "";
        control.addEventListener("focus", () => delete control.dataset.unvisited);
      }
      return usable.length;
    });
    assert.ok(controls > 10, part);
    // The header and the panes that scroll take a few presses too.
    for (let press = 0; press < controls + 12; press++) {
      await page.keyboard.press("Tab");
    }
    assert.deepEqual(await page.locator("[data-unvisited]").allInnerTexts(), [], part);
  }
});
