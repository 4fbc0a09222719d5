// Threads use the town, conditions, pushed trees, layers and rigs of one world at once, through the C
// functions. These runs can show a race, but cannot prove that there is none.
#include "../c/figure.h"
#include "in_threads.hpp"
#include "support.hpp"

constexpr Id thread_count = 4;
constexpr int rounds = 40;

#define CALL(function, ...) EXPECT_TEXT(dmn_status_name(function(world, __VA_ARGS__)), "ok")

static const DmnLayerDef layers[] = {
    {"town", "preset = 'town'"},
    {"quests", "factions.watch = {}\ntrees.work.root.task = 'dig'\ntrees.chat.root.task = 'listen'"},
};

static DmnWorld new_town() {
    DmnWorld world;
    EXPECT(dmn_world_create_layered(nullptr, layers, 2, &world, nullptr, 0) == DMN_OK);
    return world;
}

/// Each thread has an NPC, an enemy and an alias of its own, so it must read back what it has set.
struct Visitor {
    DmnWorld world;
    Id id, enemy = id + 100, alias = id + 200;
    DmnNpc npc{};
    char text[4096]{};
    std::uint32_t count = 0;
    float value = 0;

    void use_conditions(float strength) {
        DmnCondition hunger;
        DmnHeldCondition held[8];
        CALL(dmn_condition_find, "hunger", &hunger);
        CALL(dmn_condition_name, hunger, text, sizeof text, nullptr);
        CALL(dmn_npc_set_condition, npc, hunger, strength, 0);
        CALL(dmn_npc_condition, npc, hunger, &value);
        EXPECT_NEAR(value, strength, 1e-3);
        CALL(dmn_npc_conditions, npc, held, 8, &count);
        CALL(dmn_npc_set_coping, npc, strength);
        CALL(dmn_npc_coping, npc, &value);
        EXPECT(value == strength);
        CALL(dmn_npc_morale, npc, &value);
    }

    void use_trees() {
        DmnTree work, chat;
        DmnTicket ticket;
        CALL(dmn_tree_find, "work", &work);
        CALL(dmn_tree_find, "chat", &chat);
        CALL(dmn_npc_start_tree, npc, work, 0);
        CALL(dmn_npc_push_tree, npc, chat, enemy);
        CALL(dmn_npc_tick_tree, npc);
        CALL(dmn_npc_open_ticket, npc, &ticket);
        CALL(dmn_npc_report_task, npc, ticket, 1);
        CALL(dmn_npc_tick_tree, npc);
        CALL(dmn_npc_pop_tree, npc);
    }

    void see_a_deed() {
        DmnDeed deed = {{}, 1, {enemy, {1, 0, 2}, 1}, id};
        DmnSightLine lines[8];
        DmnSightAnswer answers[8]{};
        DmnSocialEvent events[8];
        DmnId apparent;
        CALL(dmn_action_find, "steal_item", &deed.action);
        CALL(dmn_actor_set_disguise, enemy, alias);
        CALL(dmn_actor_apparent_id, enemy, &apparent);
        EXPECT(apparent == alias);
        CALL(dmn_world_set_tests_sight_lines, 1);
        CALL(dmn_world_report_deed, &deed, nullptr);
        CALL(dmn_world_poll_sight_lines, lines, 8, &count);
        for (std::uint32_t line = 0; line < count; line++) {
            answers[line] = {lines[line].ticket, 1, 0};
        }
        // Another thread's steps may have let a line expire.
        const DmnStatus answered = dmn_world_answer_sight_lines(world, answers, count, nullptr);
        EXPECT(answered == DMN_OK || answered == DMN_PARTIAL);
        const DmnRevelation revelation = {alias, enemy, 0, {}, 0};
        CALL(dmn_npc_reveal, npc, &revelation, nullptr);
        CALL(dmn_world_reveal, &revelation, nullptr);
        CALL(dmn_npc_forgive, npc, enemy, deed.action, 0.1f);
        CALL(dmn_world_forgive, DmnFaction{}, enemy, deed.action, 0.1f);
        CALL(dmn_world_poll_social_events, events, 8, &count);
    }

    void ask_around() {
        const std::string name = "Rook " + std::to_string(id);
        DmnFaction watch;
        DmnStance stance;
        DmnSteering steering;
        DmnFeelingCause cause;
        DmnPlainFace face;
        CALL(dmn_faction_find, "watch", &watch);
        CALL(dmn_faction_set_standing, watch, id, 0.5f);
        CALL(dmn_faction_standing, watch, id, &value);
        EXPECT_NEAR(value, 0.5, 1e-3);
        CALL(dmn_actor_set_name, enemy, name.c_str());
        CALL(dmn_actor_name, enemy, text, sizeof text, nullptr);
        EXPECT_TEXT(text, name.c_str());
        CALL(dmn_npc_describe, npc, enemy, DMN_FORMAT_SENTENCES, 0, text, sizeof text, nullptr);
        CALL(dmn_npc_stance, npc, enemy, &stance);
        CALL(dmn_npc_band, npc, enemy, &count);
        CALL(dmn_npc_feeling_cause, npc, &cause);
        CALL(dmn_npc_steering, npc, &steering);
        CALL(dmn_world_steerings, &npc, &steering, 1, nullptr);
        CALL(dmn_npc_plain_face, npc, &face);
        CALL(dmn_world_plain_faces, &npc, &face, 1, nullptr);
    }

