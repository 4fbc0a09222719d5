// The arguments that refusals.c passes, and the scene in which it tries them.
#ifndef REFUSAL_SCENE_H
#define REFUSAL_SCENE_H

#include "snapshot.h"

// ---- The arguments. set_up gives each a good value. -------------------------------------------------------

static DmnWorld world;
static DmnNpc npc, listener, worker;
static DmnAction action;
static DmnCondition condition;
static DmnFaction faction, other_faction, faction_or_none;
static DmnGoal goal;
static DmnTree tree, tree_or_gone;
static DmnText text;
static DmnTicket task_ticket, dialogue_ticket;
static DmnId new_id, known_id, somebody, anyone;
static uint32_t emotion, classifier, archetype_index, extra_npcs, capacity, room, trace_capacity, goal_flags;
static uint32_t choice, parts, part;
static float seconds, unit, signed_unit, action_scale, calendar_rate, susceptibility;
static double long_seconds, any_number;
static const char *condition_name;
static const char *config, *archetype, *action_name, *emotion_name, *faction_name, *goal_name;
static const char *tree_name, *text_key, *blackboard_name;
static DmnWorldDef *def;
static DmnLayerDef *layers, good_layers[2];
static uint32_t layer_count;
static DmnSource *source, *actors;
static DmnBody *body, *bodies;
static DmnNpc *npcs;
static DmnChemistry *chemistry;
static DmnPersonality *personality;
static DmnMood *mood;
static DmnVec3 *translation;
static DmnDeed *deed;
static DmnArea *area;
static DmnId *ids;
static DmnPerception *perceptions;
static DmnActionInput *action_inputs;
static DmnEmotionInput *emotion_inputs;
static DmnBelief *belief;
static DmnGoalEffect *effects;
static uint8_t *world_save, *npc_save;
static uint64_t world_save_size, npc_save_size, byte_capacity, *byte_count;
static DmnSkeleton skeleton;
static DmnSkeletonDef *skeleton_def;
static DmnRig rig, *rigs;
static DmnRigFrame *frame, *frames;
static uint32_t role, channel, rig_kind, weight_count;
static float fade_seconds, lean, *weights;
static DmnSightAnswer *answers;
static DmnRevelation *revelation;
static const char *person_name;
static uint32_t format, max_bytes;
static void *out, *buffer, *told, *reach;
static uint32_t *count, *size, *losses, *reached;
static DmnStatus *each, *last_status;
static char error[256], *last_detail;

// ---- The scene --------------------------------------------------------------------------------------------

enum {
    GUARD = 1,
    DEPARTED,
    WITNESS,
    WORKER,
    NEWCOMER
};

/// Enough for any list or text of the scene.
enum {
    AMPLE_CAPACITY = 1024
};

typedef struct Scene {
    DmnWorld world;
    DmnNpc npc, witness, worker, stale_npc;
    DmnAction stale_action;
    DmnCondition stale_condition;
    DmnFaction stale_faction;
    DmnTree stale_tree;
    DmnTicket task_ticket, dialogue_ticket, aborted_ticket, sight_ticket;
} Scene;

static Scene scene, twin;
static DmnWorld stale_world;
static DmnAction foreign_action;
static DmnCondition foreign_condition;
static DmnFaction foreign_faction;
static DmnGoal foreign_goal;
static DmnTree foreign_tree;
static DmnText foreign_text;
static DmnSkeleton stale_skeleton, foreign_skeleton;
static DmnRig stale_rig, foreign_rig;
static DmnBoneDef bust[3];
static DmnBoneChoice chosen_head;
static const char *shape_names[3];
static DmnShapeMapping mapping;
static DmnVrmBind vrm_bind;
static DmnShapesDef shapes_def;
static char endless_name[8192];
static Save saved_world, saved_npc, saved_guard;

static struct {
    uint64_t items[AMPLE_CAPACITY * sizeof(DmnMemory) / sizeof(uint64_t)];
    DmnStatus status;
    uint32_t number;
    uint64_t wide_number;
} outputs;

/// Reports a deed that the guard may have seen, and gives the ticket of its line of sight.
static DmnTicket open_sight_line(DmnWorld own) {
    const DmnDeed slight = {action_named(own, "talk_rudely"), 1, {PLAYER, {1, 0, 3}, 1}, 0};
    DmnSightLine line;
    uint32_t polled;
    OK(dmn_world_set_tests_sight_lines(own, 1));
    OK(dmn_world_report_deed(own, &slight, NULL));
    OK(dmn_world_poll_sight_lines(own, &line, 1, &polled));
    EXPECT(polled == 1);
    return line.ticket;
}

