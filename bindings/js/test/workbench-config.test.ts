// The workbench's Config and Trees.

import assert from "node:assert/strict";
import { test } from "node:test";

import { readText } from "./support/common.js";
import { ADDRESS, Designer, eventually, shows } from "./support/workbench.js";

const MARKUP = "<img src=x onerror=alert(1)> & <b>bold</b>";

test("a good edit is live, a bad one lists every fault and keeps the last good world, and both outlast a reload", async (context) => {
  const designer = await Designer.open(context, `${ADDRESS}#config`);
  const { page } = designer;
  await designer.write("[actions.boo]\nemotions = { fear = 1 }\n[actions.wink]\n");
  await shows(designer.section("Check"), /No faults[^]*line 3, actions\.wink\s+this action does nothing/);

  const bad = "[actions.shout]\nemotions = { angre = 0.5 }\n\ngravity = 11\n";
  await designer.write(bad);
  for (const isReloaded of [false, true]) {
    await shows(
      designer.section("Check"),
      /2 faults[^]*line 2.*\s+unknown emotion "angre"; did you mean "anger"[^]*line 4/,
    );
    await shows(page.locator(".cm-lintRange-error"), /^emotions[^]*11$/);
    await designer.press("Boo");
    await shows(page.getByTestId("feeling"), /Terror|Fear/);
    if (!isReloaded) {
      await page.reload();
    }
  }
  await designer.section("Check").getByRole("button", { name: "line 4" }).press("Enter");
  await shows(page.locator(".cm-focused .cm-activeLine"), /^gravity = 11$/);
  assert.equal((await designer.download()).toString(), bad);
});

test("completion offers the schema's keys and values, and the config's own names", async (context) => {
  const designer = await Designer.open(context, `${ADDRESS}#config`);
  const { page } = designer;
  const tree = "[trees.nap]\nroot = { inverter = 'doze' }\ndoze = { wait = 1 }\n";
  await designer.write(tree);
  await shows(designer.section("Check"), /No faults: 1 archetype,/);
  const cases = [
    ["[arche", /^archetypes$/],
    ["[archetypes.a]\nmood.half", /^half_life_seconds\s*0\.01 to 1000000000$/],
    ["[actions.a]\nemotions = { fear = 1, grati", /^gratification[^]*gratitude/],
    ["[trees.a]\nroot = { sequence = [\n  { condition = { feeling = 'terr", /^terror$/],
    ["[[trees.a.ask.dialogue]]\nwhe", /^when$/],
    ["[archetypes.a]\ntree = na", /^nap$/],
    ["[trees.nap]\nroot = { repeat = 2, child = 'doz", /^doze$/],
    ['{ "archetypes": { "a": { "expressiv', /^expressiveness/],
  ] as const;
  for (const [text, offered] of cases) {
    await designer.write(text);
    await page.keyboard.press("Control+Space");
    await shows(page.getByRole("option").and(page.locator("li")), offered);
    await page.keyboard.press("Escape");
  }
});

test("files come back as they were, layers are merged, and a config that is replaced or refused is not lost", async (context) => {
  const designer = await Designer.open(context, `${ADDRESS}#config`);
  const { page } = designer;
  const game = `\uFEFF${readText("examples/quest/quest.toml").replace(/\r?\n/g, "\r\n")}`;
  await designer.openFile("Open…", "quest.toml", game);
  await shows(designer.section("Check"), /No faults: 5 archetypes/);
  assert.equal((await designer.download()).toString(), game);

  await designer.openFile("Add a layer…", "mod.json", '{\n"archetypes": { "captain": { "extends": "gaurd" } } }');
  await shows(designer.section("Check"), /mod\.json, line 2, archetypes\.captain\.extends[^]*did you mean "guard"/);

  assert.match(
    await designer.openFile("Open…", "wide.toml", Buffer.from("\uFEFFpreset = 'town'", "utf16le")),
    /not UTF-8/,
  );
  assert.match(await designer.drop("Cargo.toml", "[package]\nname = 'x'"), /none of a config's top-level keys/);
  assert.match(await designer.drop("vast.toml", 1_000_001), /at most 1 MB/);
  await designer.drop("other.toml", "preset = 'paper'");
  await page.reload();
  await designer.unfold("Earlier configs");
  await page.getByRole("button", { name: "quest.toml + mod.json" }).press("Enter");
  await designer.press("quest.toml");
  assert.equal((await designer.download()).toString(), game);

  const otherTab = await page.context().newPage();
  await otherTab.goto(`${ADDRESS}#config`);
  await otherTab.getByRole("textbox", { name: "Config text" }).fill("# From the other tab");
  await otherTab.close();
  await shows(designer.editor, /^# From the other tab$/);
});

test("a tree's running branch is lit, its dialogue is played, and a node leads to its text", async (context) => {
  const designer = await Designer.open(context, ADDRESS);
  const { page } = designer;
  const shop = readText("examples/shopkeeper/shopkeeper.toml").replace("What will it be?", MARKUP);
  const lit = (wanted: string[]): Promise<void> =>
    eventually(async () => {
      const names = await page
        .locator(".node[aria-current]")
        .evaluateAll((nodes) => nodes.map((node) => node.dataset.node));
      assert.deepEqual(names, wanted);
    });
  await designer.drop("shop.toml", shop);
  await designer.goTo("Trees");
  await page.getByLabel("Tasks end by themselves").press("Space");
  await designer.press("Play");
  await lit(["shop.root", "shop.day", "shop.sweep"]);

  await page.getByLabel("customer_waiting", { exact: true }).fill("1");
  await lit(["shop.root", "shop.day", "shop.serve", "shop.serve.2", "sale.root", "sale.chat"]);
  await designer.press("I have seen cleaner pigsties.");
  await shows(designer.section("Dialogue"), /Then shop elsewhere\.\s+For you, ten gold\.\s+Task: charge 10/);
  assert.ok((await page.getByRole("log").innerText()).includes(MARKUP));
  assert.ok((await page.locator('[data-node="sale.greet"]').innerText()).includes(MARKUP));
  assert.equal(await page.locator("main img:not(.cm-widgetBuffer), main b").count(), 0);

  await designer.unfold("Do an action");
  await designer.press("Threaten");
  await lit(["shop.root", "shop.day", "shop.flee", "shop.flee.3", "shop.flee.3.1"]);
  await shows(page.getByRole("log"), /charge was interrupted\s+Help! Somebody, help!/);

  await page.locator('[data-node="shop.sweep"]').click();
  await shows(page.locator(".cm-focused .cm-activeLine"), /^sweep = \{ task = "sweep" \}$/);
  await designer.press("Stop");
  await lit([]);
});
