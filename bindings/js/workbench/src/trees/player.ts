// Plays the game's side of a tree: it ticks the tree, shows its lines, and answers its tasks and dialogues.

import { batch, signal } from "@preact/signals";
import type { Npc, NpcEvent, Ticket } from "demeanor";

import { PLAYER, type Studio } from "../studio/studio.js";

export interface Entry {
  who: "npc" | "player" | "game";
  text: string;
}

export type Request =
  | { kind: "task"; ticket: Ticket; name: string; since: number }
  | { kind: "dialogue"; ticket: Ticket; choices: string[] };

const TASK_SECONDS = 2.5;
const MAX_ENTRIES = 100;

export class TreePlayer {
  /** The tree that is drawn. It follows the one that runs. */
  readonly shown = signal<string | null>(null);
  readonly log = signal<Entry[]>([]);
  /** What the tree is waiting on. */
  readonly request = signal<Request | null>(null);
  /** The full names of the running nodes, from the root down. */
  readonly branch = signal<string[]>([]);
  readonly finishesTasks = signal(true);
  readonly #studio: Studio;
  /** The NPC whose tree was started here. Any other is not ticked. */
  #npc: Npc | null = null;
  #runningTree: string | null = null;

  constructor(studio: Studio) {
    this.#studio = studio;
    // A reload or a new NPC aborts a request in any part of the workbench, so this listens all the time.
    studio.onEvent = (event) => {
      if (event.npc === this.#npc) {
        this.#receive(event);
      }
    };
  }

  /** Ticks the tree in each frame, until the function that it returns is called. */
  begin(): () => void {
    this.#studio.onFrame = () => {
      this.#tick();
    };
    return () => (this.#studio.onFrame = null);
  }

  start(tree: string): void {
    this.#npc = this.#studio.npc.value;
    this.#npc.stopTree();
    // The end of the run before would open the new log.
    this.#studio.world.pollEvents();
    this.#npc.startTree(tree, PLAYER);
    batch(() => {
      this.log.value = [];
      this.request.value = null;
    });
  }

  stop(): void {
    this.#studio.npc.value.stopTree();
  }

  finishTask(succeeded: boolean): void {
    const request = this.request.value;
    if (request?.kind === "task" && this.#npc?.exists && this.#npc.reportTask(request.ticket, succeeded)) {
      this.#add("game", `${request.name} ${succeeded ? "succeeded" : "failed"}`);
      this.request.value = null;
    }
  }

  choose(choice: number): void {
    const request = this.request.value;
    if (request?.kind === "dialogue" && this.#npc?.exists && this.#npc.choose(request.ticket, choice)) {
      this.#add("player", request.choices[choice] ?? "");
      this.request.value = null;
    }
  }

  #tick(): void {
    const [npc, request] = [this.#npc?.exists ? this.#npc : null, this.request.value];
    if (
      request?.kind === "task" &&
      this.finishesTasks.value &&
      this.#studio.world.time > request.since + TASK_SECONDS
    ) {
      this.finishTask(true);
    }
    if (!npc) {
      this.request.value = null;
    }
    // A reload starts the archetype's own tree again with no partner.
    if (npc?.treeRun.state === "running" && npc.treeRun.partner !== PLAYER) {
      npc.setPartner(PLAYER);
    }
    npc?.tickTree();
    const branch = npc?.getTreeBranch().map((line) => line.slice(0, line.lastIndexOf(" ("))) ?? [];
    if (branch.join() !== this.branch.value.join()) {
      this.branch.value = branch;
    }
    const tree = branch.length > 0 ? (npc?.treeRun.tree ?? null) : this.#runningTree;
    if (tree !== this.#runningTree) {
      this.shown.value = this.#runningTree = tree;
    }
  }

  #receive(event: NpcEvent): void {
    const request = this.request.value;
    switch (event.kind) {
      case "line":
        this.#add("npc", event.text);
        break;
      case "task_started": {
        const name =
          event.argument === 0 ? event.task : `${event.task} ${String(Number(event.argument.toPrecision(6)))}`;
        this.request.value = { kind: "task", ticket: event.ticket, name, since: this.#studio.world.time };
        break;
      }
      case "dialogue_started":
        this.request.value = { kind: "dialogue", ticket: event.ticket, choices: [] };
        break;
      case "choice":
        if (request?.kind === "dialogue") {
          this.request.value = { ...request, choices: [...request.choices, event.text] };
        }
        break;
      case "task_aborted":
      case "dialogue_aborted":
        this.#add("game", `${event.kind === "task_aborted" ? event.task : "the dialogue"} was interrupted`);
        this.request.value = null;
        break;
      case "tree_ended":
        this.#add("game", `the tree ${event.tree} ${event.state === "aborted" ? "was stopped" : event.state}`);
        break;
      default:
    }
  }

  #add(who: Entry["who"], text: string): void {
    this.log.value = [...this.log.value.slice(1 - MAX_ENTRIES), { who, text }];
  }
}
