import * as batches from "./batches.js";
import type { Inputs, Npcs } from "./batches.js";
import { DemeanorError } from "./error.js";
import { type NpcEvent, npcEvent } from "./events.js";
import type * as arrays from "./generated/arrays.js";
import * as codecs from "./generated/codecs.js";
import type { Classifier, Emotion, Handedness, UpAxis } from "./generated/enums.js";
import { DMN_BELIEF_INCREMENTAL } from "./generated/functions.js";
import type * as s from "./generated/structs.js";
import type { Npc } from "./npc.js";
import { poseRigs, type Rig, type RigFrame } from "./rig.js";
import { Skeleton, type SkeletonOptions } from "./skeleton.js";
import { Library } from "./wasm/library.js";
import { instantiate, type WasmSource } from "./wasm/load.js";
import * as p from "./wasm/primitives.js";
import { type Id, toUint, toWide } from "./wasm/primitives.js";

/** TOML or JSON text, and not a path. Of several layers, each adds to those before it and overrides them. */
export type Config = string | readonly s.LayerDef[];

export interface WorldOptions {
  /** Without it, the world has the game preset. */
  config?: Config | undefined;
  /** The same seed and the same calls give the same world. It is 0 at first. */
  seed?: number | bigint | undefined;
  /** `"y"` at first. */
  upAxis?: UpAxis | undefined;
  /** `"right"` at first, as in three.js and glTF. Babylon.js is `"left"`. */
  handedness?: Handedness | undefined;
  /** 1 at first. A 2D game gives its pixels per metre. */
  unitsPerMeter?: number | undefined;
  /** The file `demeanor.wasm`, if it is not beside the package's code. */
  wasm?: WasmSource | undefined;
}

/** That something has happened, or may. */
export interface Belief {
  /** 0..1: how sure it is. */
  likelihood: number;
  /** What it means for each goal, by name: from -1, which rules the goal out, to 1, which brings it about. */
  goals: Readonly<Record<string, number>>;
  /** Whether it adds to a goal's likelihood. Otherwise it sets it. */
  incremental?: boolean | undefined;
  /** Who brought it about. */
  cause?: Id | undefined;
  /** The one NPC whose goals it touches. Without it, it touches every owner of them. */
  owner?: Id | undefined;
}

export interface ForgiveOptions {
  /** Who forgives. Without it, everyone does. */
  faction?: string | undefined;
  /** 0..1, and 1 at first. */
  share?: number | undefined;
}

const EVERY_ITEM = 2 ** 30 - 1;

function layersOf(config: Config = []): readonly s.LayerDef[] {
  if (ArrayBuffer.isView(config) || (typeof config !== "string" && !("length" in config))) {
    throw new TypeError("a config is a string or an array of layers; read a file as UTF-8 text");
  }
  return typeof config === "string" ? [{ text: config }] : config;
}

/**
 * A game's characters, with their config and their clock. Make one with `await World.create()`.
 *
 * A batch goes on past an entry that is refused, and then throws with the status `"partial"`. Give it `each`, and it
 * returns false instead, with each entry's status as an index into `STATUS_NAMES`.
 */
export class World {
  readonly upAxis: UpAxis;
  readonly handedness: Handedness;
  readonly #library: Library;

  private constructor(instance: WebAssembly.Instance, options: WorldOptions) {
    if (!(instance instanceof WebAssembly.Instance)) {
      throw new TypeError("a world must load its WebAssembly first: use `await World.create()`");
    }
    const { config, seed = 0, upAxis = "y", handedness = "right", unitsPerMeter = 1 } = options;
    this.upAxis = upAxis;
    this.handedness = handedness;
    this.#library = new Library(instance, { config: null, seed, upAxis, handedness, unitsPerMeter }, layersOf(config));
  }

