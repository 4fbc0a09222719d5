// The workbench's Town.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { World } from "demeanor";

import { PLAYER, REPOSITORY, some, vec } from "./support/common.js";
import { ADDRESS, Designer, eventually, shows } from "./support/workbench.js";

const OPEN = "Open a save…";

test("a masked theft is told through the town, blamed once unmasked, and fades over a week", async (context) => {
  const designer = await Designer.open(context, `${ADDRESS}#town`);
  const { page } = designer;
  const liking = async (): Promise<number> =>
    Number(await page.getByRole("meter", { name: "Liking" }).getAttribute("aria-valuenow"));
  await page.getByLabel("In a mask").check();
  await designer.press("Commit");
  await designer.press("Run a day");
  await shows(page.getByTestId("rumour"), /^48 of 48 remember it\. 1?\d saw it, and [34]\d heard of it/);
  await designer.press("Pause");

  // Tom works in the fields, out of sight of the market.
  await designer.section("People").getByRole("button", { name: /^Tom / }).press("Enter");
  await shows(designer.section("Person"), /Tom has heard that the masked figure stole from Mara[^]*Heard it from \w+/);
  await page.getByLabel("Attitudes toward").selectOption("the stranger");
  await shows(designer.section("Toward the stranger"), /Neutral/);
  await designer.press("Unmask the doer");
  await shows(designer.section("Toward the stranger"), /Cold/);

  const [fresh, day] = [await liking(), Number(/\d+/.exec(await page.getByTestId("clock").innerText()))];
  await designer.press("Run a week");
  await shows(page.locator("[aria-busy=false]"), new RegExp(`^Day ${String(day + 7)},`));
  await eventually(async () => {
    const faded = await liking();
    assert.ok(fresh < faded && faded < 0);
  });

  const world = await World.create('preset = "town"');
  world.load(await designer.download("Download its save"));
  assert.equal(some(world.findNpc(2)).getAttitude(PLAYER).toFixed(2), (await liking()).toFixed(2));
});

test("a config with no senses is offered the town's preset", async (context) => {
  const designer = await Designer.open(context, `${ADDRESS}#town`);
  await designer.drop("plain.toml", "#:schema x.json\n[factions.watch]\n");
  await designer.goTo("Town");
  await designer.press("Use the preset “town”");
  await designer.button("Use the preset “town”").waitFor({ state: "detached" });
  await designer.goTo("Config");
  assert.equal((await designer.download()).toString(), '#:schema x.json\npreset = "town"\n\n[factions.watch]\n');
});

test("a game's save is looked into, and a bad one gets its reason and leaves the last", async (context) => {
  const name = "<b>Ann</b>";
  const world = await World.create("archetypes.smith = {}");
  const ann = world.createNpc(2n ** 60n, "smith");
  world.createNpc().setBody({ position: vec(5, 1.6, 0) });
  world.setActorName(ann.id, name);
  world.setActorName(PLAYER, "Rook");
  ann.feedAction("steal_money", { actor: PLAYER });
  const save = world.save();

  const designer = await Designer.open(context, `${ADDRESS}#town`);
  const { page } = designer;
  await designer.openFile(OPEN, "slot.save", save);
  await shows(designer.section("Save"), /slot\.save holds 2 NPCs[^]*archetype "smith" is gone/);
  await shows(designer.section("Memories"), /Steal money, by Rook, to <b>Ann<\/b>/);
  const shown = await page.getByRole("meter", { name: "Liking" }).getAttribute("aria-valuenow");
  assert.equal(Number(shown), Number(ann.getAttitude(PLAYER).toFixed(2)));

  assert.match(
    await designer.openFile(OPEN, "cut.save", save.slice(0, -9)),
    /^cut\.save was not opened: .*(cut short|damaged)/,
  );
  assert.match(
    await designer.openFile(
      OPEN,
      "flipped.save",
      save.map((byte, at) => (at === 60 ? byte ^ 1 : byte)),
    ),
    /checksum/,
  );
  assert.match(await designer.drop("letter.txt", "Dear Ann,"), /it is no model, config or save/);
  assert.match(await designer.drop("vast.save", 32_000_001), /at most 32 MB/);
  await shows(designer.section("Save"), /slot\.save holds 2 NPCs/);

  // The game's config arrives after its save.
  await designer.drop("game.toml", "archetypes.smith = {}");
  await designer.goTo("Town");
  await shows(designer.section("Person"), /Smith/);

  await designer.openFile(OPEN, "ann.save", ann.save());
  await shows(designer.section("Save"), /ann\.save holds 1 NPC\./);
  await designer.openFile(OPEN, "old.save", readFileSync(join(REPOSITORY, "tests/data/village-v1.save")));
  await designer.unfold("The saved record");
  await shows(page.locator("pre"), /"personality"/);
});
