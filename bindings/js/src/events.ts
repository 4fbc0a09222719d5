import * as codecs from "./generated/codecs.js";
import type { FeelingLabel, Octant, Strength, TreeState } from "./generated/enums.js";
import type { Event } from "./generated/structs.js";
import type { Npc } from "./npc.js";
import type { Id, Reader, Ticket } from "./wasm/primitives.js";

/** What every event has. */
export interface BaseEvent {
  /** To whom it happened. A tree's last events outlive a destroyed NPC. */
  npc: Npc;
  /** That NPC's id. */
  id: Id;
}

/** What every event of a tree has. */
export interface TreeEvent extends BaseEvent {
  /** The tree that the NPC was given, even if a subtree spoke. */
  tree: string;
  /** Whom the tree is dealing with, or 0. */
  partner: Id;
}

/** Something that the game may want to react to. Test its `kind`, and ignore kinds that you do not know. */
export type NpcEvent =
  | (BaseEvent & {
      kind: "feeling_changed";
      label: FeelingLabel;
      previousLabel: FeelingLabel;
      magnitude: number;
      toward: Id;
    })
  | (BaseEvent & {
      kind: "mood_changed";
      octant: Octant;
      strength: Strength;
      previousOctant: Octant;
      previousStrength: Strength;
    })
  | (TreeEvent & { kind: "line"; key: string; text: string })
  | (TreeEvent & { kind: "task_started"; ticket: Ticket; task: string; argument: number })
  | (TreeEvent & { kind: "task_aborted"; ticket: Ticket; task: string })
  | (TreeEvent & { kind: "dialogue_started"; ticket: Ticket; count: number })
  | (TreeEvent & { kind: "choice"; ticket: Ticket; count: number; choice: number; key: string; text: string })
  | (TreeEvent & { kind: "dialogue_aborted"; ticket: Ticket })
  | (TreeEvent & { kind: "tree_ended"; state: TreeState });

/** Keeps the fields of a C event that its kind uses, and names each for what it means there. */
function narrow(event: Event): NpcEvent {
  const { kind, npc, id, value, previous, toward, ticket, key, text, count } = event;
  const ofTree = { npc, id, tree: event.tree ?? "", partner: toward };
  switch (kind) {
    case "feeling_changed": {
      const [label, previousLabel] = [codecs.feelingLabel.nameOf(value), codecs.feelingLabel.nameOf(previous)];
      return { kind, npc, id, label, previousLabel, magnitude: event.magnitude, toward };
    }
    case "mood_changed": {
      const [octant, previousOctant] = [codecs.octant.nameOf(value), codecs.octant.nameOf(previous)];
      const { strength, previousStrength } = event;
      return { kind, npc, id, octant, strength, previousOctant, previousStrength };
    }
    case "line":
      return { kind, ...ofTree, key, text };
    case "task_started":
      return { kind, ...ofTree, ticket, task: key, argument: event.argument };
    case "task_aborted":
      return { kind, ...ofTree, ticket, task: key };
    case "dialogue_started":
      return { kind, ...ofTree, ticket, count };
    case "choice":
      return { kind, ...ofTree, ticket, count, choice: value, key, text };
    case "dialogue_aborted":
      return { kind, ...ofTree, ticket };
    case "tree_ended":
      return { kind, ...ofTree, state: codecs.treeState.nameOf(value) };
    case "none":
      throw new Error("the library gave an empty event");
  }
}

/** @internal */
export const npcEvent: Reader<NpcEvent> = {
  size: codecs.event.size,
  read: (heap, at) => narrow(codecs.event.read(heap, at)),
};
