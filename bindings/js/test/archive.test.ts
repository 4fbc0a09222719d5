// Installs the packed archive outside the checkout, and runs the samples of the manual there.

import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import type { Browser } from "playwright-core";
import { build, createServer, preview } from "vite";

import { launchChromium } from "./support/browser.js";
import { built, PACKAGE, readText, run, some, temporaryFolder } from "./support/common.js";
import { figureGlb } from "./support/glb.js";

/** Each fenced block of the manual's page and of the package's README, with the block after it. */
const blocks = ["docs/javascript.md", "bindings/js/README.md"]
  .flatMap((page) => [...readText(page).matchAll(/^```(.+)\n([^]*?)^```/gm)])
  .map(([, language, text], index, all) => ({ language, text: some(text), next: all[index + 1] }));

const game = temporaryFolder();
writeFileSync(join(game, "package.json"), '{ "type": "module" }');
run("npm", ["install", "--offline", "--no-audit", "--no-fund", built("DEMEANOR_ARCHIVE")], game);

test("the archive holds the licences, and needs no other package", () => {
  for (const name of ["LICENSE-MIT", "LICENSE-APACHE", "THIRD-PARTY-NOTICES.md", "RUST-COPYRIGHT.html", "README.md"]) {
    assert.ok(existsSync(join(game, "node_modules/demeanor", name)), name);
  }
  assert.ok(!existsSync(join(game, "node_modules/three")));
});

test("each sample for Node prints what the manual says, and passes tsc against the declarations", () => {
  const samples = blocks.filter(({ language }) => language === "js");
  assert.ok(samples.length > 3);
  const files = samples.map(({ text, next }, index) => {
    const file = `sample-${String(index)}.js`;
    writeFileSync(join(game, file), text);
    assert.deepEqual([next?.[1], next?.[2]], ["text", `${run(process.execPath, [file], game).join("\n")}\n`]);
    return file;
  });
  const tsc = join(PACKAGE, "node_modules/typescript/bin/tsc");
  const options = "--noEmit --strict --checkJs --module nodenext --target es2022".split(" ");
  run(process.execPath, [tsc, ...options, ...files], game);
});

/** Added to the sample, to report once the character has acted and been drawn. */
const REPORT = `
const reporter = setInterval(async () => {
  if (world.time > 1.5) {
    clearInterval(reporter);
    renderer.setAnimationLoop(null);
    // More than a browser has room for at once, so each must let go of its memory.
    for (const disposed = []; disposed.length < 200; disposed.at(-1).dispose()) {
      disposed.push(await World.create());
      disposed.at(-1).createNpc();
    }
    const { y } = acting.getBone("head").getWorldPosition(new THREE.Vector3());
    const [{ label }, { triangles }] = [acting.npc.feeling, renderer.info.render];
    console.log(JSON.stringify({ label, headHeight: y, triangles }));
  }
}, 50);`;

async function assertActsAt(browser: Browser, url: string | undefined): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
  try {
    const failed = new Promise<never>((_, reject) => page.on("pageerror", reject));
    const reported = page.waitForEvent("console", {
      predicate: (line) => line.text().startsWith("{"),
      timeout: 120_000,
    });
    const [line] = await Promise.race([failed, Promise.all([reported, page.goto(some(url), { timeout: 0 })])]);
    const { label, headHeight, triangles } = JSON.parse(line.text()) as Record<string, unknown>;
    assert.match(String(label), /fear|terror/);
    assert.ok(Number(headHeight) < 1.5, "the figure, whose head rests at 1.58, does not cower");
    assert.ok(Number(triangles) > 0);
  } finally {
    await page.close();
  }
}

test("the three.js sample acts in Chromium, from Vite's server and from its build in a subfolder", async (context) => {
  const samples = blocks.filter(({ language }) => language === "js browser");
  assert.equal(samples.length, 1);
  cpSync(join(PACKAGE, "node_modules/three"), join(game, "node_modules/three"), { recursive: true });
  mkdirSync(join(game, "public"));
  writeFileSync(join(game, "public/character.glb"), new Uint8Array(figureGlb("gltf")));
  writeFileSync(join(game, "main.js"), some(samples[0]).text + REPORT);
  writeFileSync(join(game, "index.html"), '<!doctype html><body><script type="module" src="./main.js"></script>');
  const [common, local] = [{ root: game, logLevel: "error" } as const, { host: "127.0.0.1", port: 0 }];
  const browser = await launchChromium();
  context.after(() => browser.close());

  const server = await (await createServer({ ...common, server: local })).listen();
  await assertActsAt(browser, server.resolvedUrls?.local[0]).finally(() => server.close());

  await build({ ...common, base: "./" });
  const host = await preview({ ...common, base: "/some/folder/", preview: local });
  await assertActsAt(browser, host.resolvedUrls?.local[0]).finally(() => host.close());
});