  /** Makes a world, from its options or from just the text of its config. */
  static async create(options: WorldOptions | string = {}): Promise<World> {
    const given = typeof options === "string" ? { config: options } : options;
    if (Array.isArray(given) || ArrayBuffer.isView(given)) {
      throw new TypeError("World.create takes the text of a config, or options such as { config }");
    }
    return new World(await instantiate(given.wasm), given);
  }

  /** @internal */
  get library(): Library {
    return this.#library;
  }

  /** Ends the world, with its NPCs and rigs, and lets its memory be collected. A second call is harmless. */
  dispose(): void {
    const lib = this.#library;
    if (lib.isOpen) {
      lib.check(lib.c.dmn_world_destroy(lib.world));
      lib.close(() => new DemeanorError("invalid_world", "this world is disposed"));
    }
  }

  // ---- Time

  /** Advances the world by one frame. A long one is harmless, and 0 changes nothing. */
  step(seconds: number): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_world_step(lib.world, seconds));
  }

  /** Jumps ahead, as for a night's sleep, and settles every body. A year costs what a second does. */
  skip(seconds: number): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_world_skip(lib.world, seconds));
  }

  /** The seconds stepped and skipped so far. */
  get time(): number {
    const lib = this.#library;
    return lib.get(p.double, lib.c.dmn_world_time(lib.world, lib.out));
  }

  /** The clock that memories fade by: stepped seconds times the calendar's rate, plus skipped seconds. */
  get calendar(): number {
    const lib = this.#library;
    return lib.get(p.double, lib.c.dmn_world_calendar(lib.world, lib.out));
  }

  /** The calendar seconds in a stepped second, which is 1 at first. 72 makes a day of 20 minutes. */
  setCalendarRate(rate: number): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_world_set_calendar_rate(lib.world, rate));
  }

  /** Begins a step in 1 to 4096 parts, so that a long one can be spread out. Until `endStep`, the world is busy. */
  beginStep(seconds: number, parts: number): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_world_step_begin(lib.world, seconds, toUint(parts)));
  }

  /** Runs one part of that step, counted from 0. */
  runStepPart(part: number): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_world_step_part(lib.world, toUint(part)));
  }

  /** Runs the parts that were left out, and ends the step. */
  endStep(): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_world_step_end(lib.world));
  }

  // ---- Config and saves

  /**
   * Replaces the config, and keeps every NPC's state. A failure keeps the old config.
   * Returns what could not be carried over, a line each.
   */
  reloadConfig(config: Config): string[] {
    const lib = this.#library;
    const layers = layersOf(config);
    lib.check(lib.c.dmn_world_reload_layers(lib.world, lib.putList(codecs.layerDef, layers), layers.length, 0));
    return this.#migrated();
  }

  /** The names of the config's archetypes. The first is the default. */
  getArchetypes(): string[] {
    const lib = this.#library;
    const length = lib.get(p.uint, lib.c.dmn_world_archetype_count(lib.world, lib.out));
    return Array.from({ length }, (_, index) =>
      lib.getText((...output) => lib.c.dmn_world_archetype_name(lib.world, index, ...output)),
    );
  }

  /** The names of the config's actions. */
  getActions(): string[] {
    const lib = this.#library;
    return lib.getList(p.required(p.action), (...output) => lib.c.dmn_world_actions(lib.world, ...output));
  }

  /** The names of the config's factions. */
  getFactions(): string[] {
    const lib = this.#library;
    return lib.getList(p.required(p.faction), (...output) => lib.c.dmn_world_factions(lib.world, ...output));
  }

  /** The names of the config's trees. */
  getTrees(): string[] {
    const lib = this.#library;
    return lib.getList(p.required(p.tree), (...output) => lib.c.dmn_world_trees(lib.world, ...output));
  }

  /** The emotion that a name in your own data stands for, or null. Letter case and spaces do not matter. */
  findEmotion(name: string): Emotion | null {
    const lib = this.#library;
    const isKnown = lib.succeeds(lib.c.dmn_emotion_find(lib.putString(name), lib.out), "unknown_name");
    return isKnown ? codecs.emotion.read(lib, lib.out) : null;
  }

  /** The world's whole state, but for its config and traces. It opens in every binding. */
  save(): Uint8Array<ArrayBuffer> {
    const lib = this.#library;
    return lib.getBytes((at, room, size) => lib.c.dmn_world_save(lib.world, at, BigInt(room), size));
  }

  /**
   * Replaces the world's state, and keeps its config. A failure leaves the world untouched. Find your NPCs again by
   * id afterwards. Returns what could not be carried over, a line each.
   */
  load(save: Uint8Array | ArrayBuffer): string[] {
    const lib = this.#library;
    lib.check(lib.c.dmn_world_load(lib.world, lib.putBytes(save), BigInt(save.byteLength)));
    return this.#migrated();
  }

  /**
   * As `load`, for a running game. It keeps the expression scale, and its events abort your open tasks and
   * dialogues, start the saved ones, and report the feelings and moods that differ.
   */
  loadReconciled(save: Uint8Array | ArrayBuffer): string[] {
    const lib = this.#library;
    lib.check(lib.c.dmn_world_load_reconciled(lib.world, lib.putBytes(save), BigInt(save.byteLength)));
    return this.#migrated();
  }

  /** Adds an NPC that `npc.save` wrote in any world. */
  loadNpc(save: Uint8Array | ArrayBuffer): Npc {
    const lib = this.#library;
    return lib.get(p.npc, lib.c.dmn_npc_load(lib.world, lib.putBytes(save), BigInt(save.byteLength), lib.out));
  }

  /** What the last reload or load could not carry over, a line each. */
  getMigrationReport(): string[] {
    const lib = this.#library;
    return lib.getLines((...output) => lib.c.dmn_world_migration_report(lib.world, ...output));
  }

  #migrated(): string[] {
    this.#library.forgetNames();
    return this.getMigrationReport();
  }

  /** How many saves of a world have been loaded. When it changes, find your NPCs again by id. */
  get epoch(): number {
    const lib = this.#library;
    return Number(lib.get(p.bits, lib.c.dmn_world_epoch(lib.world, lib.out)));
  }

  /** A hash of the state, for lockstep games and replays. The same calls give the same hash in every binding. */
  getStateHash(): bigint {
    const lib = this.#library;
    return lib.get(p.bits, lib.c.dmn_world_state_hash(lib.world, lib.out));
  }

  // ---- NPCs

  /** Creates an NPC at rest, with no body. An id other than 0 must be unique in the world. */
  createNpc(id: Id = 0, archetype?: string): Npc {
    const lib = this.#library;
    return lib.get(p.npc, lib.c.dmn_npc_create(lib.world, toWide(id), lib.putString(archetype ?? null), lib.out));
  }

  /** The NPC with this id, or null. */
  findNpc(id: Id): Npc | null {
    const lib = this.#library;
    const isFound = lib.succeeds(lib.c.dmn_npc_find(lib.world, toWide(id), lib.out), "unknown_id");
    return isFound ? p.npc.read(lib, lib.out) : null;
  }

  /** The NPC that a handle from a batch stands for. */
  getNpc(handle: bigint): Npc {
    if (typeof handle !== "bigint") {
      throw new TypeError("getNpc takes a handle; to find an NPC by its id, use findNpc");
    }
    return this.#library.npc(handle);
  }

  /** Every NPC. */
  getNpcs(): Npc[] {
    const lib = this.#library;
    const entries = lib.getList(codecs.npcEntry, (...output) => lib.c.dmn_world_npcs(lib.world, ...output));
    return entries.map(({ npc }) => npc);
  }

  /** Counts the NPCs and the bytes. It looks at every NPC, so it is for tools and not for every frame. */
  getCounters(): s.Counters {
    const lib = this.#library;
    return lib.get(codecs.counters, lib.c.dmn_world_counters(lib.world, lib.out));
  }

  /** Allocates now what this many more NPCs will need, as behind a loading screen. */
  reserve(count: number, archetype?: string): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_world_reserve(lib.world, lib.putString(archetype ?? null), toUint(count)));
  }

  /** Allocates now what the full memories of this many NPCs will need. */
  reserveMemories(count: number, archetype?: string): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_world_reserve_memories(lib.world, lib.putString(archetype ?? null), toUint(count)));
  }

  /** Scales every NPC's body outputs on top of its own scale, in 0..1, as for an accessibility slider. */
  setExpressionScale(scale: number): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_world_set_expression_scale(lib.world, scale));
  }

  /** Adds a translation to every position that the world holds. */
  shiftOrigin(translation: s.Vec3): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_world_shift_origin(lib.world, lib.put(codecs.vec3, translation)));
  }

  /** Scores a chemistry by its distance to the cube's corners or points. */
  classify(chemistry: s.Chemistry, classifier: Classifier): s.Classification {
    const lib = this.#library;
    const number = codecs.classifier.numberOf(classifier);
    const status = lib.c.dmn_world_classify(lib.world, lib.put(codecs.chemistry, chemistry), number, lib.out);
    return lib.get(codecs.classification, status);
  }

  // ---- Events

  /** Takes every waiting event: those of trees in order, and then the changes of feeling and mood. */
  pollEvents(): readonly NpcEvent[] {
    const lib = this.#library;
    return lib.poll(npcEvent, lib.c.dmn_world_poll_events, EVERY_ITEM);
  }

  /** Takes every waiting social event, oldest first. The config's table `events` says which are sent. */
  pollSocialEvents(): readonly s.SocialEvent[] {
    const lib = this.#library;
    return lib.poll(codecs.socialEvent, lib.c.dmn_world_poll_social_events, EVERY_ITEM);
  }

  // ---- Batches

  /** Creates NPCs with these ids, or this many with none. Returns their handles, with 0 for one that was refused. */
  createNpcs(ids: number | Iterable<Id>, archetype?: string, each?: Int32Array): BigUint64Array {
    const lib = this.#library;
    const list = typeof ids === "number" ? undefined : [...ids];
    const count = list?.length ?? toUint(ids as number);
    const [statuses, at] = [batches.putStatuses(lib, each, count), lib.scratch.take(8 * count)];
    const [name, first] = [lib.putString(archetype ?? null), list ? lib.putList(p.wide, list) : 0];
    const status = lib.c.dmn_world_create_npcs(lib.world, name, first, at, count, statuses);
    const handles = lib.handles.slice(at / 8, at / 8 + count);
    batches.finish(lib, status, each, statuses, count);
    return handles;
  }

  /** `npc.destroy` for each. */
  destroyNpcs(npcs: Npcs, each?: Int32Array): boolean {
    const lib = this.#library;
    return batches.runBatch(lib, lib.c.dmn_world_destroy_npcs, npcs, each);
  }

  /** `npc.tickTree` for each. */
  tickTrees(npcs: Npcs, each?: Int32Array): boolean {
    const lib = this.#library;
    return batches.runBatch(lib, lib.c.dmn_world_tick_trees, npcs, each);
  }

  /** `npc.setBody` for each. */
  setBodies(npcs: Npcs, bodies: Inputs<s.Body>, each?: Int32Array): boolean {
    const lib = this.#library;
    return batches.writeBatch(lib, lib.c.dmn_world_set_bodies, codecs.body, npcs, bodies, each);
  }

  /** `npc.perceive` for each. */
  perceive(npcs: Npcs, perceptions: Inputs<s.Perception>, each?: Int32Array): boolean {
    const lib = this.#library;
    return batches.writeBatch(lib, lib.c.dmn_world_perceive_batch, codecs.perception, npcs, perceptions, each);
  }

  /** `npc.feedAction` for each. */
  feedActions(npcs: Npcs, inputs: Inputs<s.ActionInput>, each?: Int32Array): boolean {
    const lib = this.#library;
    return batches.writeBatch(lib, lib.c.dmn_world_feed_actions, codecs.actionInput, npcs, inputs, each);
  }

  /** `npc.feel` for each. */
  feel(npcs: Npcs, inputs: Inputs<s.EmotionInput>, each?: Int32Array): boolean {
    const lib = this.#library;
    return batches.writeBatch(lib, lib.c.dmn_world_feel_batch, codecs.emotionInput, npcs, inputs, each);
  }

  /** `npc.sustain` for each. */
  sustain(npcs: Npcs, inputs: Inputs<s.EmotionInput>, each?: Int32Array): boolean {
    const lib = this.#library;
    return batches.writeBatch(lib, lib.c.dmn_world_sustain_batch, codecs.emotionInput, npcs, inputs, each);
  }

  /** `npc.witness` for each, of one deed. */
  witness(npcs: Npcs, deed: s.Deed, each?: Int32Array): boolean {
    const lib = this.#library;
    const at = lib.put(codecs.deed, deed);
    return batches.runBatch(lib, (world, ...rest) => lib.c.dmn_world_witness_batch(world, at, ...rest), npcs, each);
  }

  /** Writes `npc.expression` of each into `out`. */
  getExpressions(npcs: Npcs, out: arrays.ExpressionArray, each?: Int32Array): boolean {
    const lib = this.#library;
    return batches.readBatch(lib, lib.c.dmn_world_expressions, codecs.expression, npcs, out, each);
  }

  /** Writes `npc.lookDirection` of each into `out`. */
  getLookDirections(npcs: Npcs, out: arrays.Vec3Array, each?: Int32Array): boolean {
    const lib = this.#library;
    return batches.readBatch(lib, lib.c.dmn_world_look_directions, codecs.vec3, npcs, out, each);
  }

  /** Writes `npc.feeling` of each into `out`. */
  getFeelings(npcs: Npcs, out: arrays.FeelingArray, each?: Int32Array): boolean {
    const lib = this.#library;
    return batches.readBatch(lib, lib.c.dmn_world_feelings, codecs.feeling, npcs, out, each);
  }

  /** Writes `npc.mood` of each into `out`. */
  getMoods(npcs: Npcs, out: arrays.MoodArray, each?: Int32Array): boolean {
    const lib = this.#library;
    return batches.readBatch(lib, lib.c.dmn_world_moods, codecs.mood, npcs, out, each);
  }

  /** Writes `npc.plainFace` of each into `out`. */
  getPlainFaces(npcs: Npcs, out: arrays.PlainFaceArray, each?: Int32Array): boolean {
    const lib = this.#library;
    return batches.readBatch(lib, lib.c.dmn_world_plain_faces, codecs.plainFace, npcs, out, each);
  }

  /** Writes `npc.steering` of each into `out`. */
  getSteerings(npcs: Npcs, out: arrays.SteeringArray, each?: Int32Array): boolean {
    const lib = this.#library;
    return batches.readBatch(lib, lib.c.dmn_world_steerings, codecs.steering, npcs, out, each);
  }

  /** Moves the stimuli that name these actors, such as the player. An actor with no position is absent. */
  setActors(actors: Inputs<s.Source>, each?: Int32Array): boolean {
    const lib = this.#library;
    const count = actors.length;
    const statuses = batches.putStatuses(lib, each, count);
    const at = batches.putInputs(lib, codecs.source, actors, count);
    return batches.finish(lib, lib.c.dmn_world_set_actors(lib.world, at, count, statuses), each, statuses, count);
  }

  // ---- Areas

  /** Does an action to every NPC in an area but the source's actor. Returns their number. */
  feedActionInArea(area: s.Area, action: string, source?: s.Source, scale = 1): number {
    const lib = this.#library;
    const handle = lib.names.action.handleOf(action);
    const [areaAt, sourceAt] = [lib.put(codecs.area, area), lib.put(codecs.source, source)];
    return lib.get(p.uint, lib.c.dmn_area_feed_action(lib.world, areaAt, handle, scale, sourceAt, lib.out));
  }

  /** Raises an emotion once in every NPC in an area but the source's actor. Returns their number. */
  feelInArea(area: s.Area, emotion: Emotion, intensity: number, source?: s.Source): number {
    const lib = this.#library;
    const number = codecs.emotion.numberOf(emotion);
    const [areaAt, sourceAt] = [lib.put(codecs.area, area), lib.put(codecs.source, source)];
    return lib.get(p.uint, lib.c.dmn_area_feel(lib.world, areaAt, number, intensity, sourceAt, lib.out));
  }

  /** Every NPC in an area sees a deed, but for its doer and its victim. Returns their number. */
  witnessInArea(area: s.Area, deed: s.Deed): number {
    const lib = this.#library;
    const status = lib.c.dmn_area_witness(lib.world, lib.put(codecs.area, area), lib.put(codecs.deed, deed), lib.out);
    return lib.get(p.uint, status);
  }

  /** The NPCs whose heads are in an area. */
  getNpcsInArea(area: s.Area): Npc[] {
    const lib = this.#library;
    const at = lib.put(codecs.area, area);
    const entries = lib.getList(codecs.npcEntry, (...output) => lib.c.dmn_area_npcs(lib.world, at, ...output));
    return entries.map(({ npc }) => npc);
  }

  // ---- A town

  /** Reports a deed once, for everyone. Its victim suffers it, and NPCs with senses see it or hear it. */
  reportDeed(deed: s.Deed): s.DeedReach {
    const lib = this.#library;
    return lib.get(codecs.deedReach, lib.c.dmn_world_report_deed(lib.world, lib.put(codecs.deed, deed), lib.out));
  }

  /** With true, you undertake to test lines of sight. Until then nothing blocks the view. */
  setTestsSightLines(tests: boolean): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_world_set_tests_sight_lines(lib.world, Number(tests)));
  }

  /** Takes the lines of sight to test: at most `limit`, and those about deeds first. */
  pollSightLines(limit = EVERY_ITEM): readonly s.SightLine[] {
    const lib = this.#library;
    return lib.poll(codecs.sightLine, lib.c.dmn_world_poll_sight_lines, toUint(limit));
  }

  /** Answers lines of sight. Returns false if one was overdue or already answered, which does no harm. */
  answerSightLines(answers: Inputs<s.SightAnswer>, each?: Int32Array): boolean {
    const lib = this.#library;
    const count = answers.length;
    const statuses = batches.putStatuses(lib, each, count);
    const at = batches.putInputs(lib, codecs.sightAnswer, answers, count);
    const status = lib.c.dmn_world_answer_sight_lines(lib.world, at, count, statuses);
    return each ? batches.finish(lib, status, each, statuses, count) : lib.succeeds(status, "partial");
  }

  /** Appraises a belief against the goals that it touches. Their owners feel hope, fear, joy or distress. */
  appraise({ likelihood, goals, incremental = false, cause = 0, owner = 0 }: Belief): void {
    const lib = this.#library;
    const effects = Object.entries(goals).map(([goal, congruence]) => ({ goal, congruence }));
    const belief = lib.put(codecs.belief, {
      likelihood,
      flags: incremental ? DMN_BELIEF_INCREMENTAL : 0,
      cause,
      owner,
    });
    lib.check(lib.c.dmn_world_appraise(lib.world, belief, lib.putList(codecs.goalEffect, effects), effects.length));
  }

  /** How much the members of one faction like those of another, in -1..1. */
  getFactionLiking(faction: string, toward: string): number {
    const lib = this.#library;
    const [from, to] = [lib.names.faction.handleOf(faction), lib.names.faction.handleOf(toward)];
    return lib.get(p.float, lib.c.dmn_faction_liking(lib.world, from, to, lib.out));
  }

  /** Sets that liking, in one direction. It overrides the config's, also after a reload. */
  setFactionLiking(faction: string, toward: string, liking: number): void {
    const lib = this.#library;
    const [from, to] = [lib.names.faction.handleOf(faction), lib.names.faction.handleOf(toward)];
    lib.check(lib.c.dmn_faction_set_liking(lib.world, from, to, liking));
  }

  /** A faction's standing toward someone, in -1..1. What its members know moves it. */
  getFactionStanding(faction: string, toward: Id): number {
    const lib = this.#library;
    const status = lib.c.dmn_faction_standing(lib.world, lib.names.faction.handleOf(faction), toWide(toward), lib.out);
    return lib.get(p.float, status);
  }

  /** Replaces that standing by one that does not fade. Later deeds add to it. */
  setFactionStanding(faction: string, toward: Id, standing: number): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_faction_set_standing(lib.world, lib.names.faction.handleOf(faction), toWide(toward), standing));
  }

  /** The faction of anyone with an id, such as the player, or null. */
  getActorFaction(actor: Id): string | null {
    const lib = this.#library;
    return lib.get(p.faction, lib.c.dmn_actor_faction(lib.world, toWide(actor), lib.out));
  }

  /** Puts anyone with an id in a faction, or with null in none. */
  setActorFaction(actor: Id, faction: string | null): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_actor_set_faction(lib.world, toWide(actor), lib.names.faction.handleOf(faction)));
  }

  /** The name that was set for someone, or an empty text. */
  getActorName(actor: Id): string {
    const lib = this.#library;
    return lib.getText((...output) => lib.c.dmn_actor_name(lib.world, toWide(actor), ...output));
  }

  /** Says what descriptions call someone. An empty name takes the name away. */
  setActorName(actor: Id, name: string): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_actor_set_name(lib.world, toWide(actor), lib.putString(name)));
  }

  /** Makes the senses take an actor for any other id, or with 0 for nobody. Its own id takes the disguise off. */
  setActorDisguise(actor: Id, alias: Id): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_actor_set_disguise(lib.world, toWide(actor), toWide(alias)));
  }

  /** Whom the senses take an actor for: itself, its alias, or 0. */
  getActorApparentId(actor: Id): Id {
    const lib = this.#library;
    return lib.get(p.wide, lib.c.dmn_actor_apparent_id(lib.world, toWide(actor), lib.out));
  }

  /** A faction, or everyone, forgives what an actor has done so far by one action, as when a fine is paid. */
  forgive(actor: Id, action: string, { faction, share = 1 }: ForgiveOptions = {}): void {
    const lib = this.#library;
    const who = lib.names.faction.handleOf(faction ?? null);
    lib.check(lib.c.dmn_world_forgive(lib.world, who, toWide(actor), lib.names.action.handleOf(action), share));
  }

  /** Everyone learns who did some deeds. Returns the number of NPCs that knew of such a deed. */
  reveal(revelation: s.Revelation): number {
    const lib = this.#library;
    return lib.get(p.uint, lib.c.dmn_world_reveal(lib.world, lib.put(codecs.revelation, revelation), lib.out));
  }

  // ---- Acting

  /** Finds the parts of a body among some bones. With three.js, `Acting` from `demeanor/three` does this for you. */
  createSkeleton(options: SkeletonOptions = {}): Skeleton {
    return new Skeleton(this.#library, options);
  }

  /** `rig.pose` for each. */
  poseRigs(rigs: readonly Rig[], frames: readonly RigFrame[], each?: Int32Array): boolean {
    return poseRigs(this.#library, rigs, frames, each);
  }
}
