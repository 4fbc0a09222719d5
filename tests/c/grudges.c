// A robbed shopkeeper, those who saw it and those who heard, from the theft until it is forgotten.
#include "village.h"

static DmnNpc friend, neighbour;

/// The friend sees the theft, and tells the neighbour.
static void rob_in_company(void) {
    friend = new_villager(FRIEND, 0.8f);
    neighbour = new_villager(NEIGHBOUR, 0.3f);
    const DmnDeed theft = rob_keeper();
    OK(dmn_npc_witness(world, friend, &theft));
    OK(dmn_npc_gossip(world, friend, neighbour, 0, NULL));
}

static float pleasure_of(DmnNpc npc) {
    DmnMood mood;
    OK(dmn_npc_mood(world, npc, &mood));
    return mood.pleasure;
}

static void her_anger_comes_back_for_the_thief_and_not_for_his_companion(void) {
    rob_keeper();
    OK(dmn_world_skip(world, 3 * DAY));
    EXPECT(on_meeting(keeper, COMPANION).magnitude == 0);

    const DmnFeeling feeling = on_meeting(keeper, PLAYER);
    const double left = 0.6 * exp(-3.0 / 14);
    EXPECT(feeling.label == DMN_FEELING_ANGER && feeling.toward == PLAYER && pleasure_of(keeper) < 0);
    EXPECT_NEAR(intensity_of(keeper, DMN_EMOTION_ANGER), left, 1e-5);
    EXPECT_NEAR(attitude_of(keeper, PLAYER), -left, 1e-5);
    EXPECT(on_meeting(keeper, COMPANION).toward == PLAYER && attitude_of(keeper, COMPANION) == 0);
}

static void her_memory_says_who_did_what_and_when(void) {
    const DmnDeed theft = rob_keeper();
    DmnMemory memory;
    uint32_t count;
    OK(dmn_world_skip(world, 3 * DAY));
    on_meeting(keeper, PLAYER);
    OK(dmn_npc_memories(world, keeper, &memory, 1, &count));
    EXPECT(count == 1 && memory.actor == PLAYER && memory.victim == KEEPER);
    EXPECT(memory.action.bits == theft.action.bits && memory.emotion == DMN_EMOTION_ANGER);
    EXPECT(memory.origin == DMN_ORIGIN_EXPERIENCED && memory.long_term && memory.times == 1);
    EXPECT(memory.age_seconds == 3 * DAY);
}

static void a_friend_who_saw_it_is_cold_and_a_neighbour_who_heard_is_a_little_cool(void) {
    rob_in_company();
    OK(dmn_world_skip(world, 3 * DAY));
    EXPECT(attitude_of(keeper, PLAYER) < attitude_of(friend, PLAYER) && attitude_of(friend, PLAYER) < -0.3f);
    EXPECT(-0.2f < attitude_of(neighbour, PLAYER) && attitude_of(neighbour, PLAYER) < -0.05f);
    EXPECT(on_meeting(friend, PLAYER).valence < 0 && attitude_of(friend, COMPANION) == 0);
}

static void two_months_on_everyone_has_forgotten(void) {
    rob_in_company();
    OK(dmn_world_skip(world, 3 * DAY));
    on_meeting(keeper, PLAYER);
    OK(dmn_world_skip(world, 57 * DAY));
    const DmnNpc everyone[] = {keeper, friend, neighbour};
    for (const DmnNpc *npc = everyone; npc < everyone + COUNT_OF(everyone); npc++) {
        EXPECT(on_meeting(*npc, PLAYER).magnitude == 0);
        EXPECT(attitude_of(*npc, PLAYER) == 0 && memory_count(*npc) == 0);
    }
}

static void a_designer_can_ask_why_she_is_angry(void) {
    char why[1024];
    rob_keeper();
    OK(dmn_npc_trace(world, keeper, why, sizeof why, NULL));
    EXPECT_TEXT(why, "");

    OK(dmn_npc_set_trace(world, keeper, 4096));
    OK(dmn_world_skip(world, 3 * DAY));
    on_meeting(keeper, PLAYER);
    OK(dmn_npc_trace(world, keeper, why, sizeof why, NULL));
    EXPECT_CONTAINS(why, "recalled steal_item by 1000");
    EXPECT_CONTAINS(why, "3.0 days ago");
    EXPECT_CONTAINS(why, "neutral 0.00 -> anger");
}

