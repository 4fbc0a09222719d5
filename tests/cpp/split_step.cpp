// The step in parts, on real threads, used well and badly. These runs can show a race, but cannot prove that
// there is none.
#include <algorithm>
#include <numeric>
#include <random>

#include "in_threads.hpp"
#include "support.hpp"

constexpr std::size_t people = 3000;
constexpr float frame_seconds = 1.0f / 60;

/// A square of people just after a blast. Some of them watch others.
struct Crowd {
    World world = VALUE(World::create({"contagion.emotions = ['fear']\n"
                                       "archetypes.default.personality.randomness = 0.5"}));
    std::vector<NpcHandle> npcs = std::vector<NpcHandle>(people);

    Crowd() {
        std::vector<Id> ids(people);
        std::iota(ids.begin(), ids.end(), 1);
        OK(world.create_npcs(npcs, {}, ids));
        for (std::size_t index = 0; index < people; index++) {
            const Vec3 place = {static_cast<float>(index % 55) - 27, 0, static_cast<float>(index / 55) - 27};
            OK(world.npc(npcs[index]).set_body({place, place, place}));
            if (index % 7 == 0) {
                OK(world.npc(npcs[index]).perceive(0.4f, 0.2f, Source::of(people - index)));
            }
        }
        EXPECT(VALUE(world.area_feel({{}, 8, 0}, Emotion::fear, 1)) > 150);
    }
};

template <class T>
static void append(std::string &record, const T *items, std::size_t count) {
    record.append(reinterpret_cast<const char *>(items), count * sizeof(T));
}

/// Every reading and event of a panic from start to end, as bytes. step(world, seconds) runs each frame.
template <class Step>
static std::string panic_with(Step step) {
    Crowd crowd;
    std::vector<Expression> shown(people);
    std::vector<Feeling> felt(people);
    std::string record;
    for (int frame = 0; frame < 90; frame++) {
        step(crowd.world, frame < 30 ? frame_seconds : frame < 60 ? 0.2f : 5.0f);
        OK(crowd.world.expressions(crowd.npcs, shown));
        OK(crowd.world.feelings(crowd.npcs, felt));
        append(record, shown.data(), people);
        append(record, felt.data(), people);
        OK(crowd.world.drain_events([&](Event event) {
            event.npc = {};
            append(record, &event, 1);
        }));
    }
    return record;
}

static const std::string &plain_panic() {
    static const std::string record =
        panic_with([](World &world, float seconds) { OK(world.step(seconds)); });
    return record;
}

static void any_number_of_workers_and_any_order_of_parts_give_the_bits_of_a_plain_step() {
    std::mt19937 random;
    for (const Id workers : {1, 2, 7}) {
        for (const std::uint32_t parts : {1, 7, 40}) {
            DESCRIBE_CASE("%d workers, %u parts", static_cast<int>(workers), parts);
            std::vector<std::uint32_t> order(parts);
            std::iota(order.begin(), order.end(), 0);
            const std::string record = panic_with([&](World &world, float seconds) {
                std::shuffle(order.begin(), order.end(), random);
                const SplitStep step = VALUE(world.begin_step(seconds, parts));
                in_threads(workers, [&](Id worker) {
                    for (Id turn = worker - 1; turn < parts; turn += workers) {
                        OK(step.run_part(order[turn]));
                    }
                });
            });
            EXPECT(record == plain_panic());
        }
    }
}

static void parts_that_are_run_twice_or_left_out_change_nothing() {
    const std::string record = panic_with([](World &world, float seconds) {
        const SplitStep step = VALUE(world.begin_step(seconds, 5));
        in_threads(3, [&](Id) {
            for (const std::uint32_t part : {3, 0, 3}) {
                OK(step.run_part(part));
            }
        });
    });
    EXPECT(record == plain_panic());
}

/// Runs parts over and over, and gives the first refusal.
static Status run_until_refused(const SplitStep &step, std::uint32_t parts, std::atomic<int> &runs) {
    for (;; std::this_thread::yield()) {
        if (const Status status = step.run_part(static_cast<std::uint32_t>(runs++) % parts); !status) {
            return status;
        }
    }
}

static void wait_for(const std::atomic<int> &counter, int least) {
    while (counter < least) {
        std::this_thread::yield();
    }
}

