// Senses, steering, reputation, amends and words through the wrapper.
#include <vector>

#include "support.hpp"

constexpr Id mask = 2000, mara_id = 1, hilda_id = 2, ann_id = 3;

/// Mara is robbed at x = 3. Hilda of the watch looks on, and so would Ann, but for a wall where x is 0.
struct Square {
    World world = VALUE(World::create({"preset = 'town'\n[factions.watch]"}));
    Faction watch = VALUE(world.find_faction("watch"));
    Action steal = VALUE(world.find_action("steal_item"));
    Npc mara = place(mara_id, 3, -1), hilda = place(hilda_id, 8, -1), ann = place(ann_id, -2, 1);

    Square() {
        OK(hilda.set_faction(watch));
        OK(world.set_tests_sight_lines(true));
    }

    Npc place(Id id, float x, float facing) {
        const Npc npc = VALUE(world.create_npc(id));
        OK(npc.set_body({{x, 1.6f, 0}, {facing, 0, 0}, {}}));
        return npc;
    }

    void rob() {
        const Deed theft = {steal, 1, Source::of(player, {2, 1.6f, 0}), mara_id};
        const DeedReach reach = VALUE(world.report_deed(theft));
        EXPECT(reach.reached_victim == 1 && reach.in_view == 2 && reach.in_earshot == 0);
        SightLine lines[4];
        EXPECT(VALUE(world.poll_sight_lines(lines)) == 2 && lines[0].target == player);
        const SightAnswer answers[] = {{lines[0].ticket, lines[0].from.x > 0},
                                       {lines[1].ticket, lines[1].from.x > 0}};
        OK(world.answer_sight_lines(answers));
        Code each[2];
        EXPECT_CODE(world.answer_sight_lines(answers, each), Code::partial);
        EXPECT(each[1] == Code::invalid_ticket);
    }
};

static void a_theft_is_seen_or_only_heard() {
    Square square;
    square.rob();
    std::vector<SocialEvent> events;
    OK(square.world.drain_social_events([&](const SocialEvent &event) { events.push_back(event); }));
    int found = 0;
    for (const SocialEvent &event : events) {
        if (event.kind == SocialEventKind::sound_heard) {
            EXPECT(square.world.npc(event.npc) == square.ann && event.position.x == 3);
            found++;
        } else if (event.id == hilda_id && event.kind == SocialEventKind::deed_learnt) {
            EXPECT(event.toward == player && event.victim == mara_id && event.origin == Origin::witnessed);
            EXPECT(event.emotion == Emotion::reproach && same_bytes(event.action, square.steal));
            found++;
        } else if (event.id == mara_id && event.kind == SocialEventKind::attitude_changed) {
            EXPECT(event.previous_band == Band::neutral && event.band == VALUE(square.mara.band(player)));
            found++;
        }
    }
    EXPECT(found == 3 && VALUE(square.world.poll_social_events(events)) == 0);
    EXPECT(VALUE(square.ann.feeling_cause()).kind == CauseKind::sound);
    const FeelingCause cause = VALUE(square.hilda.feeling_cause());
    EXPECT(cause.kind == CauseKind::witnessed && cause.actor == player && cause.victim == mara_id);
}

static void a_masked_thief_is_revealed_and_pardoned() {
    Square square;
    World &world = square.world;
    OK(world.set_actor_disguise(player, mask));
    EXPECT(VALUE(world.actor_apparent_id(player)) == mask);
    square.rob();
    EXPECT(VALUE(world.faction_standing(square.watch, mask)) < 0);
    EXPECT(VALUE(square.mara.band(player)) == Band::neutral);

    EXPECT(VALUE(square.mara.reveal({mask, player})) == 1);
    EXPECT(VALUE(square.mara.band(player)) < Band::neutral);
    EXPECT(VALUE(world.reveal({mask, player})) == 1);
    EXPECT(VALUE(world.faction_standing(square.watch, player)) < 0);

    OK(world.forgive(square.watch, player, square.steal));
    EXPECT_NEAR(VALUE(world.faction_standing(square.watch, player)), 0, 1e-6);
    EXPECT(VALUE(square.mara.band(player)) < Band::neutral);
    OK(square.mara.forgive(player, square.steal));
    EXPECT(VALUE(square.mara.band(player)) == Band::neutral);
    OK(world.set_faction_standing(square.watch, player, 0.75f));
    EXPECT(VALUE(world.faction_standing(square.watch, player)) == 0.75f);
    EXPECT_CODE(square.mara.forgive(player, square.steal, 2), Code::out_of_range);
}

static void a_description_has_names_and_fits_its_limit() {
    Square square;
    OK(square.world.set_actor_name(player, "Rook"));
    OK(square.world.set_actor_name(mara_id, std::string("Mara")));
    EXPECT(VALUE(square.world.actor_name(player)) == "Rook" && VALUE(square.world.actor_name(mask)).empty());
    square.rob();
    const std::string whole = VALUE(square.hilda.describe(player));
    EXPECT_CONTAINS(whole.c_str(), "Rook stole from Mara");
    const auto limit = static_cast<std::uint32_t>(whole.size() - 1);
    EXPECT(VALUE(square.hilda.describe(player, DescriptionFormat::sentences, limit)).size() <= limit);
    EXPECT(VALUE(square.hilda.describe(0, DescriptionFormat::json)).front() == '{');
    EXPECT_CODE(square.hilda.describe(0, DescriptionFormat::json, 1), Code::out_of_range);
}

static void fear_steers_away_alone_and_in_a_batch() {
    Square square;
    OK(square.ann.feel(Emotion::fear, 0.9f, Source::of(player, {2, 1.6f, 0})));
    const Steering steering = VALUE(square.ann.steering());
    EXPECT(steering.intent == Intent::flee && steering.about == player && steering.urgency > 0);
    EXPECT_NEAR(steering.direction.x, -1, 1e-6);
    const NpcHandle handles[] = {square.ann.handle(), square.mara.handle()};
    Steering both[2];
    OK(square.world.steerings(handles, both));
    EXPECT(same_bytes(both[0], steering) && both[1].intent == Intent::stay);
}

int main() {
    RUN(a_theft_is_seen_or_only_heard);
    RUN(a_masked_thief_is_revealed_and_pardoned);
    RUN(a_description_has_names_and_fits_its_limit);
    RUN(fear_steers_away_alone_and_in_a_batch);
}