static void ten_re_entries_leave_her_no_angrier_than_one(void) {
    rob_keeper();
    OK(dmn_world_skip(world, 3 * DAY));
    const float magnitude = on_meeting(keeper, PLAYER).magnitude;
    const float anger = intensity_of(keeper, DMN_EMOTION_ANGER), pleasure = pleasure_of(keeper);
    const float attitude = attitude_of(keeper, PLAYER);
    for (int entry = 0; entry < 10; entry++) {
        play(world, 5 * entry);
        EXPECT(on_meeting(keeper, PLAYER).magnitude <= magnitude);
        EXPECT(intensity_of(keeper, DMN_EMOTION_ANGER) <= anger && pleasure_of(keeper) >= pleasure);
        EXPECT(attitude_of(keeper, PLAYER) >= attitude && memory_count(keeper) == 1);
    }
}

static void thousands_of_trifles_a_month_later_do_not_push_out_the_robbery(void) {
    rob_keeper();
    OK(dmn_world_skip(world, 30 * DAY));
    const float attitude = attitude_of(keeper, PLAYER);
    // Some are regulars, whose small talk is repeated often enough to be long-term.
    for (DmnId customer = 0; customer < 2000; customer++) {
        for (DmnId remark = 0; remark <= customer % 7; remark++) {
            do_to_keeper(COMPANION + customer, customer % 2 ? "talk_politely" : "talk_rudely");
        }
    }
    EXPECT(memory_count(keeper) == 32);
    EXPECT(attitude < -0.05f && attitude_of(keeper, PLAYER) == attitude);
}

static float attitude_after_apples(int count, double pause) {
    OK(dmn_npc_forget(world, keeper, PLAYER));
    for (int apple = 0; apple < count; apple++) {
        OK(dmn_world_skip(world, pause));
        do_to_keeper(PLAYER, "give_item");
    }
    return attitude_of(keeper, PLAYER);
}

static void a_hundred_apples_do_not_buy_love(void) {
    const double pauses[] = {0, 60};
    for (size_t pace = 0; pace < COUNT_OF(pauses); pace++) {
        DESCRIBE_CASE("an apple every %g s", pauses[pace]);
        const float after_one = attitude_after_apples(1, 0), after_all = attitude_after_apples(100, pauses[pace]);
        EXPECT(after_one > 0 && after_all > after_one && after_all < 1.501f * after_one && after_all < 0.5f);
    }
}

static void an_apple_a_day_for_a_hundred_days_makes_a_friend(void) {
    const float attitude = attitude_after_apples(100, DAY);
    EXPECT(attitude > 0.5f && attitude < 0.7f);
}

static void a_rumour_weakens_with_each_telling_and_counts_once_round_a_circle(void) {
    DmnNpc circle[5];
    float first[COUNT_OF(circle)];
    DmnMemory told;
    const DmnDeed theft = rob_keeper();
    for (uint32_t seat = 0; seat < COUNT_OF(circle); seat++) {
        circle[seat] = new_villager(FRIEND + seat, 0.8f);
        if (seat == 0) {
            OK(dmn_npc_witness(world, circle[0], &theft));
        } else {
            OK(dmn_npc_gossip(world, circle[seat - 1], circle[seat], PLAYER, &told));
            EXPECT(told.actor == PLAYER && told.origin == DMN_ORIGIN_HEARD && told.retellings == seat);
        }
        first[seat] = attitude_of(circle[seat], PLAYER);
        EXPECT(first[seat] < 0 && (seat == 0 || first[seat] > first[seat - 1]));
    }
    for (size_t turn = 0; turn < 100 * COUNT_OF(circle); turn++) {
        const size_t seat = turn % COUNT_OF(circle), next = (turn + 1) % COUNT_OF(circle);
        OK(dmn_world_step(world, 30));
        OK(dmn_npc_gossip(world, circle[seat], circle[next], 0, &told));
        EXPECT(told.actor == 0 && memory_count(circle[next]) == 1);
        EXPECT(attitude_of(circle[next], PLAYER) > first[next]);
    }
}

int main(void) {
    RUN_IN(NULL, her_anger_comes_back_for_the_thief_and_not_for_his_companion);
    RUN_IN(NULL, her_memory_says_who_did_what_and_when);
    RUN_IN(NULL, a_friend_who_saw_it_is_cold_and_a_neighbour_who_heard_is_a_little_cool);
    RUN_IN(NULL, two_months_on_everyone_has_forgotten);
    RUN_IN(NULL, a_designer_can_ask_why_she_is_angry);
    RUN_IN(NULL, ten_re_entries_leave_her_no_angrier_than_one);
    RUN_IN(NULL, thousands_of_trifles_a_month_later_do_not_push_out_the_robbery);
    RUN_IN(NULL, a_hundred_apples_do_not_buy_love);
    RUN_IN(NULL, an_apple_a_day_for_a_hundred_days_makes_a_friend);
    RUN_IN(NULL, a_rumour_weakens_with_each_telling_and_counts_once_round_a_circle);
    return 0;
}
