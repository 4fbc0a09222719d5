// Keeps the designer's config in the browser, so that it outlasts a reload of the page.

import { get, update } from "idb-keyval";

import type { ConfigFile } from "./file.js";

export interface Stored {
  files: ConfigFile[];
  /** The last version with no fault, while `files` has one. */
  lastGood?: ConfigFile[] | undefined;
}

/** A config that another took the place of. */
export interface Earlier {
  files: ConfigFile[];
  time: number;
}

const [PRESENT, EARLIER] = ["demeanor-config", "demeanor-earlier-configs"];
const MAX_EARLIER = 20;

function isFiles(value: unknown): boolean {
  const isFile = (file: Partial<ConfigFile> | null): boolean =>
    typeof file?.name === "string" && typeof file.text === "string";
  return Array.isArray(value) && value.length > 0 && value.every(isFile);
}

export function loadConfig(): Stored | null {
  try {
    const stored = JSON.parse(localStorage.getItem(PRESENT) ?? "{}") as Stored;
    return isFiles(stored.files) && isFiles(stored.lastGood ?? stored.files) ? stored : null;
  } catch {
    return null;
  }
}

/** Returns false if the browser refuses. This storage is written at once, so closing the page loses no keystroke. */
export function storeConfig(stored: Stored): boolean {
  try {
    localStorage.setItem(PRESENT, JSON.stringify(stored));
    return true;
  } catch {
    return false;
  }
}

/** Reports edits in the workbench's other tabs, which this tab's next edit would otherwise overwrite. */
export function watchOtherTabs(onChange: (stored: Stored) => void): void {
  addEventListener("storage", ({ key }) => {
    const stored = key === PRESENT && loadConfig();
    if (stored) {
      onChange(stored);
    }
  });
}

/** Newest first. */
export async function loadEarlier(): Promise<Earlier[]> {
  return (await get<Earlier[]>(EARLIER)) ?? [];
}

export async function storeEarlier(files: ConfigFile[]): Promise<void> {
  const isOther = (earlier: Earlier): boolean => JSON.stringify(earlier.files) !== JSON.stringify(files);
  await update<Earlier[]>(EARLIER, (list = []) =>
    [{ files, time: Date.now() }, ...list.filter(isOther)].slice(0, MAX_EARLIER),
  );
}