static void give_conditions(const Scene *made) {
    const char *const names[] = {"grief", "hunger"};
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        DmnCondition held;
        OK(dmn_condition_find(made->world, names[index], &held));
        OK(dmn_npc_set_condition(made->world, made->npc, held, 0.1f, 0));
    }
}

/// Gives the guard two goals, a liking and a grudge that has cooled, of which the witness knows nothing.
static void give_a_past(const Scene *made) {
    const DmnWorld own = made->world;
    const DmnSource thief = {.actor = PLAYER};
    OK(dmn_npc_set_trace(own, made->npc, 3));
    OK(dmn_npc_set_goal(own, made->npc, goal_named(own, "survive"), 1, DMN_GOAL_MAINTENANCE));
    OK(dmn_npc_set_goal(own, made->npc, goal_named(own, "be_paid"), 0.5f, 0));
    OK(dmn_npc_set_liking(own, made->npc, PLAYER, -0.2f));
    DmnCondition grief;
    OK(dmn_condition_find(own, "grief", &grief));
    OK(dmn_npc_set_condition(own, made->npc, grief, 0.25f, 0));
    OK(dmn_npc_set_faction(own, made->npc, faction_named(own, "watch")));
    OK(dmn_npc_feed_action(own, made->npc, action_named(own, "steal_item"), 1, &thief));
    OK(dmn_world_skip(own, 120));
}

/// Starts and ticks a tree, and gives the ticket of what it asks.
static DmnTicket ticket_from(DmnWorld own, DmnNpc asker, const char *name) {
    DmnTicket last = 0;
    OK(dmn_npc_start_tree(own, asker, tree_named(own, name), 0));
    OK(dmn_npc_tick_tree(own, asker));
    for (DmnEvent event; (event = next_tree_event(own)).kind != DMN_EVENT_NONE;) {
        last = event.ticket;
    }
    return last;
}

/// The worker is at its second task, the witness awaits a choice, and the guard's tree has yet to be ticked.
static void give_trees(Scene *made) {
    made->aborted_ticket = ticket_from(made->world, made->worker, "work");
    made->task_ticket = ticket_from(made->world, made->worker, "work");
    made->dialogue_ticket = ticket_from(made->world, made->witness, "talk");
    OK(dmn_npc_start_tree(made->world, made->npc, tree_named(made->world, "work"), 0));
}

/// NPCs in mid-feeling, with events waiting and a report to read.
static Scene new_scene(void) {
    const DmnBody first = walker_at(0), second = walker_at(2);
    const DmnSource player = {PLAYER, {1, 0, 3}, 1};
    Scene made = {.world = new_world("actions.retired.emotions.joy = 1\nfactions.retired = {}\n"
                                     "conditions.retired = {}\n"
                                     "trees.retired.root.wait = 1")};
    made.stale_tree = tree_named(made.world, "retired");
    made.stale_action = action_named(made.world, "retired");
    OK(dmn_condition_find(made.world, "retired", &made.stale_condition));
    made.stale_faction = faction_named(made.world, "retired");
    OK(dmn_world_reload_config(made.world,
                        "archetypes.default.personality.randomness = 0.3\n"
                        "[archetypes.coward]\nsenses = { sight_meters = 9, field_of_view_degrees = 360 }\n"
                        "[conditions.hunger]\n[factions.watch]\n[factions.thieves]\n[trees]\nwork.root.task = 'dig'\n"
                        "talk.root.dialogue = [{ text = 'Yes' }, { text = 'No' }]",
                        NULL));
    // The guard takes over the slot of the one that departed.
    made.stale_npc = new_npc(made.world, DEPARTED, NULL);
    OK(dmn_npc_destroy(made.world, made.stale_npc));
    made.npc = new_npc(made.world, GUARD, "coward");
    made.witness = new_npc(made.world, WITNESS, NULL);
    made.worker = new_npc(made.world, WORKER, NULL);
    give_trees(&made);
    give_a_past(&made);
    give_conditions(&made);
    OK(dmn_npc_set_body(made.world, made.npc, &first));
    OK(dmn_npc_set_body(made.world, made.witness, &second));
    OK(dmn_npc_feel(made.world, made.npc, DMN_EMOTION_FEAR, 0.5f, &player));
    OK(dmn_npc_perceive(made.world, made.witness, -0.5f, 0.5f, &player));
    OK(dmn_world_step(made.world, 0.1f));
    made.sight_ticket = open_sight_line(made.world);
    OK(dmn_actor_set_name(made.world, PLAYER, "Rook"));
    return made;
}

