// Opening and downloading the designer's files. A file that is refused changes nothing.

import { del, get, set } from "idb-keyval";

import { decodeFile } from "./config/file.js";
import { complain, messageOf, tell } from "./notices.js";
import { goTo } from "./parts.js";
import { loadModel, ownFigure } from "./studio/model.js";
import type { Workbench } from "./workbench.js";

/** A `layer` is added to the config, and a `config` replaces it. */
export type FileKind = "model" | "config" | "layer" | "save";

const MAX_MEGABYTES: Record<FileKind, number> = { model: 100, config: 1, layer: 1, save: 32 };
const STORED_MODEL = "demeanor-model";

function kindOf({ name }: File): FileKind {
  if (/\.(toml|json)$/i.test(name)) {
    return "config";
  }
  return /\.(glb|gltf|vrm|fbx)$/i.test(name) ? "model" : "save";
}

async function read(file: File, kind: FileKind): Promise<ArrayBuffer> {
  const most = MAX_MEGABYTES[kind];
  if (file.size > most * 1e6) {
    const size = (Math.ceil(file.size / 1e5) / 10).toFixed(1);
    throw new Error(`it is ${size} MB, and the workbench opens a ${kind} of at most ${String(most)} MB`);
  }
  return file.arrayBuffer();
}

async function openModel({ studio }: Workbench, name: string, bytes: ArrayBuffer): Promise<void> {
  const model = await loadModel(name, bytes);
  studio.show(model);
  goTo("stage");
  try {
    await set(STORED_MODEL, { name, bytes });
    tell([`Opened ${name}.`, ...model.notes].join(" "));
  } catch {
    complain(`Opened ${name}, but the browser would not store it. Open it again after a reload of the page.`);
  }
}

/** Opens files by their endings, unless `kind` says what they are. Several configs are layered in the order of their names. */
export async function openFiles(bench: Workbench, files: readonly File[], kind?: FileKind): Promise<void> {
  const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const texts = sorted.filter((file) => ["config", "layer"].includes(kind ?? kindOf(file)));
  let name = "";
  try {
    const configs = [];
    for (const file of texts) {
      name = file.name;
      const config = decodeFile(name, await read(file, "config"));
      if (bench.inspector.isUnrelated(config.text)) {
        throw new Error("it has none of a config's top-level keys, such as archetypes or actions");
      }
      configs.push(config);
    }
    if (configs.length > 0) {
      await (kind === "layer" ? bench.project.addLayers(configs) : bench.project.replace(configs));
      goTo("config");
      tell(`Opened ${configs.map((config) => config.name).join(", ")}.`);
    }
    for (const file of sorted.filter((file) => !texts.includes(file))) {
      name = file.name;
      if ((kind ?? kindOf(file)) === "model") {
        await openModel(bench, name, await read(file, "model"));
      } else {
        await bench.towns.openSave(name, await read(file, "save"));
        goTo("town");
        tell(`Opened ${name}.`);
      }
    }
  } catch (error) {
    complain(`${name} was not opened: ${messageOf(error).replace(/\.$/, "")}.`);
  }
}

/** Shows the model that was open before the page was reloaded. */
export async function restoreModel({ studio }: Workbench): Promise<void> {
  const stored = await get<{ name: string; bytes: ArrayBuffer }>(STORED_MODEL).catch(() => undefined);
  try {
    if (stored) {
      studio.show(await loadModel(stored.name, stored.bytes));
    }
  } catch (error) {
    complain(`${stored?.name ?? "The model"} could not be opened again: ${messageOf(error)}.`);
  }
}

export async function closeModel({ studio }: Workbench): Promise<void> {
  await del(STORED_MODEL).catch(() => undefined);
  studio.show(ownFigure());
}

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}
