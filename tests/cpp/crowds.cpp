// Areas and batches through the wrapper.
#include "support.hpp"

constexpr const char *config = "actions.roar.emotions.fear = 0.25\n[archetypes.extra]";

/// Two NPCs, 1 and 2, at the origin and 10 m from it.
struct Pair {
    World world = VALUE(World::create({config}));
    Action roar = VALUE(world.find_action("roar"));
    NpcHandle npcs[2];

    Pair() {
        const Id ids[] = {1, 2};
        const Body bodies[] = {walker, {{10, 0, 0}, {1, 0, 0}, {}}};
        OK(world.create_npcs(npcs, {}, ids));
        OK(world.set_bodies(npcs, bodies));
    }
    Npc operator[](int index) const { return world.npc(npcs[index]); }
};

static void a_batch_creates_npcs_with_or_without_ids() {
    Pair pair;
    NpcHandle made[2];
    Code each[2];
    const Id ids[] = {2, 3};
    OK(pair.world.create_npcs(made, "extra"));
    EXPECT(VALUE(pair.world.npc(made[1]).archetype()) == "extra" && VALUE(pair.world.npc(made[1]).id()) == 0);
    EXPECT_CODE(pair.world.create_npcs(made, {}, {ids, 1}), Code::out_of_range);
    EXPECT_CODE(pair.world.create_npcs(made, {}, ids, each), Code::partial);
    EXPECT(each[0] == Code::duplicate_id && VALUE(pair.world.find_npc(3)) == pair.world.npc(made[1]));
    OK(pair.world.destroy_npcs(pair.npcs));
    EXPECT(VALUE(pair.world.counters()).npcs == 3);
}

static void each_batch_reaches_the_npcs_as_its_single_calls_do() {
    Pair batched, single;
    const Source there = Source::of(player, {3, 0, 3});
    const Perception seen[] = {{0.5f, 0.2f, there}, {-0.3f, 0.9f, there}};
    const ActionInput done[] = {{batched.roar}, {batched.roar, 2, there}};
    const EmotionInput felt[] = {{Emotion::joy, 0.4f, there}, {Emotion::anger, 0.3f}};
    const EmotionInput lasting[] = {{Emotion::joy, 0.5f}, {Emotion::anger, 0.6f, there}};
    const Deed deed = {batched.roar, 1, there, 2};
    OK(batched.world.perceive(batched.npcs, seen));
    OK(batched.world.feed_actions(batched.npcs, done));
    OK(batched.world.feel(batched.npcs, felt));
    OK(batched.world.sustain(batched.npcs, lasting));
    OK(batched.world.witness(deed, batched.npcs));
    for (int at = 0; at < 2; at++) {
        OK(single[at].perceive(seen[at].mood, seen[at].magnitude, there));
        OK(single[at].feed_action(single.roar, done[at].scale, done[at].source));
        OK(single[at].feel(felt[at].emotion, felt[at].intensity, felt[at].source));
        OK(single[at].sustain(lasting[at].emotion, lasting[at].intensity, lasting[at].source));
        OK(single[at].witness(deed));
    }
    OK(batched.world.step(0.5f));
    OK(single.world.step(0.5f));

    Vec3 looks[2];
    Feeling feelings[2];
    Mood moods[2];
    OK(batched.world.look_directions(batched.npcs, looks));
    OK(batched.world.feelings(batched.npcs, feelings));
    OK(batched.world.moods(batched.npcs, moods));
    for (int at = 0; at < 2; at++) {
        EXPECT(same_bytes(looks[at], VALUE(single[at].look_direction())));
        EXPECT(same_bytes(feelings[at], VALUE(single[at].feeling())));
        EXPECT(same_bytes(moods[at], VALUE(single[at].mood())));
    }
}

static void an_area_event_gives_the_number_that_it_reached() {
    Pair pair;
    const Area small = {{10, 0, 0}, 1, 0}, wide = {{}, 20, 0};
    EXPECT(VALUE(pair.world.area_npcs(small)).at(0).id == 2);
    EXPECT(VALUE(pair.world.area_feel(small, Emotion::joy, 0.5f, Source::of(player))) == 1);
    EXPECT(pair[1].feeling()->toward == player && VALUE(pair[1].emotion(Emotion::joy)) == 0.5f);
    EXPECT(VALUE(pair.world.area_feed_action(wide, pair.roar, 2)) == 2);
    EXPECT(VALUE(pair[0].emotion(Emotion::fear)) == 0.5f);
    EXPECT(VALUE(pair.world.area_witness(wide, {pair.roar, 1, Source::of(player), 2})) == 1);
}

static void a_susceptibility_reads_back() {
    const Pair pair;
    OK(pair[0].set_susceptibility(2.5f));
    EXPECT(VALUE(pair[0].susceptibility()) == 2.5f && VALUE(pair[1].susceptibility()) == 1);
}

int main() {
    RUN(a_batch_creates_npcs_with_or_without_ids);
    RUN(each_batch_reaches_the_npcs_as_its_single_calls_do);
    RUN(an_area_event_gives_the_number_that_it_reached);
    RUN(a_susceptibility_reads_back);
}