/// The saves come from a world of their own, in which a second has passed.
static void set_up_saves(void) {
    static Save intact_world, intact_npc;
    if (intact_world.size == 0) {
        const DmnWorld other = new_world(NULL);
        intact_npc = save_of_npc(other, new_npc(other, NEWCOMER, NULL));
        saved_guard = save_of_npc(other, new_npc(other, GUARD, NULL));
        OK(dmn_world_step(other, 1));
        intact_world = save_of(other);
        OK(dmn_world_destroy(other));
    }
    saved_world = intact_world;
    saved_npc = intact_npc;
    world_save = saved_world.bytes;
    world_save_size = saved_world.size;
    npc_save = saved_npc.bytes;
    npc_save_size = saved_npc.size;
    byte_capacity = sizeof outputs.items;
    byte_count = &outputs.wide_number;
}

/// Three blend shapes: one that is understood, one that is mapped, and one of a VRM's expression.
static void set_up_shapes(void) {
    static const char gltf[] = "{\"meshes\": []}";
    static float good_weights[COUNT_OF(shape_names)];
    shape_names[0] = "jawOpen";
    shape_names[1] = "Grin";
    shape_names[2] = "morph_2";
    mapping = (DmnShapeMapping){"Grin", "mouthSmile", 1};
    vrm_bind = (DmnVrmBind){.expression = "blink", .shape = 2, .weight = 1};
    shapes_def = (DmnShapesDef){shape_names, &mapping, &vrm_bind, (const uint8_t *)gltf, strlen(gltf), 3, 1, 1};
    weights = good_weights;
    weight_count = COUNT_OF(good_weights);
}

/// A bust and its rig. Others like them are destroyed, or belong to the twin.
static void set_up_rigs(void) {
    static DmnSkeletonDef good_def;
    static DmnRigFrame good_frame;
    static DmnBoneTransform pose[COUNT_OF(bust)];
    static const char *const names[] = {"chest", "neck", "head"};
    for (int bone = 0; bone < (int)COUNT_OF(bust); bone++) {
        pose[bone] = (DmnBoneTransform){.position = {0, 0.2f, 0}};
        bust[bone] = (DmnBoneDef){names[bone], bone - 1, pose[bone]};
    }
    chosen_head = (DmnBoneChoice){DMN_ROLE_HEAD, 2};
    good_def = (DmnSkeletonDef){.bones = bust, .choices = &chosen_head, .bone_count = 3, .choice_count = 1};
    good_def.shapes = &shapes_def;
    skeleton_def = &good_def;
    OK(dmn_skeleton_create(world, skeleton_def, &stale_skeleton));
    OK(dmn_rig_create(world, stale_skeleton, DMN_RIG_ACTING, &stale_rig));
    OK(dmn_skeleton_destroy(world, stale_skeleton));
    OK(dmn_rig_destroy(world, stale_rig));
    OK(dmn_skeleton_create(twin.world, skeleton_def, &foreign_skeleton));
    OK(dmn_rig_create(twin.world, foreign_skeleton, DMN_RIG_ACTING, &foreign_rig));
    OK(dmn_skeleton_create(world, skeleton_def, &skeleton));
    OK(dmn_rig_create(world, skeleton, DMN_RIG_ACTING, &rig));

    good_frame = (DmnRigFrame){.npc = npc, .bones = pose, .bone_count = 3, .seconds = 0.1f};
    good_frame.weights = weights;
    good_frame.weight_count = weight_count;
    frame = frames = &good_frame;
    rigs = &rig;
    role = DMN_ROLE_HEAD;
    channel = DMN_CHANNEL_GAZE;
    rig_kind = DMN_RIG_GAZE;
    fade_seconds = lean = 0.9f;
}