    DmnRig new_rig() {
        DmnSkeleton skeleton;
        DmnSkeletonInfo info;
        DmnRig rig;
        std::uint32_t indices[64];
        std::int32_t head;
        EXPECT(figure_skeleton(world, &skeleton) == DMN_OK);
        CALL(dmn_skeleton_info, skeleton, &info);
        CALL(dmn_skeleton_bone, skeleton, DMN_ROLE_HEAD, &head);
        EXPECT(head == FIGURE_HEAD && info.bone_count == FIGURE_BONES);
        CALL(dmn_skeleton_input_bones, skeleton, indices, 64, &count);
        CALL(dmn_skeleton_posed_bones, skeleton, indices, 64, &count);
        CALL(dmn_skeleton_used_shapes, skeleton, indices, 64, &count);
        CALL(dmn_skeleton_report, skeleton, text, sizeof text, nullptr);
        CALL(dmn_skeleton_warnings, skeleton, text, sizeof text, nullptr);
        CALL(dmn_rig_create, skeleton, DMN_RIG_ACTING, &rig);
        CALL(dmn_skeleton_destroy, skeleton);
        return rig;
    }

    void act(DmnRig rig) {
        Figure figure{};
        const DmnRigFrame frame = figure_frame(&figure, npc);
        DmnSight sight;
        DmnRigAim aim;
        DmnFace face;
        DmnBreath breath;
        CALL(dmn_rig_set_weight, rig, DMN_CHANNEL_GAZE, 0.5f, 0.1f);
        CALL(dmn_rig_weight, rig, DMN_CHANNEL_GAZE, &value);
        EXPECT(value == 0.5f);
        CALL(dmn_rig_set_holding, rig, 0, 1);
        CALL(dmn_rig_set_lean, rig, 5);
        CALL(dmn_rig_set_speaking, rig, 1);
        CALL(dmn_rig_set_exertion, rig, 0.5f);
        CALL(dmn_rig_flinch, rig, 0.5f);
        CALL(dmn_rig_may_skip, rig, npc, &count);
        CALL(dmn_rig_pose, rig, &frame);
        CALL(dmn_world_pose_rigs, &rig, &frame, 1, nullptr);
        CALL(dmn_rig_sight, rig, &sight);
        CALL(dmn_rig_aim, rig, &aim);
        CALL(dmn_rig_face, rig, &face);
        CALL(dmn_rig_breath, rig, &breath);
        CALL(dmn_rig_remove_face, rig, figure.weights, FIGURE_SHAPES);
        EXPECT(std::isfinite(sight.look.x + aim.direction.x + face.blink + breath.fill));
    }
};

static void each_thread_reads_back_what_it_set_while_all_share_a_rig() {
    const DmnWorld world = new_town();
    const DmnRig shared = Visitor{world, 0}.new_rig();
    in_threads(thread_count, [&](Id id) {
        Visitor visitor{world, id};
        const DmnBody body = {{float(id), 0, 0}, {0, 0, 1}, {0, 0, 0}};
        CALL(dmn_npc_create, id, nullptr, &visitor.npc);
        CALL(dmn_npc_set_body, visitor.npc, &body);
        for (int round = 1; round <= rounds; round++) {
            visitor.use_conditions(float(round) / rounds);
            visitor.use_trees();
            visitor.see_a_deed();
            visitor.ask_around();
            const DmnRig own = visitor.new_rig();
            visitor.act(own);
            visitor.act(shared);
            DmnCounters counters;
            CALL(dmn_world_counters, &counters);
            CALL(dmn_rig_destroy, own);
            CALL(dmn_world_step, 0.01f);
            if (round % 16 == 0) {
                CALL(dmn_world_reload_layers, layers, 2, nullptr);
            }
        }
    });
    EXPECT(dmn_world_destroy(world) == DMN_OK);
}

static void reconciled_loads_take_turns_while_other_worlds_are_made_from_layers() {
    const DmnWorld world = new_town();
    std::vector<std::uint8_t> save(1 << 16);
    std::uint64_t size, epoch;
    CALL(dmn_world_save, save.data(), save.size(), &size);
    in_threads(thread_count, [&](Id) {
        for (int round = 0; round < rounds; round++) {
            CALL(dmn_world_load_reconciled, save.data(), size);
        }
        EXPECT(dmn_world_destroy(new_town()) == DMN_OK);
    });
    CALL(dmn_world_epoch, &epoch);
    EXPECT(epoch == thread_count * rounds && dmn_world_destroy(world) == DMN_OK);
}

static void every_thread_gets_the_same_name_for_a_constant() {
    for (const auto name_of :
         {dmn_action_unit_name, dmn_band_name, dmn_body_kind_name, dmn_bone_role_name, dmn_breath_kind_name,
          dmn_cause_kind_name, dmn_description_format_name, dmn_intent_name, dmn_rig_channel_name,
          dmn_rig_kind_name, dmn_social_event_kind_name, dmn_vrm_override_name}) {
        const char *names[thread_count];
        in_threads(thread_count, [&](Id id) { names[id - 1] = name_of(1); });
        for (const char *name : names) {
            EXPECT_TEXT(name, name_of(1));
        }
    }
}

int main() {
    RUN(every_thread_gets_the_same_name_for_a_constant);
    RUN(each_thread_reads_back_what_it_set_while_all_share_a_rig);
    RUN(reconciled_loads_take_turns_while_other_worlds_are_made_from_layers);
}
