// The state that the five parts share.

import wasmUrl from "../build/workbench.wasm?url";
import { Editor } from "./config/editor.js";
import { Project } from "./config/project.js";
import { Inspector } from "./inspector.js";
import { restoreModel } from "./open.js";
import { Studio } from "./studio/studio.js";
import { TownRunner } from "./town/runner.js";
import { TreePlayer } from "./trees/player.js";
import { Tuner } from "./tune/tuner.js";

export interface Workbench {
  inspector: Inspector;
  project: Project;
  editor: Editor;
  studio: Studio;
  tuner: Tuner;
  player: TreePlayer;
  towns: TownRunner;
}

export async function startWorkbench(): Promise<Workbench> {
  // The address is a data URL, so nothing is requested.
  const wasm = await WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer());
  const inspector = new Inspector(wasm);
  const project = new Project(inspector);
  const studio = await Studio.create(wasm, project);
  const bench = {
    inspector,
    project,
    studio,
    editor: new Editor(project, inspector),
    tuner: new Tuner(project, inspector, studio),
    player: new TreePlayer(studio),
    towns: await TownRunner.create(wasm, project, inspector),
  };
  await restoreModel(bench);
  return bench;
}
