// The tables of refusals.c.
//
// A function is one row of CALLS, with variables of refusal_scene.h as its arguments. Every row of FLAWS and
// RANGES that names one of those variables is then tried on it. A function of the header with no row fails.
#ifndef REFUSAL_TABLES_H
#define REFUSAL_TABLES_H

#include <float.h>

#include "refusal_scene.h"

/// The arguments that have no bad value, between commas. Literals need no entry.
static const char *const ALWAYS_GOOD =
    ", size, losses, each, room, error, last_status, last_detail, anyone, told, ids, reached, reach,";

/// What a call that succeeds does to the scene.
typedef enum Effect {
    KEEPS,
    CHANGES
} Effect;

// clang-format off
#define CALLS(X) \
    X(KEEPS, dmn_world_create, def, out, error, 256) \
    X(KEEPS, dmn_world_create_layered, def, layers, layer_count, out, error, 256) \
    X(CHANGES, dmn_world_destroy, world) \
    X(KEEPS, dmn_world_last_error, world, last_status, last_detail, room) \
    X(CHANGES, dmn_world_step, world, seconds) \
    X(CHANGES, dmn_world_skip, world, long_seconds) \
    X(KEEPS, dmn_world_time, world, out) \
    X(CHANGES, dmn_world_reload_config, world, config, losses) \
    X(CHANGES, dmn_world_reload_layers, world, layers, layer_count, losses) \
    X(KEEPS, dmn_world_migration_report, world, buffer, capacity, size) \
    X(KEEPS, dmn_world_archetype_count, world, count) \
    X(KEEPS, dmn_world_archetype_name, world, archetype_index, buffer, capacity, size) \
    X(CHANGES, dmn_npc_create, world, new_id, archetype, out) \
    X(CHANGES, dmn_npc_destroy, world, npc) \
    X(KEEPS, dmn_npc_find, world, known_id, out) \
    X(KEEPS, dmn_npc_id, world, npc, out) \
    X(KEEPS, dmn_npc_archetype, world, npc, buffer, capacity, size) \
    X(KEEPS, dmn_world_npcs, world, buffer, capacity, count) \
    X(KEEPS, dmn_world_reserve, world, archetype, extra_npcs) \
    X(KEEPS, dmn_action_find, world, action_name, out) \
    X(KEEPS, dmn_action_name, world, action, buffer, capacity, size) \
    X(KEEPS, dmn_world_actions, world, buffer, capacity, count) \
    X(CHANGES, dmn_npc_feed_action, world, npc, action, action_scale, source) \
    X(CHANGES, dmn_npc_feel, world, npc, emotion, unit, source) \
    X(CHANGES, dmn_npc_sustain, world, npc, emotion, unit, source) \
    X(CHANGES, dmn_npc_perceive, world, npc, signed_unit, unit, source) \
    X(CHANGES, dmn_npc_set_chemistry, world, npc, chemistry) \
    X(CHANGES, dmn_npc_set_personality, world, npc, personality) \
    X(CHANGES, dmn_npc_set_mood, world, npc, mood) \
    X(CHANGES, dmn_npc_set_body, world, npc, body) \
    X(CHANGES, dmn_world_set_bodies, world, npcs, bodies, 1, each) \
    X(CHANGES, dmn_npc_clear_body, world, npc) \
    X(CHANGES, dmn_world_set_actors, world, actors, 1, each) \
    X(CHANGES, dmn_world_shift_origin, world, translation) \
    X(KEEPS, dmn_npc_feeling, world, npc, out) \
    X(KEEPS, dmn_npc_mood, world, npc, out) \
    X(KEEPS, dmn_npc_emotion, world, npc, emotion, out) \
    X(KEEPS, dmn_npc_emotion_center, world, npc, out) \
    X(KEEPS, dmn_npc_chemistry, world, npc, out) \
    X(KEEPS, dmn_npc_personality, world, npc, out) \
    X(KEEPS, dmn_world_classify, world, chemistry, classifier, out) \
    X(KEEPS, dmn_npc_expression, world, npc, out) \
    X(KEEPS, dmn_world_expressions, world, npcs, out, 1, each) \
    X(KEEPS, dmn_npc_movement, world, npc, out) \
    X(KEEPS, dmn_npc_gaze, world, npc, out) \
    X(KEEPS, dmn_npc_look_direction, world, npc, out) \
    X(KEEPS, dmn_npc_joint_weights, world, npc, out) \
    X(KEEPS, dmn_npc_posture, world, npc, out) \
    X(KEEPS, dmn_npc_pose_weights, world, npc, out) \
    X(KEEPS, dmn_npc_tremble, world, npc, out) \
    X(CHANGES, dmn_npc_set_expression_scale, world, npc, unit) \
    X(CHANGES, dmn_npc_set_expression_frozen, world, npc, 1) \
    X(CHANGES, dmn_world_set_expression_scale, world, unit) \
    X(CHANGES, dmn_npc_meet, world, npc, source) \
    X(KEEPS, dmn_npc_attitude, world, npc, anyone, out) \
    X(KEEPS, dmn_npc_memories, world, npc, buffer, capacity, count) \
    X(CHANGES, dmn_npc_forget, world, npc, somebody) \
    X(CHANGES, dmn_npc_witness, world, npc, deed) \
    X(CHANGES, dmn_npc_hear, world, npc, deed) \
    X(CHANGES, dmn_npc_gossip, world, npc, listener, anyone, told) \
    X(KEEPS, dmn_world_calendar, world, out) \
    X(CHANGES, dmn_world_set_calendar_rate, world, calendar_rate) \
    X(KEEPS, dmn_world_reserve_memories, world, archetype, extra_npcs) \
    X(CHANGES, dmn_npc_set_trace, world, npc, trace_capacity) \
    X(KEEPS, dmn_npc_trace, world, npc, buffer, capacity, size) \
    X(CHANGES, dmn_npc_set_liking, world, npc, somebody, signed_unit) \
    X(CHANGES, dmn_npc_clear_liking, world, npc, somebody) \
    X(KEEPS, dmn_npc_liking, world, npc, anyone, out) \
    X(KEEPS, dmn_npc_stance, world, npc, anyone, out) \
    X(CHANGES, dmn_npc_set_coping, world, npc, unit) \
    X(KEEPS, dmn_npc_coping, world, npc, out) \
    X(KEEPS, dmn_npc_morale, world, npc, out) \
    X(KEEPS, dmn_condition_find, world, condition_name, out) \
    X(KEEPS, dmn_condition_name, world, condition, buffer, capacity, size) \
    X(CHANGES, dmn_npc_set_condition, world, npc, condition, unit, anyone) \
    X(KEEPS, dmn_npc_condition, world, npc, condition, out) \
    X(KEEPS, dmn_npc_conditions, world, npc, buffer, capacity, count) \
    X(KEEPS, dmn_faction_find, world, faction_name, out) \
    X(KEEPS, dmn_faction_name, world, faction, buffer, capacity, size) \
    X(KEEPS, dmn_world_factions, world, buffer, capacity, count) \
    X(KEEPS, dmn_faction_liking, world, faction, other_faction, out) \
    X(CHANGES, dmn_faction_set_liking, world, faction, other_faction, signed_unit) \
    X(CHANGES, dmn_npc_set_faction, world, npc, faction_or_none) \
    X(KEEPS, dmn_npc_faction, world, npc, out) \
    X(CHANGES, dmn_actor_set_faction, world, somebody, faction_or_none) \
    X(KEEPS, dmn_actor_faction, world, anyone, out) \
    X(KEEPS, dmn_goal_define, world, goal_name, out) \
    X(KEEPS, dmn_goal_name, world, goal, buffer, capacity, size) \
    X(CHANGES, dmn_npc_set_goal, world, npc, goal, signed_unit, goal_flags) \
    X(CHANGES, dmn_npc_remove_goal, world, npc, goal) \
    X(KEEPS, dmn_npc_goals, world, npc, buffer, capacity, count) \
    X(CHANGES, dmn_world_appraise, world, belief, effects, 2) \
    X(CHANGES, dmn_world_poll_events, world, out, room, count) \
    X(KEEPS, dmn_tree_find, world, tree_name, out) \
    X(KEEPS, dmn_tree_name, world, tree_or_gone, buffer, capacity, size) \
    X(KEEPS, dmn_world_trees, world, buffer, capacity, count) \
    X(CHANGES, dmn_npc_start_tree, world, npc, tree, anyone) \
    X(CHANGES, dmn_npc_push_tree, world, npc, tree, anyone) \
    X(CHANGES, dmn_npc_pop_tree, world, npc) \
    X(CHANGES, dmn_npc_stop_tree, world, npc) \
    X(CHANGES, dmn_npc_set_partner, world, npc, anyone) \
    X(CHANGES, dmn_npc_tick_tree, world, npc) \
    X(CHANGES, dmn_npc_report_task, world, worker, task_ticket, 1) \
    X(CHANGES, dmn_npc_choose, world, listener, dialogue_ticket, choice) \
    X(CHANGES, dmn_npc_resend_request, world, worker) \
    X(KEEPS, dmn_npc_open_ticket, world, worker, out) \
    X(KEEPS, dmn_npc_tree, world, npc, out) \
    X(KEEPS, dmn_npc_tree_branch, world, worker, buffer, capacity, size) \
    X(CHANGES, dmn_npc_set_blackboard, world, npc, blackboard_name, any_number) \
    X(KEEPS, dmn_npc_blackboard, world, npc, blackboard_name, out) \
    X(KEEPS, dmn_text_read, world, text, buffer, capacity, size) \
    X(KEEPS, dmn_text_find, world, text_key, out) \
    X(CHANGES, dmn_world_create_npcs, world, archetype, ids, out, extra_npcs, each) \
    X(CHANGES, dmn_world_destroy_npcs, world, npcs, 1, each) \
    X(CHANGES, dmn_world_perceive_batch, world, npcs, perceptions, 1, each) \
    X(CHANGES, dmn_world_feed_actions, world, npcs, action_inputs, 1, each) \
    X(CHANGES, dmn_world_feel_batch, world, npcs, emotion_inputs, 1, each) \
    X(CHANGES, dmn_world_sustain_batch, world, npcs, emotion_inputs, 1, each) \
    X(CHANGES, dmn_world_witness_batch, world, deed, npcs, 1, each) \
    X(CHANGES, dmn_world_tick_trees, world, npcs, 1, each) \
    X(KEEPS, dmn_world_look_directions, world, npcs, out, 1, each) \
    X(KEEPS, dmn_world_feelings, world, npcs, out, 1, each) \
    X(KEEPS, dmn_world_moods, world, npcs, out, 1, each) \
    X(CHANGES, dmn_area_feed_action, world, area, action, action_scale, source, reached) \
    X(CHANGES, dmn_area_feel, world, area, emotion, unit, source, reached) \
    X(CHANGES, dmn_area_witness, world, area, deed, reached) \
    X(KEEPS, dmn_area_npcs, world, area, buffer, capacity, count) \
    X(CHANGES, dmn_npc_set_susceptibility, world, npc, susceptibility) \
    X(KEEPS, dmn_npc_susceptibility, world, npc, out) \
    X(KEEPS, dmn_world_counters, world, out) \
    X(CHANGES, dmn_world_step_begin, world, seconds, parts) \
    X(KEEPS, dmn_world_step_part, world, part) \
    X(KEEPS, dmn_world_step_end, world) \
    X(KEEPS, dmn_world_save, world, buffer, byte_capacity, byte_count) \
    X(CHANGES, dmn_world_load, world, world_save, world_save_size) \
    X(CHANGES, dmn_world_load_reconciled, world, world_save, world_save_size) \
    X(KEEPS, dmn_world_epoch, world, out) \
    X(KEEPS, dmn_npc_save, world, npc, buffer, byte_capacity, byte_count) \
    X(CHANGES, dmn_npc_load, world, npc_save, npc_save_size, out) \
    X(KEEPS, dmn_world_state_hash, world, out) \
    X(KEEPS, dmn_skeleton_create, world, skeleton_def, out) \
    X(KEEPS, dmn_skeleton_destroy, world, skeleton) \
    X(KEEPS, dmn_skeleton_info, world, skeleton, out) \
    X(KEEPS, dmn_skeleton_bone, world, skeleton, role, out) \
    X(KEEPS, dmn_skeleton_input_bones, world, skeleton, buffer, capacity, count) \
    X(KEEPS, dmn_skeleton_posed_bones, world, skeleton, buffer, capacity, count) \
    X(KEEPS, dmn_skeleton_report, world, skeleton, buffer, capacity, size) \
    X(KEEPS, dmn_skeleton_warnings, world, skeleton, buffer, capacity, size) \
    X(KEEPS, dmn_rig_create, world, skeleton, rig_kind, out) \
    X(KEEPS, dmn_rig_destroy, world, rig) \
    X(KEEPS, dmn_rig_pose, world, rig, frame) \
    X(KEEPS, dmn_world_pose_rigs, world, rigs, frames, 1, each) \
    X(KEEPS, dmn_rig_set_weight, world, rig, channel, unit, fade_seconds) \
    X(KEEPS, dmn_rig_weight, world, rig, channel, out) \
    X(KEEPS, dmn_rig_set_holding, world, rig, 0, 1) \
    X(KEEPS, dmn_rig_set_lean, world, rig, lean) \
    X(KEEPS, dmn_rig_flinch, world, rig, unit) \
    X(KEEPS, dmn_rig_sight, world, rig, out) \
    X(KEEPS, dmn_rig_aim, world, rig, out) \
    X(KEEPS, dmn_rig_may_skip, world, rig, npc, out) \
    X(KEEPS, dmn_skeleton_used_shapes, world, skeleton, buffer, capacity, count) \
    X(KEEPS, dmn_rig_set_speaking, world, rig, 1) \
    X(KEEPS, dmn_rig_set_exertion, world, rig, unit) \
    X(KEEPS, dmn_rig_face, world, rig, out) \
    X(KEEPS, dmn_rig_breath, world, rig, out) \
    X(KEEPS, dmn_rig_remove_face, world, rig, weights, weight_count) \
    X(KEEPS, dmn_npc_plain_face, world, npc, out) \
    X(KEEPS, dmn_world_plain_faces, world, npcs, out, 1, each) \
    X(CHANGES, dmn_world_report_deed, world, deed, reach) \
    X(KEEPS, dmn_world_set_tests_sight_lines, world, 1) \
    X(KEEPS, dmn_world_poll_sight_lines, world, out, room, count) \
    X(CHANGES, dmn_world_answer_sight_lines, world, answers, 1, each) \
    X(CHANGES, dmn_actor_set_disguise, world, somebody, 0) \
    X(KEEPS, dmn_actor_apparent_id, world, anyone, out) \
    X(KEEPS, dmn_npc_steering, world, npc, out) \
    X(KEEPS, dmn_world_steerings, world, npcs, out, 1, each) \
    X(KEEPS, dmn_faction_standing, world, faction, anyone, out) \
    X(CHANGES, dmn_faction_set_standing, world, faction, somebody, signed_unit) \
    X(CHANGES, dmn_npc_forgive, world, npc, somebody, action, unit) \
    X(CHANGES, dmn_world_forgive, world, faction_or_none, somebody, action, unit) \
    X(CHANGES, dmn_npc_reveal, world, npc, revelation, reached) \
    X(CHANGES, dmn_world_reveal, world, revelation, reached) \
    X(KEEPS, dmn_npc_band, world, npc, anyone, out) \
    X(KEEPS, dmn_world_poll_social_events, world, out, room, count) \
    X(CHANGES, dmn_actor_set_name, world, somebody, person_name) \
    X(KEEPS, dmn_actor_name, world, anyone, buffer, capacity, size) \
    X(KEEPS, dmn_npc_describe, world, npc, anyone, format, max_bytes, buffer, capacity, size) \
    X(KEEPS, dmn_npc_feeling_cause, world, npc, out) \
    X(KEEPS, dmn_emotion_find, emotion_name, out)

