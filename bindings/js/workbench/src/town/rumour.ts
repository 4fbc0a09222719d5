// Follows the news of one deed: who learnt of it from whom, and what the town then thought of its doer.

import type { Id, Memory, Npc, Origin, SocialEvent } from "demeanor";

export interface Learning {
  origin: Origin;
  teller: Id;
  /** On the page's clock, for the line that fades on the map. */
  shownAt: number;
}

const MAX_SAMPLES = 600;
const FIRST_SAMPLE_SECONDS = 300;

export class Rumour {
  readonly action: string;
  readonly doer: Id;
  readonly victim: Id;
  /** Whom people take the doer for. */
  suspect: Id;
  /** How each NPC first came to know. */
  readonly learnings = new Map<Id, Learning>();
  /** Each is the hours since the deed, the share of people who remember it, and their mean attitude to the suspect. */
  samples: number[][] = [];
  readonly #start: number;
  #sampleSeconds = FIRST_SAMPLE_SECONDS;
  #nextSample: number;

  constructor(deed: { action: string; doer: Id; victim: Id }, suspect: Id, calendar: number) {
    ({ action: this.action, doer: this.doer, victim: this.victim } = deed);
    this.suspect = suspect;
    this.#start = this.#nextSample = calendar;
    this.learnings.set(deed.victim, { origin: "experienced", teller: 0, shownAt: 0 });
  }

  #concerns(action: string | null, doer: Id, victim: Id): boolean {
    return action === this.action && victim === this.victim && (doer === this.doer || doer === this.suspect);
  }

  notice({ kind, id, action, toward, victim, origin, teller }: SocialEvent): void {
    if (kind === "deed_learnt" && this.#concerns(action, toward, victim) && !this.learnings.has(id)) {
      this.learnings.set(id, { origin, teller, shownAt: performance.now() });
    }
  }

  /** What an NPC remembers of the deed now, if anything. */
  memoryOf(npc: Npc): Memory | undefined {
    return npc.getMemories().find(({ action, actor, victim }) => this.#concerns(action, actor, victim));
  }

  /** Those through whom the news reached someone, back to one who was there. */
  tellersOf(id: Id): Id[] {
    const tellers: Id[] = [];
    for (
      let teller = this.learnings.get(id)?.teller;
      teller && !tellers.includes(teller);
      teller = this.learnings.get(teller)?.teller
    ) {
      tellers.push(teller);
    }
    return tellers;
  }

  /** Takes a sample if one is due. They grow sparser as the weeks pass. */
  sample(npcs: readonly Npc[], calendar: number): void {
    if (calendar >= this.#nextSample) {
      const mean = (of: (npc: Npc) => number): number => npcs.reduce((sum, npc) => sum + of(npc), 0) / npcs.length;
      const [remember, attitude] = [
        mean((npc) => (this.memoryOf(npc) ? 1 : 0)),
        mean((npc) => npc.getAttitude(this.suspect)),
      ];
      this.samples.push([(calendar - this.#start) / 3600, remember, attitude]);
      if (this.samples.length > MAX_SAMPLES) {
        this.samples = this.samples.filter((_, index) => index % 2 === 0);
        this.#sampleSeconds *= 2;
      }
      this.#nextSample = calendar + this.#sampleSeconds;
    }
  }
}
