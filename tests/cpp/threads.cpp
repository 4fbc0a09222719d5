// Any thread may call any function. These runs can show a race, but cannot prove that there is none.
#include <atomic>
#include <thread>

#include "in_threads.hpp"
#include "support.hpp"

constexpr Id thread_count = 4;
constexpr int rounds = 2000;

static Expression play_alone(Id seed) {
    World world = VALUE(World::create({"archetypes.default.personality.randomness = 1", seed}));
    const Npc npc = VALUE(world.create_npc());
    OK(npc.set_body(walker));
    for (int round = 0; round < rounds; round++) {
        OK(npc.sustain(Emotion::fear, 0.8f, Source::at({1, 0, 2})));
        OK(world.step(1.0f / 60));
    }
    return VALUE(npc.expression());
}

static void worlds_on_separate_threads_give_the_bits_of_one_thread() {
    Expression shown[thread_count];
    in_threads(thread_count, [&](Id id) { shown[id - 1] = play_alone(id); });
    for (Id id = 1; id <= thread_count; id++) {
        EXPECT(same_bytes(shown[id - 1], play_alone(id)));
    }
    EXPECT(!same_bytes(shown[0], shown[1]));
}

static void calls_on_one_world_take_turns_and_none_is_lost() {
    World world = VALUE(World::create());
    in_threads(thread_count, [&](Id thread) {
        for (int round = 0; round < rounds; round++) {
            const Id id = thread * rounds + static_cast<Id>(round);
            const Npc npc = VALUE(world.create_npc(id));
            OK(npc.feel(Emotion::anger, 0.8f, Source::of(thread)));
            OK(world.step(1.0f / 1024));
            EXPECT(VALUE(world.find_npc(id)) == npc && npc.feeling()->toward == thread);
            if (round % 20 != 0) {
                OK(npc.destroy());
            }
            // The list changes size under this call.
            for (const NpcEntry &entry : VALUE(world.npcs())) {
                EXPECT(entry.id >= rounds && entry.npc.bits != 0);
            }
        }
    });
    EXPECT(world.npcs()->size() == thread_count * rounds / 20);
    EXPECT(VALUE(world.time()) == thread_count * rounds / 1024.0);
}

static void each_event_reaches_exactly_one_poller() {
    World world = VALUE(World::create());
    std::vector<std::atomic<int>> heard(rounds);
    for (Id id = 1; id <= rounds; id++) {
        OK(world.create_npc(id)->set_chemistry({1, 0, 1}));
    }
    in_threads(thread_count,
               [&](Id) { OK(world.drain_events([&](const Event &event) { heard[event.id - 1]++; })); });
    for (const std::atomic<int> &times : heard) {
        EXPECT(times == 1);
    }
}

static void a_world_destroyed_under_its_callers_refuses_them() {
    for (int attempt = 0; attempt < 20; attempt++) {
        World world = VALUE(World::create());
        const Npc npc = VALUE(world.create_npc());
        std::atomic<Id> calling{0};
        in_threads(thread_count, [&](Id thread) {
            if (thread == 1) {
                while (calling < thread_count - 1) {
                    std::this_thread::yield();
                }
                world = VALUE(World::create());
                return;
            }
            Status status = npc.feel(Emotion::joy, 0.1f);
            OK(status);
            for (calling++; status; std::this_thread::yield()) {
                status = npc.feel(Emotion::joy, 0.1f);
            }
            EXPECT_CODE(status, Code::invalid_world);
        });
    }
}

int main() {
    RUN(worlds_on_separate_threads_give_the_bits_of_one_thread);
    RUN(calls_on_one_world_take_turns_and_none_is_lost);
    RUN(each_event_reaches_exactly_one_poller);
    RUN(a_world_destroyed_under_its_callers_refuses_them);
}