// An argument or a field of one, a bad value, and the status for it. Bad entries of batches are in batches.c
// and batch_forms.c.
#define FLAWS(X) \
    X(world.bits, 0, DMN_INVALID_WORLD) \
    X(world.bits, UINT64_MAX, DMN_INVALID_WORLD) \
    X(world, stale_world, DMN_INVALID_WORLD) \
    NPC_FLAWS(X, npc) \
    NPC_FLAWS(X, listener) \
    NPC_FLAWS(X, worker) \
    HANDLE_FLAWS(X, tree, tree, DMN_INVALID_TREE) \
    X(tree_or_gone.bits, 0, DMN_INVALID_TREE) \
    X(tree_or_gone, foreign_tree, DMN_INVALID_TREE) \
    X(text, foreign_text, DMN_INVALID_TEXT) \
    TICKET_FLAWS(X, task_ticket, scene.dialogue_ticket) \
    TICKET_FLAWS(X, dialogue_ticket, scene.task_ticket) \
    X(choice, 2, DMN_OUT_OF_RANGE) \
    X(choice, UINT32_MAX, DMN_OUT_OF_RANGE) \
    X(parts, 0, DMN_OUT_OF_RANGE) \
    X(parts, 4097, DMN_OUT_OF_RANGE) \
    X(part, parts, DMN_OUT_OF_RANGE) \
    X(part, UINT32_MAX, DMN_OUT_OF_RANGE) \
    X(any_number, NAN, DMN_NOT_FINITE) \
    X(any_number, INFINITY, DMN_NOT_FINITE) \
    X(any_number, -INFINITY, DMN_NOT_FINITE) \
    HANDLE_FLAWS(X, action, action, DMN_INVALID_ACTION) \
    HANDLE_FLAWS(X, deed->action, action, DMN_INVALID_ACTION) \
    HANDLE_FLAWS(X, condition, condition, DMN_INVALID_CONDITION) \
    HANDLE_FLAWS(X, faction, faction, DMN_INVALID_FACTION) \
    HANDLE_FLAWS(X, other_faction, faction, DMN_INVALID_FACTION) \
    X(faction_or_none, scene.stale_faction, DMN_INVALID_FACTION) \
    X(faction_or_none, foreign_faction, DMN_INVALID_FACTION) \
    GOAL_FLAWS(X, goal) \
    GOAL_FLAWS(X, effects[0].goal) \
    GOAL_FLAWS(X, effects[1].goal) \
    X(goal_flags, DMN_GOAL_MAINTENANCE << 1, DMN_UNKNOWN_ENUM) \
    X(goal_flags, UINT32_MAX, DMN_UNKNOWN_ENUM) \
    X(belief->flags, DMN_BELIEF_INCREMENTAL << 1, DMN_UNKNOWN_ENUM) \
    X(belief->flags, UINT32_MAX, DMN_UNKNOWN_ENUM) \
    X(belief->owner, DEPARTED, DMN_UNKNOWN_ID) \
    X(belief->owner, PLAYER, DMN_UNKNOWN_ID) \
    X(somebody, 0, DMN_OUT_OF_RANGE) \
    X(trace_capacity, 4097, DMN_OUT_OF_RANGE) \
    X(trace_capacity, UINT32_MAX, DMN_OUT_OF_RANGE) \
    X(new_id, GUARD, DMN_DUPLICATE_ID) \
    X(known_id, 0, DMN_UNKNOWN_ID) \
    X(known_id, DEPARTED, DMN_UNKNOWN_ID) \
    X(known_id, PLAYER, DMN_UNKNOWN_ID) \
    X(emotion, DMN_EMOTION_COUNT, DMN_UNKNOWN_ENUM) \
    X(emotion, UINT32_MAX, DMN_UNKNOWN_ENUM) \
    X(classifier, DMN_CLASSIFIER_POINTS + 1, DMN_UNKNOWN_ENUM) \
    X(archetype_index, 2, DMN_OUT_OF_RANGE) \
    X(extra_npcs, UINT32_MAX, DMN_LIMIT_REACHED) \
    X(capacity, 0, DMN_BUFFER_TOO_SMALL) \
    X(capacity, 1, DMN_BUFFER_TOO_SMALL) \
    X(byte_capacity, 0, DMN_BUFFER_TOO_SMALL) \
    X(byte_capacity, 1, DMN_BUFFER_TOO_SMALL) \
    X(byte_count, NULL, DMN_NULL_POINTER) \
    SAVE_FLAWS(X, world_save, saved_npc) \
    SAVE_FLAWS(X, npc_save, saved_world) \
    X(npc_save, (npc_save_size = saved_guard.size, saved_guard.bytes), DMN_DUPLICATE_ID) \
    X(long_seconds, NAN, DMN_NOT_FINITE) \
    X(long_seconds, INFINITY, DMN_NOT_FINITE) \
    X(long_seconds, -INFINITY, DMN_NOT_FINITE) \
    X(long_seconds, -DBL_MIN, DMN_OUT_OF_RANGE) \
    X(long_seconds, DBL_MAX, DMN_OUT_OF_RANGE) \
    X(seconds, NAN, DMN_NOT_FINITE) \
    X(seconds, INFINITY, DMN_NOT_FINITE) \
    X(seconds, -INFINITY, DMN_NOT_FINITE) \
    X(seconds, -FLT_MIN, DMN_OUT_OF_RANGE) \
    X(seconds, FLT_MAX, DMN_OUT_OF_RANGE) \
    X(config, NULL, DMN_NULL_POINTER) \
    X(config, "[actions.wave]\n[archetypes.x]\nbogus = 1", DMN_INVALID_CONFIG) \
    X(config, "# \xff", DMN_INVALID_CONFIG) \
    X(layers, NULL, DMN_NULL_POINTER) \
    X(layers->text, NULL, DMN_NULL_POINTER) \
    X(layers->text, "bogus = 1", DMN_INVALID_CONFIG) \
    X(layers->text, "# \xff", DMN_INVALID_CONFIG) \
    X(layers->name, "caf\xe9", DMN_INVALID_STRING) \
    X(layer_count, 4097, DMN_LIMIT_REACHED) \
    X(def->config, "bogus = 1", DMN_INVALID_CONFIG) \
    X(def->config, "# \xff", DMN_INVALID_CONFIG) \
    X(def->up_axis, DMN_UP_NEGATIVE_Y + 1, DMN_UNKNOWN_ENUM) \
    X(def->handedness, DMN_HANDEDNESS_RIGHT + 1, DMN_UNKNOWN_ENUM) \
    NAME_FLAWS(X, archetype) \
    NAME_FLAWS(X, action_name) \
    NAME_FLAWS(X, emotion_name) \
    NAME_FLAWS(X, condition_name) \
    NAME_FLAWS(X, faction_name) \
    NAME_FLAWS(X, tree_name) \
    NAME_FLAWS(X, text_key) \
    NEW_NAME_FLAWS(X, goal_name) \
    NEW_NAME_FLAWS(X, blackboard_name) \
    X(tree_name, "retired", DMN_UNKNOWN_NAME) \
    X(tree_name, NULL, DMN_NULL_POINTER) \
    X(text_key, "Dig", DMN_UNKNOWN_NAME) \
    X(text_key, NULL, DMN_NULL_POINTER) \
    X(condition_name, "retired", DMN_UNKNOWN_NAME) \
    X(condition_name, NULL, DMN_NULL_POINTER) \
    X(faction_name, "retired", DMN_UNKNOWN_NAME) \
    X(faction_name, NULL, DMN_NULL_POINTER) \
    X(action_name, NULL, DMN_NULL_POINTER) \
    X(emotion_name, NULL, DMN_NULL_POINTER) \
    RIG_FLAWS(X) \
    X(actors, NULL, DMN_NULL_POINTER) \
    X(body, NULL, DMN_NULL_POINTER) \
    X(bodies, NULL, DMN_NULL_POINTER) \
    X(npcs, NULL, DMN_NULL_POINTER) \
    X(chemistry, NULL, DMN_NULL_POINTER) \
    X(personality, NULL, DMN_NULL_POINTER) \
    X(mood, NULL, DMN_NULL_POINTER) \
    X(translation, NULL, DMN_NULL_POINTER) \
    X(deed, NULL, DMN_NULL_POINTER) \
    X(answers, NULL, DMN_NULL_POINTER) \
    X(revelation, NULL, DMN_NULL_POINTER) \
    X(revelation->culprit, 0, DMN_OUT_OF_RANGE) \
    X(revelation->culprit, PLAYER, DMN_OUT_OF_RANGE) \
    X(revelation->action, scene.stale_action, DMN_INVALID_ACTION) \
    X(revelation->action, foreign_action, DMN_INVALID_ACTION) \
    X(person_name, NULL, DMN_NULL_POINTER) \
    X(person_name, endless_name + sizeof endless_name - 258, DMN_INVALID_STRING) \
    TEXT_FLAWS(X, person_name) \
    X(format, DMN_FORMAT_JSON + 1, DMN_UNKNOWN_ENUM) \
    X(max_bytes, 20, DMN_OUT_OF_RANGE) \
    X(area, NULL, DMN_NULL_POINTER) \
    X(perceptions, NULL, DMN_NULL_POINTER) \
    X(action_inputs, NULL, DMN_NULL_POINTER) \
    X(emotion_inputs, NULL, DMN_NULL_POINTER) \
    X(belief, NULL, DMN_NULL_POINTER) \
    X(effects, NULL, DMN_NULL_POINTER) \
    X(out, NULL, DMN_NULL_POINTER) \
    X(buffer, NULL, DMN_NULL_POINTER) \
    X(count, NULL, DMN_NULL_POINTER)

