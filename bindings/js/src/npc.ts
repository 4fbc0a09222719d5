import * as codecs from "./generated/codecs.js";
import type { Band, DescriptionFormat, Emotion } from "./generated/enums.js";
import { DMN_GOAL_MAINTENANCE } from "./generated/functions.js";
import type * as s from "./generated/structs.js";
import type { Library } from "./wasm/library.js";
import * as p from "./wasm/primitives.js";
import { type Id, type Ticket, toUint, toWide } from "./wasm/primitives.js";

/** One NPC's stake in a goal. */
export interface Goal {
  name: string;
  /** From -1, dreaded, to 1, wanted. */
  utility: number;
  /** 0..1. It starts at 0.5. */
  likelihood: number;
  /** Whether it never ends. Another goal ends when its likelihood reaches 0 or 1. */
  maintenance: boolean;
}

export interface DescribeOptions {
  /** Whom the description is about. Without it, it has the strongest memories of anyone. */
  toward?: Id | undefined;
  /** `"sentences"` at first. */
  format?: DescriptionFormat | undefined;
  /** The least important parts are left out until the text has at most this many bytes of UTF-8. */
  maxBytes?: number | undefined;
}

/** A character of a world. Make one with `world.createNpc`. An NPC has one object, so `===` compares NPCs. */
export class Npc {
  /** What stands for it in a batch. It differs from run to run, so use `id` for anything that lasts. */
  readonly handle: bigint;
  readonly #library: Library;

  /** @internal */
  constructor(library: Library, handle: bigint) {
    this.#library = library;
    this.handle = handle;
  }

  /** @internal */
  get library(): Library {
    return this.#library;
  }

  /** False once it is destroyed, a load has replaced it, or its world is disposed. */
  get exists(): boolean {
    const lib = this.#library;
    return lib.isOpen && lib.succeeds(lib.c.dmn_npc_id(lib.world, this.handle, lib.out), "invalid_npc");
  }

  /** The id that it was created with. */
  get id(): Id {
    const lib = this.#library;
    return lib.get(p.wide, lib.c.dmn_npc_id(lib.world, this.handle, lib.out));
  }

  /** The name of its archetype. */
  get archetype(): string {
    const lib = this.#library;
    return lib.getText((...output) => lib.c.dmn_npc_archetype(lib.world, this.handle, ...output));
  }

