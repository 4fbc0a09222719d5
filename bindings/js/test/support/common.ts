import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import type { Status, Vec3, World } from "demeanor";

export const PACKAGE = fileURLToPath(new URL("../..", import.meta.url));
export const REPOSITORY = join(PACKAGE, "../..");
export const PLAYER = 1000;

export function readText(pathInRepository: string): string {
  return readFileSync(join(REPOSITORY, pathInRepository), "utf8");
}

/** The path of a file that the suite has built. */
export function built(
  variable: "DEMEANOR_ARCHIVE" | "DEMEANOR_STATE_HASH" | "DEMEANOR_TWIN" | "DEMEANOR_WORKBENCH",
): string {
  return process.env[variable] ?? assert.fail(`${variable} is not set; run \`cargo xtask test js\``);
}

/** Runs a program, and returns the lines that it printed. */
export function run(program: string, parameters: readonly string[], cwd = REPOSITORY): string[] {
  return execFileSync(program, parameters, { cwd, encoding: "utf8" }).trimEnd().split("\n");
}

/** A new folder outside the checkout, which is removed when the process ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "demeanor-"));
  process.on("exit", () => {
    rmSync(folder, { recursive: true });
  });
  return folder;
}

export function vec(x: number, y: number, z: number): Vec3 {
  return { x, y, z };
}

export function play(world: World, seconds: number): void {
  for (let frame = 0; frame < 60 * seconds; frame++) {
    world.step(1 / 60);
  }
}

export function some<T>(value: T | null | undefined): T {
  return value ?? assert.fail("a value is missing");
}

export function assertNear(actual: number | undefined, expected: number, tolerance = 1e-5): void {
  assert.ok(Math.abs(some(actual) - expected) <= tolerance, `${String(actual)} is not near ${String(expected)}`);
}

export function assertRefused(call: () => unknown, status: Status, message = /./): void {
  assert.throws(call, { name: "DemeanorError", status, message });
}