#define RIG_FLAWS(X) \
    X(skeleton.bits, UINT64_MAX, DMN_INVALID_SKELETON) \
    X(skeleton.bits, rig.bits, DMN_INVALID_SKELETON) \
    X(skeleton, stale_skeleton, DMN_INVALID_SKELETON) \
    X(skeleton, foreign_skeleton, DMN_INVALID_SKELETON) \
    X(rig.bits, 0, DMN_INVALID_RIG) \
    X(rig.bits, skeleton.bits, DMN_INVALID_RIG) \
    X(rig, stale_rig, DMN_INVALID_RIG) \
    X(rig, foreign_rig, DMN_INVALID_RIG) \
    X(role, DMN_ROLE_COUNT, DMN_UNKNOWN_ENUM) \
    X(channel, DMN_CHANNEL_COUNT, DMN_UNKNOWN_ENUM) \
    X(rig_kind, DMN_RIG_GAZE + 1, DMN_UNKNOWN_ENUM) \
    X(skeleton_def, NULL, DMN_NULL_POINTER) \
    X(skeleton_def->bones, NULL, DMN_NULL_POINTER) \
    X(skeleton_def->choices, NULL, DMN_NULL_POINTER) \
    X(skeleton_def->bone_count, 4097, DMN_LIMIT_REACHED) \
    X(skeleton_def->choice_count, DMN_ROLE_COUNT + 1, DMN_LIMIT_REACHED) \
    X(skeleton_def->up.x, NAN, DMN_NOT_FINITE) \
    X(skeleton_def->forward.z, INFINITY, DMN_NOT_FINITE) \
    X(skeleton_def->crown, NAN, DMN_NOT_FINITE) \
    DEF_FLAW(X, bust[0].parent = 2, DMN_OUT_OF_RANGE) \
    DEF_FLAW(X, bust[1].parent = 1, DMN_OUT_OF_RANGE) \
    DEF_FLAW(X, bust[1].parent = 3, DMN_OUT_OF_RANGE) \
    DEF_FLAW(X, bust[1].parent = -2, DMN_OUT_OF_RANGE) \
    DEF_FLAW(X, bust[1].name = "caf\xe9", DMN_INVALID_STRING) \
    DEF_FLAW(X, bust[1].rest.rotation.w = NAN, DMN_NOT_FINITE) \
    DEF_FLAW(X, bust[1].rest.position.y = 1e10f, DMN_OUT_OF_RANGE) \
    DEF_FLAW(X, chosen_head.bone = 3, DMN_OUT_OF_RANGE) \
    DEF_FLAW(X, chosen_head.role = DMN_ROLE_COUNT, DMN_UNKNOWN_ENUM) \
    DEF_FLAW(X, shapes_def.names = NULL, DMN_NULL_POINTER) \
    DEF_FLAW(X, shapes_def.mappings = NULL, DMN_NULL_POINTER) \
    DEF_FLAW(X, shapes_def.vrm_binds = NULL, DMN_NULL_POINTER) \
    DEF_FLAW(X, shapes_def.gltf = NULL, DMN_NULL_POINTER) \
    DEF_FLAW(X, shapes_def.name_count = 4097, DMN_LIMIT_REACHED) \
    DEF_FLAW(X, shapes_def.mapping_count = 1025, DMN_LIMIT_REACHED) \
    DEF_FLAW(X, shapes_def.vrm_bind_count = 4097, DMN_LIMIT_REACHED) \
    DEF_FLAW(X, shapes_def.gltf_size--, DMN_INVALID_STRING) \
    DEF_FLAW(X, shape_names[0] = "caf\xe9", DMN_INVALID_STRING) \
    DEF_FLAW(X, mapping.shape = NULL, DMN_NULL_POINTER) \
    DEF_FLAW(X, mapping.shape = "nonesuch", DMN_UNKNOWN_NAME) \
    DEF_FLAW(X, mapping.acts_as = "nonesuch", DMN_UNKNOWN_NAME) \
    DEF_FLAW(X, mapping.gain = 4.1f, DMN_OUT_OF_RANGE) \
    DEF_FLAW(X, mapping.gain = NAN, DMN_NOT_FINITE) \
    DEF_FLAW(X, vrm_bind.expression = NULL, DMN_NULL_POINTER) \
    DEF_FLAW(X, vrm_bind.shape = 3, DMN_OUT_OF_RANGE) \
    DEF_FLAW(X, vrm_bind.weight = -1, DMN_OUT_OF_RANGE) \
    DEF_FLAW(X, vrm_bind.override_mouth = DMN_OVERRIDE_BLEND + 1, DMN_UNKNOWN_ENUM) \
    X(weights, NULL, DMN_NULL_POINTER) \
    X(weight_count, 2, DMN_OUT_OF_RANGE) \
    X(frame->weights, NULL, DMN_NULL_POINTER) \
    X(frame->weight_count, 4, DMN_OUT_OF_RANGE) \
    NPC_FLAWS(X, frame->npc) \
    X(frame, NULL, DMN_NULL_POINTER) \
    X(frame->bones, NULL, DMN_NULL_POINTER) \
    X(frame->bone_count, 2, DMN_OUT_OF_RANGE) \
    X(frame->bone_count, 4, DMN_OUT_OF_RANGE) \
    X(frame->seconds, -FLT_MIN, DMN_OUT_OF_RANGE) \
    X(frame->seconds, NAN, DMN_NOT_FINITE) \
    X(frame->model.scale.y, INFINITY, DMN_NOT_FINITE) \
    X(frame->model.position.x, 1e11f, DMN_OUT_OF_RANGE) \
    X(frame->bones[1].rotation.x, NAN, DMN_NOT_FINITE) \
    X(frame->bones[2].position.x, 1e20f, DMN_OUT_OF_RANGE) \
    X(rigs, NULL, DMN_NULL_POINTER) \
    X(frames, NULL, DMN_NULL_POINTER)