  /** Destroys it. To stimuli that follow it, it is absent. */
  destroy(): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_destroy(lib.world, this.handle));
  }

  /** Saves it alone, for `world.loadNpc`. It stays until it is destroyed. */
  save(): Uint8Array<ArrayBuffer> {
    const lib = this.#library;
    return lib.getBytes((at, room, size) => lib.c.dmn_npc_save(lib.world, this.handle, at, BigInt(room), size));
  }

  // ---- What happens

  /** Does an action of the config to it, such as `"steal_item"`. `scale` lies in 0..4. */
  feedAction(action: string, source?: s.Source, scale = 1): void {
    const lib = this.#library;
    const handle = lib.names.action.handleOf(action);
    lib.check(lib.c.dmn_npc_feed_action(lib.world, this.handle, handle, scale, lib.put(codecs.source, source)));
  }

  /** Raises an emotion once, by 0..1. Repeats add up, so do not call it in every frame. */
  feel(emotion: Emotion, intensity: number, source?: s.Source): void {
    const lib = this.#library;
    const number = codecs.emotion.numberOf(emotion);
    lib.check(lib.c.dmn_npc_feel(lib.world, this.handle, number, intensity, lib.put(codecs.source, source)));
  }

  /** Raises an emotion to an intensity in 0..1, and no further. Call it in every frame while its cause lasts. */
  sustain(emotion: Emotion, intensity: number, source?: s.Source): void {
    const lib = this.#library;
    const number = codecs.emotion.numberOf(emotion);
    lib.check(lib.c.dmn_npc_sustain(lib.world, this.handle, number, intensity, lib.put(codecs.source, source)));
  }

  /**
   * Says what it perceives, until replaced. That moves the body but not the feelings. `mood` lies in -1..1 and
   * `magnitude` in 0..1. A magnitude of 0 with no source clears it, and with a source the NPC merely looks.
   */
  perceive(mood: number, magnitude: number, source?: s.Source): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_perceive(lib.world, this.handle, mood, magnitude, lib.put(codecs.source, source)));
  }

  // ---- Feelings

  /** What it feels at this moment, and toward whom. That fades within a minute or two. */
  get feeling(): s.Feeling {
    const lib = this.#library;
    return lib.get(codecs.feeling, lib.c.dmn_npc_feeling(lib.world, this.handle, lib.out));
  }

  /** The event that its feeling comes from. It is known only if its archetype has `emotions.keeps_cause`. */
  get feelingCause(): s.FeelingCause {
    const lib = this.#library;
    return lib.get(codecs.feelingCause, lib.c.dmn_npc_feeling_cause(lib.world, this.handle, lib.out));
  }

  /** Its mood, which each event moves a little and which lasts for minutes. */
  get mood(): s.Mood {
    const lib = this.#library;
    return lib.get(codecs.mood, lib.c.dmn_npc_mood(lib.world, this.handle, lib.out));
  }

  /** The mean of its active emotions in PAD space, weighted by intensity. */
  get emotionCenter(): s.Mood {
    const lib = this.#library;
    return lib.get(codecs.mood, lib.c.dmn_npc_emotion_center(lib.world, this.handle, lib.out));
  }

  /** Its point in the cube. */
  get chemistry(): s.Chemistry {
    const lib = this.#library;
    return lib.get(codecs.chemistry, lib.c.dmn_npc_chemistry(lib.world, this.handle, lib.out));
  }

  /** Its personality, as given, drawn or set. */
  get personality(): s.Personality {
    const lib = this.#library;
    return lib.get(codecs.personality, lib.c.dmn_npc_personality(lib.world, this.handle, lib.out));
  }

  /** The intensity of one emotion, in 0..1. */
  getIntensity(emotion: Emotion): number {
    const lib = this.#library;
    return lib.get(p.float, lib.c.dmn_npc_emotion(lib.world, this.handle, codecs.emotion.numberOf(emotion), lib.out));
  }

  /** Sets the chemistry, and so the feeling. It raises no emotion, and leaves the mood alone. */
  setChemistry(chemistry: s.Chemistry): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_set_chemistry(lib.world, this.handle, lib.put(codecs.chemistry, chemistry)));
  }

  /** Changes the traits that are given. The mood moves by as much as its resting point does. */
  setPersonality(traits: Partial<s.Personality>): void {
    const lib = this.#library;
    const personality = lib.put(codecs.personality, { ...this.personality, ...traits });
    lib.check(lib.c.dmn_npc_set_personality(lib.world, this.handle, personality));
  }

  /** Sets the mood, from which it returns to that of the personality. */
  setMood({ pleasure, arousal, dominance }: Omit<s.Mood, "octant" | "strength">): void {
    const lib = this.#library;
    const mood = lib.put(codecs.mood, { pleasure, arousal, dominance, octant: "relaxed", strength: "neutral" });
    lib.check(lib.c.dmn_npc_set_mood(lib.world, this.handle, mood));
  }

  /** How readily it catches its neighbours' feelings, on top of its archetype's own figure. */
  get susceptibility(): number {
    const lib = this.#library;
    return lib.get(p.float, lib.c.dmn_npc_susceptibility(lib.world, this.handle, lib.out));
  }

  /** Sets that, in 0..4. It starts at 1. */
  setSusceptibility(susceptibility: number): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_set_susceptibility(lib.world, this.handle, susceptibility));
  }

  /** Keeps its last events, up to 4096, for `getTrace`. 0, as at first, discards them. */
  setTrace(capacity: number): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_set_trace(lib.world, this.handle, toUint(capacity)));
  }

  /** Why it feels as it does, an event to a line. It is for people to read, and its wording may change. */
  getTrace(): string {
    const lib = this.#library;
    return lib.getText((...output) => lib.c.dmn_npc_trace(lib.world, this.handle, ...output));
  }

  /** Describes its feeling, mood, conditions and memories in everyday words. */
  describe({ toward = 0, format = "sentences", maxBytes = 0 }: DescribeOptions = {}): string {
    const lib = this.#library;
    const options = [toWide(toward), codecs.descriptionFormat.numberOf(format), toUint(maxBytes)] as const;
    return lib.getText((...output) => lib.c.dmn_npc_describe(lib.world, this.handle, ...options, ...output));
  }

  // ---- The body

  /** Places it. Without a body it has feelings, but no gaze and no direction to anything. */
  setBody(body: s.Body): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_set_body(lib.world, this.handle, lib.put(codecs.body, body)));
  }

  /** Takes it out of the scene. Its feelings go on. */
  clearBody(): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_clear_body(lib.world, this.handle));
  }

  /** Every output of the body as of the last step, with the feeling's label and magnitude. */
  get expression(): s.Expression {
    const lib = this.#library;
    return lib.get(codecs.expression, lib.c.dmn_npc_expression(lib.world, this.handle, lib.out));
  }

  /** What to multiply its speed by. At rest that is exactly 1. */
  get speedMultiplier(): number {
    const lib = this.#library;
    return lib.get(p.float, lib.c.dmn_npc_movement(lib.world, this.handle, lib.out));
  }

  /** Where its head points, relative to its body. */
  get gaze(): s.Gaze {
    const lib = this.#library;
    return lib.get(codecs.gaze, lib.c.dmn_npc_gaze(lib.world, this.handle, lib.out));
  }

  /** The gaze as a unit vector in the world's axes. */
  get lookDirection(): s.Vec3 {
    const lib = this.#library;
    return lib.get(codecs.vec3, lib.c.dmn_npc_look_direction(lib.world, this.handle, lib.out));
  }

  /** For aim constraints: the weights of the head, the neck, and three joints of the spine from the top down. */
  get jointWeights(): number[] {
    const lib = this.#library;
    return lib.get(codecs.jointWeights, lib.c.dmn_npc_joint_weights(lib.world, this.handle, lib.out)).weights;
  }

  /** The parameters of the posture's blend tree. */
  get posture(): s.Posture {
    const lib = this.#library;
    return lib.get(codecs.posture, lib.c.dmn_npc_posture(lib.world, this.handle, lib.out));
  }

  /** The weight of each of the four poses. */
  get poseWeights(): s.PoseWeights {
    const lib = this.#library;
    return lib.get(codecs.poseWeights, lib.c.dmn_npc_pose_weights(lib.world, this.handle, lib.out));
  }

  /** The angle by which to roll the lower spine about the forward axis. */
  get trembleDegrees(): number {
    const lib = this.#library;
    return lib.get(p.float, lib.c.dmn_npc_tremble(lib.world, this.handle, lib.out));
  }

  /** A face in four numbers, which needs no rig. */
  get plainFace(): s.PlainFace {
    const lib = this.#library;
    return lib.get(codecs.plainFace, lib.c.dmn_npc_plain_face(lib.world, this.handle, lib.out));
  }

  /** The way to flee, keep away or approach. It is zero unless its archetype has ranges for steering. */
  get steering(): s.Steering {
    const lib = this.#library;
    return lib.get(codecs.steering, lib.c.dmn_npc_steering(lib.world, this.handle, lib.out));
  }

  /** Scales its body's outputs, in 0..1. They ease to their new size. */
  setExpressionScale(scale: number): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_set_expression_scale(lib.world, this.handle, scale));
  }

  /** Holds its body's outputs still, as for a cutscene. Its feelings go on. */
  setExpressionFrozen(frozen: boolean): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_set_expression_frozen(lib.world, this.handle, Number(frozen)));
  }

  // ---- Coping and conditions

  /** The coping that was last set. */
  get coping(): number {
    const lib = this.#library;
    return lib.get(p.float, lib.c.dmn_npc_coping(lib.world, this.handle, lib.out));
  }

  /** Says how well it can cope, in 0..1, as from its health. Below 0.7 its morale begins to fail. */
  setCoping(coping: number): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_set_coping(lib.world, this.handle, coping));
  }

  /** 1 if it would stand up to a threat, and 0 if it would be cowed. */
  get morale(): number {
    const lib = this.#library;
    return lib.get(p.float, lib.c.dmn_npc_morale(lib.world, this.handle, lib.out));
  }

  /** Sets the strength of a condition such as `"grief"`, in 0..1, from which it fades. 0 ends it. */
  setCondition(condition: string, strength: number, about: Id = 0): void {
    const lib = this.#library;
    const handle = lib.names.condition.handleOf(condition);
    lib.check(lib.c.dmn_npc_set_condition(lib.world, this.handle, handle, strength, toWide(about)));
  }

  /** The strength of one condition, which is 0 if it is not in it. */
  getCondition(condition: string): number {
    const lib = this.#library;
    const status = lib.c.dmn_npc_condition(lib.world, this.handle, lib.names.condition.handleOf(condition), lib.out);
    return lib.get(p.float, status);
  }

  /** The conditions that it is in, strongest first. */
  getConditions(): s.HeldCondition[] {
    const lib = this.#library;
    return lib.getList(codecs.heldCondition, (...output) =>
      lib.c.dmn_npc_conditions(lib.world, this.handle, ...output),
    );
  }

  // ---- Memory and society

  /** It meets someone, recalls its strongest memory of them, and sustains that emotion. */
  meet(who: s.Source): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_meet(lib.world, this.handle, lib.put(codecs.source, who)));
  }

  /** What it thinks of someone, in -1..1: its liking plus its memories. Prices and dialogue should follow this. */
  getAttitude(toward: Id): number {
    const lib = this.#library;
    return lib.get(p.float, lib.c.dmn_npc_attitude(lib.world, this.handle, toWide(toward), lib.out));
  }

  /** The band in which that attitude lies. */
  getBand(toward: Id): Band {
    const lib = this.#library;
    return lib.get(codecs.band, lib.c.dmn_npc_band(lib.world, this.handle, toWide(toward), lib.out));
  }

  /** Its liking, fear, trust and familiarity toward someone. */
  getStance(toward: Id): s.Stance {
    const lib = this.#library;
    return lib.get(codecs.stance, lib.c.dmn_npc_stance(lib.world, this.handle, toWide(toward), lib.out));
  }

  /** Its memories, strongest first. */
  getMemories(): s.Memory[] {
    const lib = this.#library;
    return lib.getList(codecs.memory, (...output) => lib.c.dmn_npc_memories(lib.world, this.handle, ...output));
  }

  /** Erases all that it remembers of an actor. A liking that you set stays. */
  forget(actor: Id): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_forget(lib.world, this.handle, toWide(actor)));
  }

  /** It forgives a share, in 0..1, of what an actor has done so far by one action. */
  forgive(actor: Id, action: string, share = 1): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_forgive(lib.world, this.handle, toWide(actor), lib.names.action.handleOf(action), share));
  }

  /** It learns who did some deeds. Returns the number of its memories that this concerns. */
  reveal(revelation: s.Revelation): number {
    const lib = this.#library;
    const status = lib.c.dmn_npc_reveal(lib.world, this.handle, lib.put(codecs.revelation, revelation), lib.out);
    return lib.get(p.uint, status);
  }

  /** It sees a deed, reacts by its attitude to the victim, and remembers the doer. */
  witness(deed: s.Deed): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_witness(lib.world, this.handle, lib.put(codecs.deed, deed)));
  }

  /** It hears of a fresh deed from someone who is no NPC, such as the player. */
  hear(deed: s.Deed): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_hear(lib.world, this.handle, lib.put(codecs.deed, deed)));
  }

  /**
   * Tells another NPC the most striking deed that is news to it, by the doer `about` or by anyone.
   * Returns what the listener made of it, or null if there was nothing to tell.
   */
  gossip(listener: Npc, about: Id = 0): s.Memory | null {
    const lib = this.#library;
    const status = lib.c.dmn_npc_gossip(lib.world, this.handle, listener.handle, toWide(about), lib.out);
    const told = lib.get(codecs.memory, status);
    return told.action === null ? null : told;
  }

  /** The attitude without its memories: its own liking, or else its faction's, or else 0. */
  getLiking(toward: Id): number {
    const lib = this.#library;
    return lib.get(p.float, lib.c.dmn_npc_liking(lib.world, this.handle, toWide(toward), lib.out));
  }

  /** Gives it a liking of its own for someone, in -1..1, in place of its faction's. */
  setLiking(toward: Id, liking: number): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_set_liking(lib.world, this.handle, toWide(toward), liking));
  }

  /** Returns it to its faction's liking for someone. */
  clearLiking(toward: Id): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_clear_liking(lib.world, this.handle, toWide(toward)));
  }

  /** The name of its faction, or null. */
  get faction(): string | null {
    const lib = this.#library;
    return lib.get(p.faction, lib.c.dmn_npc_faction(lib.world, this.handle, lib.out));
  }

  /** Puts it in a faction, or with null in none. */
  setFaction(faction: string | null): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_set_faction(lib.world, this.handle, lib.names.faction.handleOf(faction)));
  }

  /** Gives it a goal of any name, or changes one. `utility` runs from -1, dreaded, to 1, wanted. */
  setGoal(name: string, utility: number, { maintenance = false }: { maintenance?: boolean } = {}): void {
    const lib = this.#library;
    const flags = maintenance ? DMN_GOAL_MAINTENANCE : 0;
    lib.check(lib.c.dmn_npc_set_goal(lib.world, this.handle, lib.names.goal.handleOf(name), utility, flags));
  }

  /** Takes a goal from it, if it has it. */
  removeGoal(name: string): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_remove_goal(lib.world, this.handle, lib.names.goal.handleOf(name)));
  }

  /** Its goals, in the order of their names. */
  getGoals(): Goal[] {
    const lib = this.#library;
    return lib
      .getList(codecs.goalState, (...output) => lib.c.dmn_npc_goals(lib.world, this.handle, ...output))
      .map(({ goal, flags, ...rest }) => ({ name: goal, ...rest, maintenance: (flags & DMN_GOAL_MAINTENANCE) !== 0 }));
  }

  // ---- Trees

  /** Gives it a tree, and aborts the one that it was running. Nothing runs until a tick. */
  startTree(tree: string, partner: Id = 0): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_start_tree(lib.world, this.handle, lib.names.tree.handleOf(tree), toWide(partner)));
  }

  /** Suspends its tree and gives it another, as for a conversation. When that ends, the first resumes. */
  pushTree(tree: string, partner: Id = 0): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_push_tree(lib.world, this.handle, lib.names.tree.handleOf(tree), toWide(partner)));
  }

  /** Aborts only its running tree. One that is suspended under it resumes at the next tick. */
  popTree(): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_pop_tree(lib.world, this.handle));
  }

  /** Aborts its tree, and any that are suspended under it. */
  stopTree(): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_stop_tree(lib.world, this.handle));
  }

  /** Changes whom its tree is dealing with, and leaves the tree running. */
  setPartner(partner: Id): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_set_partner(lib.world, this.handle, toWide(partner)));
  }

  /** Runs its tree until that must wait, or ends. A step ticks no tree. */
  tickTree(): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_tick_tree(lib.world, this.handle));
  }

  /** Reports that a task has ended. Returns false if the ticket is not open, since an abort can be on its way. */
  reportTask(ticket: Ticket, succeeded = true): boolean {
    const lib = this.#library;
    const status = lib.c.dmn_npc_report_task(lib.world, this.handle, toWide(ticket), Number(succeeded));
    return lib.succeeds(status, "invalid_ticket");
  }

  /** Answers a dialogue with the `choice` of one of its events. Returns false if the ticket is not open. */
  choose(ticket: Ticket, choice: number): boolean {
    const lib = this.#library;
    return lib.succeeds(lib.c.dmn_npc_choose(lib.world, this.handle, toWide(ticket), toUint(choice)), "invalid_ticket");
  }

  /** Sends the events of its open task or dialogue again, with the same ticket. */
  resendRequest(): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_resend_request(lib.world, this.handle));
  }

  /** The ticket of the task or dialogue that it is waiting on, or 0. */
  get openTicket(): Ticket {
    const lib = this.#library;
    return lib.get(p.wide, lib.c.dmn_npc_open_ticket(lib.world, this.handle, lib.out));
  }

  /** Which tree it has, and how that stands. */
  get treeRun(): s.TreeRun {
    const lib = this.#library;
    return lib.get(codecs.treeRun, lib.c.dmn_npc_tree(lib.world, this.handle, lib.out));
  }

  /** The running nodes from the root down, such as `"shop.flee (task)"`. */
  getTreeBranch(): string[] {
    const lib = this.#library;
    return lib.getLines((...output) => lib.c.dmn_npc_tree_branch(lib.world, this.handle, ...output));
  }

  /** Sets a number that its trees can test. True is 1, and false 0. */
  setBlackboard(name: string, value: number | boolean): void {
    const lib = this.#library;
    lib.check(lib.c.dmn_npc_set_blackboard(lib.world, this.handle, lib.putString(name), Number(value)));
  }

  /** Reads such a number. It is 0 until you or a tree set it. */
  getBlackboard(name: string): number {
    const lib = this.#library;
    return lib.get(p.double, lib.c.dmn_npc_blackboard(lib.world, this.handle, lib.putString(name), lib.out));
  }
}
