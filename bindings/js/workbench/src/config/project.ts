// The designer's config: its files as they are typed, their faults, and the last version that had none.

import { batch, type Signal, signal } from "@preact/signals";

import type { Check, Inspector, Outline } from "../inspector.js";
import { attempt } from "../notices.js";
import starterText from "../starter.toml?raw";
import type { ConfigFile } from "./file.js";
import { setValues, type Setting } from "./set-values.js";
import {
  type Earlier,
  loadConfig,
  loadEarlier,
  type Stored,
  storeConfig,
  storeEarlier,
  watchOtherTabs,
} from "./storage.js";

export const STARTER: ConfigFile[] = [
  { name: "config.toml", text: starterText.replaceAll("\r\n", "\n"), hasByteOrderMark: false, lineEnd: "\n" },
];
const TYPING_PAUSE_MILLISECONDS = 300;

export class Project {
  /** The config's layers. There is always at least one. */
  readonly files: Signal<ConfigFile[]>;
  /** The position of the file that the editor shows. */
  readonly shown = signal(0);
  readonly check = signal<Check>({ faults: [] });
  /** What the worlds run. */
  readonly good: Signal<{ files: ConfigFile[]; outline: Outline }>;
  readonly earlier = signal<Earlier[]>([]);
  /** False while the browser refuses to keep the config. */
  readonly isStored = signal(true);
  readonly #inspector: Inspector;
  #pendingCheck: ReturnType<typeof setTimeout> | undefined;

  constructor(inspector: Inspector) {
    const { faults, outline } = inspector.check(STARTER);
    if (!outline) {
      throw new Error(`the starting config has a fault: ${JSON.stringify(faults)}`);
    }
    this.#inspector = inspector;
    this.files = signal(STARTER);
    this.good = signal({ files: STARTER, outline });
    this.#adopt(loadConfig() ?? { files: STARTER });
    watchOtherTabs((stored) => {
      this.#adopt(stored);
    });
    loadEarlier().then(
      (earlier) => (this.earlier.value = earlier),
      () => undefined,
    );
  }

  /** Takes the text of one file as it is typed. It is checked at the next pause. */
  type(position: number, text: string): void {
    this.files.value = this.#withText(position, text);
    this.#store();
    clearTimeout(this.#pendingCheck);
    this.#pendingCheck = setTimeout(() => {
      attempt(() => {
        this.#change(this.files.value);
      });
    }, TYPING_PAUSE_MILLISECONDS);
  }

  /** Writes settings into the last file, which overrides the others. If they would make a fault, nothing changes. */
  set(settings: readonly Setting[]): void {
    const last = this.files.value.length - 1;
    if (this.files.value !== this.good.value.files && !this.#inspector.check(this.files.value).outline) {
      throw new Error("The config has a fault. Mend that first.");
    }
    const files = this.#withText(
      last,
      setValues(this.files.value[last]?.text ?? "", settings, this.#inspector.canonical),
    );
    const check = this.#inspector.check(files);
    if (check.faults[0]) {
      throw new Error(`That could not be written into the config: ${check.faults[0].message}`);
    }
    batch(() => {
      this.shown.value = last;
      this.#change(files, check);
    });
  }

  /** Takes another config. The present one joins the earlier ones first, and stays if that fails. */
  async replace(files: ConfigFile[]): Promise<void> {
    if (JSON.stringify(this.files.value) !== JSON.stringify(STARTER)) {
      await storeEarlier(this.files.value);
      this.earlier.value = await loadEarlier();
    }
    this.#change(files);
  }

  /** A file takes the place of one with its name, and is otherwise the new last layer. */
  async addLayers(added: ConfigFile[]): Promise<void> {
    const files = [...new Map([...this.files.value, ...added].map((file) => [file.name, file])).values()];
    await this.replace(files);
    this.shown.value = files.findIndex((file) => added.includes(file));
  }

  #withText(position: number, text: string): ConfigFile[] {
    return this.files.value.map((file, index) => (index === position ? { ...file, text } : file));
  }

  #adopt({ files, lastGood }: Stored): void {
    batch(() => {
      if (lastGood) {
        this.#take(lastGood);
      }
      this.#take(files);
    });
  }

  #change(files: ConfigFile[], check?: Check): void {
    this.#take(files, check);
    this.#store();
  }

  #take(files: ConfigFile[], check = this.#inspector.check(files)): void {
    clearTimeout(this.#pendingCheck);
    batch(() => {
      this.files.value = files;
      this.shown.value = Math.min(this.shown.value, files.length - 1);
      this.check.value = check;
      if (check.outline) {
        this.good.value = { files, outline: check.outline };
      }
    });
  }

  #store(): void {
    const [files, good] = [this.files.value, this.good.value.files];
    this.isStored.value = storeConfig({ files, lastGood: files === good ? undefined : good });
  }
}