// For a change to one of the arrays that skeleton_def points to.
#define DEF_FLAW(X, change, status) X(skeleton_def, (change, skeleton_def), status)

#define NPC_FLAWS(X, handle) \
    X(handle.bits, 0, DMN_INVALID_NPC) \
    X(handle.bits, UINT64_MAX, DMN_INVALID_NPC) \
    X(handle, scene.stale_npc, DMN_INVALID_NPC) \
    X(handle, twin.npc, DMN_INVALID_NPC)

// For the handle of a name that the config defines.
#define HANDLE_FLAWS(X, handle, kind, status) \
    X(handle.bits, 0, status) \
    X(handle, scene.stale_##kind, status) \
    X(handle, foreign_##kind, status)

#define GOAL_FLAWS(X, handle) \
    X(handle.bits, 0, DMN_INVALID_GOAL) \
    X(handle, foreign_goal, DMN_INVALID_GOAL)

#define TICKET_FLAWS(X, ticket, anothers) \
    X(ticket, 0, DMN_INVALID_TICKET) \
    X(ticket, UINT64_MAX, DMN_INVALID_TICKET) \
    X(ticket, scene.aborted_ticket, DMN_INVALID_TICKET) \
    X(ticket, anothers, DMN_INVALID_TICKET)

// For a save, whose magic number comes first.
#define SAVE_FLAWS(X, save, other_kind) \
    X(save, NULL, DMN_NULL_POINTER) \
    X(save, (save##_size = other_kind.size, other_kind.bytes), DMN_NOT_A_SAVE) \
    X(save[0], save[0] ^ 1, DMN_NOT_A_SAVE) \
    X(save[save##_size / 2], save[save##_size / 2] ^ 1, DMN_DAMAGED_SAVE) \
    X(save##_size, 0, DMN_NOT_A_SAVE) \
    X(save##_size, save##_size - 1, DMN_DAMAGED_SAVE) \
    X(save##_size, UINT64_MAX, DMN_OUT_OF_RANGE)

// For a name that the game makes up.
#define NEW_NAME_FLAWS(X, name) \
    X(name, "", DMN_INVALID_STRING) \
    X(name, "  ", DMN_INVALID_STRING) \
    X(name, "bell\a", DMN_INVALID_STRING) \
    X(name, endless_name + sizeof endless_name - 1 - DMN_NAME_CAPACITY, DMN_INVALID_STRING) \
    X(name, NULL, DMN_NULL_POINTER) \
    TEXT_FLAWS(X, name)

#define NAME_FLAWS(X, name) \
    X(name, "", DMN_UNKNOWN_NAME) \
    X(name, "nonesuch", DMN_UNKNOWN_NAME) \
    TEXT_FLAWS(X, name)

#define TEXT_FLAWS(X, name) \
    X(name, "caf\xe9", DMN_INVALID_STRING) \
    X(name, "\xc0\xaf", DMN_INVALID_STRING) \
    X(name, "\xed\xa0\x80", DMN_INVALID_STRING) \
    X(name, endless_name, DMN_INVALID_STRING)

// A float and its bounds. Both must be taken; their outer neighbours, NaN and the infinities must not.
#define RANGES(X) \
    X(unit, 0, 1) \
    X(signed_unit, -1, 1) \
    X(action_scale, 0, 4) \
    X(calendar_rate, 0, 1e6f) \
    X(susceptibility, 0, 4) \
    X(fade_seconds, 0, 1000) \
    X(lean, -90, 90) \
    X(area->radius, 0, 1e9f) \
    X(area->falloff, 0, 1) \
    X(deed->scale, 0, 4) \
    X(belief->likelihood, 0, 1) \
    X(effects[0].congruence, -1, 1) \
    X(effects[1].congruence, -1, 1) \
    X(def->units_per_meter, 1e-3f, 1e6f) \
    X(chemistry->serotonin, 0, 1) \
    X(chemistry->noradrenaline, 0, 1) \
    X(chemistry->dopamine, 0, 1) \
    X(personality->openness, -1, 1) \
    X(personality->conscientiousness, -1, 1) \
    X(personality->extraversion, -1, 1) \
    X(personality->agreeableness, -1, 1) \
    X(personality->neuroticism, -1, 1) \
    X(mood->pleasure, -1, 1) \
    X(mood->arousal, -1, 1) \
    X(mood->dominance, -1, 1) \
    VECTOR(X, source->position, 1e9f) \
    VECTOR(X, deed->doer.position, 1e9f) \
    VECTOR(X, area->center, 1e9f) \
    VECTOR(X, body->position, 1e9f) \
    VECTOR(X, body->forward, FLT_MAX) \
    VECTOR(X, body->movement, FLT_MAX) \
    VECTOR(X, translation[0], 1e9f)

#define VECTOR(X, vector, limit) X(vector.x, -limit, limit) X(vector.y, -limit, limit) X(vector.z, -limit, limit)
// clang-format on

#endif
