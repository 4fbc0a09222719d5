// Unpacks the workbench's archive outside the checkout, and drives it in Chromium as a designer would.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, type TestContext } from "node:test";
import { setTimeout } from "node:timers/promises";

import type { Locator, Page } from "playwright-core";
import { preview } from "vite";

import { launchChromium } from "./browser.js";
import { built, run, some, temporaryFolder } from "./common.js";

/** Only a test that fails waits this long. */
const PATIENCE_MILLISECONDS = 120_000;
const OWN_FILES = /^(data:|blob:)|\/(index\.html|workbench\.js|workbench\.css)?(#\w+)?$/;

const unpacked = temporaryFolder();
run("unzip", ["-q", built("DEMEANOR_WORKBENCH"), "-d", unpacked]);
export const FOLDER = join(unpacked, some(readdirSync(unpacked)[0]));

const host = await preview({
  configFile: false,
  root: unpacked,
  base: "/some/folder/",
  build: { outDir: FOLDER },
  preview: { host: "127.0.0.1", port: 0 },
});
export const ADDRESS = some(host.resolvedUrls?.local[0]);
const browser = await launchChromium();
after(() => Promise.all([browser.close(), host.close()]));

/** Runs an assertion again and again, until it passes. */
export async function eventually(assertion: () => Promise<void>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    try {
      await assertion();
      return;
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
    }
    await setTimeout(100);
  }
}

export function shows(locator: Locator, text: RegExp): Promise<void> {
  return eventually(async () => {
    assert.match((await locator.allInnerTexts()).join("\n"), text);
  });
}

export class Designer {
  readonly page: Page;

  private constructor(page: Page) {
    this.page = page;
  }

  /** Opens the page in a new profile. The test fails if the page throws, or asks for anything but its own files. */
  static async open(test: TestContext, address: string, viewport = { width: 1000, height: 560 }): Promise<Designer> {
    const context = await browser.newContext({ viewport, reducedMotion: "reduce" });
    const faults: string[] = [];
    context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => OWN_FILES.test(request.url()) || faults.push(`asked for ${request.url()}`));
    context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    const designer = new Designer(await context.newPage());
    await designer.page.goto(address);
    await designer.page.getByRole("main").waitFor();
    return designer;
  }

  get editor(): Locator {
    return this.page.getByRole("textbox", { name: "Config text" });
  }

  get notice(): Locator {
    return this.page.locator(".notice p");
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  section(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  /** Presses a button by keyboard. A click would first wait for several frames, which are slow in software. */
  press(name: string): Promise<void> {
    return this.button(name).press("Enter");
  }

  goTo(part: string): Promise<void> {
    return this.page.getByRole("link", { name: part, exact: true }).press("Enter");
  }

  unfold(name: string): Promise<void> {
    return this.page.locator("summary", { hasText: name }).press("Enter");
  }

  /** Opens a file through the button with this label, and waits for the notice that names the file. */
  async openFile(label: string, name: string, content: string | ArrayBuffer | Uint8Array): Promise<string> {
    const buffer = typeof content === "string" ? Buffer.from(content) : Buffer.from(new Uint8Array(content));
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(label).click();
    await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
    return this.#noticeOf(name);
  }

  /** Drops a file on the page. A number makes a file of that many zeros. */
  async drop(name: string, content: string | number): Promise<string> {
    await this.page.locator(".app").evaluate(
      (app, file) => {
        const dataTransfer = new DataTransfer();
        const part = typeof file.content === "number" ? new Uint8Array(file.content) : file.content;
        dataTransfer.items.add(new File([part], file.name));
        app.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      { name, content },
    );
    return this.#noticeOf(name);
  }

  async #noticeOf(name: string): Promise<string> {
    const text = await this.notice.filter({ hasText: name }).innerText();
    await this.press("Dismiss");
    return text;
  }

  async download(label = "Download"): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(label)]);
    return readFileSync(await download.path());
  }

  /** Replaces all the editor's text, as a paste does. */
  async write(text: string): Promise<void> {
    await this.editor.press("ControlOrMeta+A");
    await this.page.keyboard.insertText(text);
  }

  /** How high the drawn character reaches, as a share of the view. The right of the view, with the source, is left out. */
  drawnHeight(): Promise<number> {
    return this.page.locator(".canvas canvas").evaluate(async (view: HTMLCanvasElement) => {
      // A WebGL canvas can be read only in the frame in which it was drawn.
      await new Promise(requestAnimationFrame);
      const pen = new OffscreenCanvas(Math.round(0.6 * view.width), view.height).getContext("2d");
      pen?.drawImage(view, 0, 0);
      const pixels = pen?.getImageData(0, 0, pen.canvas.width, view.height).data ?? [];
      const first = pixels.findIndex((value, index) => index % 4 === 3 && value > 0);
      return first < 0 ? 0 : 1 - first / pixels.length;
    });
  }
}
