// Eight threads do everything at once, on one world that they share and on worlds of their own. A deadlock
// shows as a run that never ends.
#include <atomic>
#include <thread>

#include "in_threads.hpp"
#include "support.hpp"

constexpr Id thread_count = 8;
constexpr Id rounds = 500;
constexpr std::uint32_t parts = 3;
constexpr const char *config = "archetypes.default.personality.randomness = 0.5";

/// Only this actor ever angers the NPC with this id, so a feeling tells whose it is.
constexpr Id enemy_of(Id id) { return id + 1'000'000; }

// ---- A world of one's own ---------------------------------------------------------------------------------

/// Now and then the world is saved, destroyed, and loaded into a new one.
static void play_alone(World &world, Id id) {
    const Npc npc = VALUE(world.create_npc(id));
    OK(npc.set_body(walker));
    OK(npc.feel(Emotion::anger, 0.8f, Source::of(enemy_of(id), {1, 0, 2})));
    OK(world.step(1.0f / 60));
    OK(VALUE(world.begin_step(1.0f / 60, parts)).run_part(1));
    EXPECT(VALUE(npc.feeling()).toward == enemy_of(id));
    if (id % 25 != 0) {
        OK(npc.destroy());
        return;
    }
    const auto save = VALUE(world.save());
    world = VALUE(World::create({config}));
    OK(world.load(save));
    EXPECT(VALUE(world.npc(npc.handle()).id()) == id);
}

// ---- The shared world -------------------------------------------------------------------------------------

/// Uses a world that another thread may destroy at any moment, and so does not own it.
struct Borrowed : World {
    explicit Borrowed(WorldHandle shared) : World(shared) {}
    ~Borrowed() { static_cast<void>(release()); }
};

/// Makes a call. While another thread's split step is open, it runs a part of that and tries again.
template <class Call>
static auto when_free(const World &world, Call call) {
    for (std::uint32_t part = 0;; part = (part + 1) % parts) {
        // Lets the others in between any two calls, also on one core.
        std::this_thread::yield();
        auto outcome = call();
        if (code_of(outcome) != Code::busy) {
            return outcome;
        }
        const DmnStatus helped = dmn_world_step_part(world.handle(), part);
        EXPECT(helped == DMN_OK || helped == DMN_NO_STEP || helped == DMN_INVALID_WORLD);
    }
}

/// What a destroy or a load by another thread can cause: the world is gone, or an NPC is gone or back.
static bool is_interruption(Code code) {
    return code == Code::invalid_world || code == Code::invalid_npc || code == Code::duplicate_id;
}

/// Declares a call's outcome, and gives up the round if it was interrupted.
#define TRY(outcome, ...)                                                                                    \
    auto outcome = when_free(world, [&] { return __VA_ARGS__; });                                            \
    if (is_interruption(code_of(outcome))) {                                                                 \
        return false;                                                                                        \
    }                                                                                                        \
    OK(outcome)

static bool step_whole_and_split(World &world) {
    TRY(whole, world.step(1.0f / 1024));
    TRY(split, world.begin_step(1.0f / 1024, parts));
    TRY(part, split->run_part(0));
    TRY(end, split->end());
    return true;
}

/// Other threads' NPCs come and go, but no handle may lead to any other than its own.
static bool look_at_everyone(World &world) {
    TRY(entries, world.npcs());
    for (const NpcEntry &entry : *entries) {
        const auto feeling = world.npc(entry.npc).feeling();
        EXPECT(feeling || code_of(feeling) == Code::busy || is_interruption(code_of(feeling)));
        EXPECT(feeling->toward == 0 || feeling->toward == enemy_of(entry.id));
        EXPECT(world.npc(entry.npc).id().value_or(entry.id) == entry.id);
    }
    Event events[8];
    TRY(count, world.poll_events(events));
    for (const Event *event = events; event < events + *count; event++) {
        EXPECT(event->toward == 0 || event->toward == enemy_of(event->id));
    }
    return true;
}

/// One NPC's whole life. Gives whether it ran to its end.
static bool play_together(World &world, Id id, bool rolls_back) {
    TRY(npc, world.create_npc(id));
    TRY(placed, npc->set_body(walker));
    TRY(fed, npc->feel(Emotion::anger, 0.8f, Source::of(enemy_of(id))));
    TRY(save, world.save());
    if (!step_whole_and_split(world) || !look_at_everyone(world)) {
        return false;
    }
    if (rolls_back) {
        TRY(loaded, world.load(*save));
    }
    TRY(streamed, npc->save());
    TRY(left, npc->destroy());
    TRY(back, world.load_npc(*streamed));
    TRY(own_id, back->id());
    TRY(feeling, back->feeling());
    EXPECT(*own_id == id && (feeling->toward == 0 || feeling->toward == enemy_of(id)));
    TRY(gone, back->destroy());
    // Another thread's load may have taken it back to before it was angered.
    return feeling->toward != 0;
}

// ---- The test ---------------------------------------------------------------------------------------------

static std::uint64_t new_shared_world() { return VALUE(World::create({config})).release().bits; }

static void no_thread_reaches_a_wrong_npc_while_a_shared_world_is_loaded_and_destroyed() {
    constexpr Id rounds_per_destroy = 10, rounds_per_load = 50;
    std::atomic<std::uint64_t> shared{new_shared_world()};
    std::atomic<Id> interrupted{0};
    std::uint64_t hashes[thread_count];
    in_threads(thread_count, [&](Id thread) {
        World own = VALUE(World::create({config, thread}));
        for (Id round = 1; round <= rounds; round++) {
            play_alone(own, round);
            Borrowed world(WorldHandle{shared});
            interrupted += !play_together(world, thread * rounds + round, round % rounds_per_load == thread);
            if (thread == 1 && round % rounds_per_destroy == 0) {
                EXPECT(dmn_world_destroy({shared.exchange(new_shared_world())}) == DMN_OK);
            }
        }
        hashes[thread - 1] = VALUE(own.state_hash());
    });
    EXPECT(dmn_world_destroy({shared}) == DMN_OK);

    // A destroy or a load interrupts only the rounds then under way, so most must have run to their end.
    constexpr Id upheavals = rounds / rounds_per_destroy + thread_count * rounds / rounds_per_load;
    static_assert(upheavals < rounds / 2);
    EXPECT(interrupted <= upheavals * (thread_count - 1));
    printf("  %u of %u rounds were interrupted\n", unsigned(interrupted), unsigned(thread_count * rounds));

    // The separate worlds felt none of it.
    for (Id thread = 1; thread <= thread_count; thread++) {
        World alone = VALUE(World::create({config, thread}));
        for (Id round = 1; round <= rounds; round++) {
            play_alone(alone, round);
        }
        EXPECT(VALUE(alone.state_hash()) == hashes[thread - 1]);
    }
    EXPECT(hashes[0] != hashes[1]);
}

int main() { RUN(no_thread_reaches_a_wrong_npc_while_a_shared_world_is_loaded_and_destroyed); }