/// Each good value differs from what the scene holds, so that a call that half succeeds shows.
static void set_up(void) {
    static struct Pointees {
        DmnWorldDef def;
        DmnSource source;
        DmnBody body;
        DmnChemistry chemistry;
        DmnPersonality personality;
        DmnMood mood;
        DmnVec3 translation;
        DmnDeed deed;
        DmnBelief belief;
        DmnGoalEffect effects[2];
        DmnArea area;
        DmnPerception perception;
        DmnActionInput action_input;
        DmnEmotionInput emotion_input;
        DmnSightAnswer answer;
        DmnRevelation revelation;
    } good;
    good = (struct Pointees){
        .source = {PLAYER, {-4, 1, 2}, 1},
        .body = {{3, 1, -2}, {1, 0, 1}, {-1, 0, 0}},
        .chemistry = {0.9f, 0.2f, 0.8f},
        .personality = {0.1f, 0.2f, 0.3f, 0.4f, 0.5f},
        .mood = {.pleasure = 0.7f, .arousal = -0.6f, .dominance = 0.5f},
        .translation = {1e6f, 1e6f, 1e6f},
        .belief = {0.9f, DMN_BELIEF_INCREMENTAL, PLAYER, GUARD},
        .area = {{1, 0, 0}, 5, 0.5f},
        .perception = {0.9f, 0.9f, {.actor = PLAYER}},
        .emotion_input = {DMN_EMOTION_ANGER, 0.9f, {.actor = PLAYER}},
    };

    set_up_saves();

    // The scene takes over the slot of the stale world.
    stale_world = new_world("actions.foreign.emotions.joy = 1\nfactions.foreign = {}\n"
                            "conditions.foreign = {}\n"
                            "trees.foreign.root.task = 'foreign'");
    foreign_tree = tree_named(stale_world, "foreign");
    foreign_text = text_named(stale_world, "foreign");
    foreign_action = action_named(stale_world, "foreign");
    OK(dmn_condition_find(stale_world, "foreign", &foreign_condition));
    foreign_faction = faction_named(stale_world, "foreign");
    foreign_goal = goal_named(stale_world, "foreign");
    OK(dmn_world_destroy(stale_world));
    scene = new_scene();
    twin = new_scene();

    world = scene.world;
    npc = scene.npc;
    listener = scene.witness;
    worker = scene.worker;
    tree_name = "talk";
    tree = tree_or_gone = tree_named(world, tree_name);
    text_key = "dig";
    text = text_named(world, text_key);
    task_ticket = scene.task_ticket;
    dialogue_ticket = scene.dialogue_ticket;
    blackboard_name = "gold";
    parts = 2;
    choice = part = 1;
    any_number = susceptibility = 0.9f;
    action = action_named(world, "give_item");
    condition_name = "grief";
    OK(dmn_condition_find(world, condition_name, &condition));
    faction = faction_named(world, "watch");
    other_faction = faction_or_none = faction_named(world, "thieves");
    goal = goal_named(world, "be_paid");
    goal_flags = DMN_GOAL_MAINTENANCE;
    somebody = anyone = PLAYER;
    new_id = NEWCOMER;
    known_id = GUARD;
    emotion = DMN_EMOTION_ANGER;
    classifier = DMN_CLASSIFIER_POINTS;
    archetype_index = extra_npcs = trace_capacity = 1;
    capacity = AMPLE_CAPACITY;
    room = 8;
    long_seconds = seconds = unit = signed_unit = action_scale = calendar_rate = 0.9f;
    config = "preset = \"paper\"";
    good_layers[0] = (DmnLayerDef){"base.toml", "preset = \"paper\""};
    good_layers[1] = (DmnLayerDef){NULL, "[archetypes.baker]"};
    layers = good_layers;
    layer_count = 2;
    archetype = "coward";
    action_name = "attack";
    emotion_name = "fear";
    faction_name = "watch";
    goal_name = "survive";
    def = &good.def;
    source = actors = &good.source;
    body = bodies = &good.body;
    npcs = &scene.npc;
    chemistry = &good.chemistry;
    personality = &good.personality;
    mood = &good.mood;
    translation = &good.translation;
    good.deed = (DmnDeed){action, 0.9f, good.source, WITNESS};
    deed = &good.deed;
    area = &good.area;
    ids = &new_id;
    perceptions = &good.perception;
    good.action_input = (DmnActionInput){action, 0.9f, good.source};
    action_inputs = &good.action_input;
    emotion_inputs = &good.emotion_input;
    belief = &good.belief;
    effects = good.effects;
    effects[0] = (DmnGoalEffect){goal, 0.3f};
    effects[1] = (DmnGoalEffect){goal_named(world, "survive"), -0.4f};

    good.answer = (DmnSightAnswer){.ticket = scene.sight_ticket, .is_clear = 1};
    answers = &good.answer;
    good.revelation = (DmnRevelation){.alias = PLAYER, .culprit = WORKER};
    revelation = &good.revelation;
    person_name = "Wren";
    format = DMN_FORMAT_JSON;
    max_bytes = 900;

    set_up_shapes();
    set_up_rigs();

    memset(endless_name, 'a', sizeof endless_name - 1);
    memset(&outputs, UNWRITTEN, sizeof outputs);
    out = buffer = told = reach = last_detail = (char *)outputs.items;
    count = size = losses = reached = &outputs.number;
    each = last_status = &outputs.status;
    error[0] = '\0';
}

#endif