static void parts_that_race_the_end_run_once_or_are_refused() {
    int frame = 0;
    const std::string record = panic_with([&](World &world, float seconds) {
        SplitStep step = VALUE(world.begin_step(seconds, 6));
        std::atomic<int> runs{0};
        in_threads(3, [&](Id thread) {
            if (thread == 1) {
                wait_for(runs, frame++ % 6);
                OK(step.end());
            } else {
                EXPECT_CODE(run_until_refused(step, 6, runs), Code::no_step);
            }
        });
    });
    EXPECT(record == plain_panic());
}

static void other_calls_in_the_middle_of_a_step_are_busy_and_change_nothing() {
    const std::string record = panic_with([](World &world, float seconds) {
        const Npc npc = VALUE(world.find_npc(1500));
        const SplitStep step = VALUE(world.begin_step(seconds, 6));
        in_threads(3, [&](Id thread) {
            for (std::uint32_t part = 0; part < 6; part++) {
                if (thread == 1) {
                    OK(step.run_part(part));
                    continue;
                }
                EXPECT_CODE(npc.destroy(), Code::busy);
                EXPECT_CODE(world.create_npc(), Code::busy);
                EXPECT_CODE(world.reload_config(""), Code::busy);
                EXPECT_CODE(world.begin_step(1, 2), Code::busy);
                EXPECT(VALUE(world.last_error()).code == Code::busy);
            }
        });
    });
    EXPECT(record == plain_panic());
}

static void a_reader_on_another_thread_is_served_between_steps_and_busy_within_them() {
    Crowd crowd;
    std::atomic<int> frames{0}, reads{0};
    std::vector<Expression> shown(people);
    in_threads(2, [&](Id thread) {
        for (; frames < 200 || reads < 20; std::this_thread::yield()) {
            if (thread == 1) {
                OK(VALUE(crowd.world.begin_step(1.0f / 64, 4)).run_part(2));
                frames++;
            } else if (const Status status = crowd.world.expressions(crowd.npcs, shown)) {
                reads++;
            } else {
                EXPECT_CODE(status, Code::busy);
            }
        }
    });
    EXPECT(VALUE(crowd.world.time()) == frames / 64.0);
}

static void a_world_destroyed_under_its_parts_refuses_them_and_spares_its_successor() {
    for (int attempt = 0; attempt < 30; attempt++) {
        Crowd crowd;
        SplitStep step = VALUE(crowd.world.begin_step(frame_seconds, 6));
        std::atomic<int> runs{0};
        in_threads(3, [&](Id thread) {
            if (thread == 1) {
                wait_for(runs, attempt % 6);
                crowd.world = World();
                crowd.world = VALUE(World::create());
            } else {
                EXPECT_CODE(run_until_refused(step, 6, runs), Code::invalid_world);
            }
        });
        SplitStep next = VALUE(crowd.world.begin_step(frame_seconds, 6));
        EXPECT_CODE(step.end(), Code::invalid_world);
        OK(next.end());
    }
}

static void a_guard_ends_its_own_step_once_and_no_other() {
    World world = VALUE(World::create());
    SplitStep kept;
    EXPECT_CODE(kept.run_part(0), Code::invalid_world);
    {
        SplitStep ended = VALUE(world.begin_step(1, 2));
        OK(ended.end());
        SplitStep moved = VALUE(world.begin_step(1, 2));
        kept = std::move(moved);
        EXPECT_CODE(ended.end(), Code::no_step);
        EXPECT_CODE(world.begin_step(1, 2), Code::busy);
    }
    EXPECT_CODE(world.time(), Code::busy);
    EXPECT_CODE(kept.run_part(2), Code::out_of_range);
    kept = SplitStep();
    EXPECT(VALUE(world.time()) == 2);
}

int main() {
    RUN(any_number_of_workers_and_any_order_of_parts_give_the_bits_of_a_plain_step);
    RUN(parts_that_are_run_twice_or_left_out_change_nothing);
    RUN(parts_that_race_the_end_run_once_or_are_refused);
    RUN(other_calls_in_the_middle_of_a_step_are_busy_and_change_nothing);
    RUN(a_reader_on_another_thread_is_served_between_steps_and_busy_within_them);
    RUN(a_world_destroyed_under_its_parts_refuses_them_and_spares_its_successor);
    RUN(a_guard_ends_its_own_step_once_and_no_other);
}
