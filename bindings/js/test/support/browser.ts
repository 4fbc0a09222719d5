import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { type Browser, chromium } from "playwright-core";

import { some } from "./common.js";

/**
 * Starts the browser that `DEMEANOR_CHROMIUM` names, or else the `chromium` on the path.
 * It draws WebGL in software, so it needs no graphics card.
 */
export function launchChromium(): Promise<Browser> {
  const candidates = some(process.env.PATH)
    .split(delimiter)
    .map((folder) => join(folder, "chromium"));
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];
  return chromium.launch({
    executablePath: process.env.DEMEANOR_CHROMIUM ?? some(candidates.find((path) => existsSync(path))),
    args,
  });
}
