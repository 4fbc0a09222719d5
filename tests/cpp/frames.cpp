// What a game calls each frame: batches and events.
#include <array>

#include "support.hpp"

struct TaggedBody : Body {
    int tag;
};
static_assert(!std::is_constructible_v<Span<const Body>, std::vector<TaggedBody> &>);
static_assert(!std::is_constructible_v<Span<Expression>, const std::vector<Expression> &>);
static_assert(!std::is_constructible_v<Span<const NpcHandle>, std::vector<Npc> &>);

// Counts the wrapper's allocations. The library has its own allocator, which this does not see.
static std::size_t allocations;

void *operator new(std::size_t size) {
    allocations++;
    void *memory = malloc(size + 1);
    EXPECT(memory != nullptr);
    return memory;
}
void operator delete(void *memory) noexcept { free(memory); }
void operator delete(void *memory, std::size_t) noexcept { free(memory); }

struct Crowd {
    World world = VALUE(World::create());
    std::vector<NpcHandle> npcs;

    /// They all fear the player, who is nowhere yet.
    explicit Crowd(Id count) {
        for (Id id = 1; id <= count; id++) {
            const Npc npc = VALUE(world.create_npc(id));
            OK(npc.feel(Emotion::fear, 0.9f, Source::of(player)));
            npcs.push_back(npc.handle());
        }
    }
};

static void batches_take_vectors_arrays_and_pointers() {
    Crowd crowd(2);
    const Body bodies[] = {walker, walker};
    const Source actor = Source::of(player, {1, 0, 1});
    std::array<Expression, 2> shown;
    OK(crowd.world.set_bodies(crowd.npcs, bodies));
    OK(crowd.world.set_actors({&actor, 1}));
    OK(crowd.world.skip(1));
    OK(crowd.world.expressions(crowd.npcs, shown));
    for (const Expression &each : shown) {
        EXPECT(each.feeling_label == FeelingLabel::terror && each.speed_multiplier < 1);
        EXPECT_NEAR(each.gaze.yaw_degrees, 45, 0.1);
    }
    OK(crowd.world.set_bodies({}, std::vector<Body>()));
}

static void a_partial_batch_is_a_failure_with_marks() {
    Crowd crowd(3);
    std::vector<Expression> shown(3);
    std::vector<Code> each(3, Code::panicked);
    OK(crowd.world.npc(crowd.npcs[1]).destroy());
    const Status status = crowd.world.expressions(crowd.npcs, shown, each);
    EXPECT(!status && status.code() == Code::partial);
    EXPECT(each == std::vector<Code>{Code::ok, Code::invalid_npc, Code::ok});
    EXPECT(shown[1].speed_multiplier == 1 && shown[2].feeling_label == FeelingLabel::terror);

    // An emptied vector keeps its storage, and must still count as no marks.
    each.clear();
    EXPECT_CODE(crowd.world.expressions(crowd.npcs, shown, each), Code::partial);
}

static void spans_of_different_lengths_are_refused() {
    Crowd crowd(2);
    for (const std::size_t length : {1u, 3u}) {
        std::vector<Expression> shown(length);
        std::vector<Code> each(length, Code::panicked);
        const Status status = crowd.world.expressions(crowd.npcs, shown);
        EXPECT_CODE(status, Code::out_of_range);
        EXPECT_CONTAINS(status.message(), "length");
        EXPECT_CODE(crowd.world.set_bodies(crowd.npcs, std::vector<Body>(length)), Code::out_of_range);
        EXPECT_CODE(crowd.world.set_actors(std::vector<Source>(2, Source::of(player)), each),
                    Code::out_of_range);
        EXPECT(shown[0].feeling_label == FeelingLabel::neutral && each[0] == Code::panicked);
    }
    const Source actor = Source::of(player);
    if constexpr (sizeof(std::size_t) > sizeof(std::uint32_t)) {
        const auto wraps_to_one = static_cast<std::size_t>(UINT32_MAX + 2ull);
        EXPECT_CODE(crowd.world.set_actors({&actor, wraps_to_one}), Code::out_of_range);
    }
}

static void polled_events_are_typed() {
    Crowd crowd(1);
    Event events[3];
    EXPECT(VALUE(crowd.world.poll_events(events)) == 2);
    EXPECT(events[0].kind == EventKind::feeling_changed && events[0].toward == player);
    EXPECT(events[0].label() == FeelingLabel::terror && events[0].previous_label() == FeelingLabel::neutral);
    EXPECT(events[1].kind == EventKind::mood_changed && events[1].octant() == Octant::anxious);
    OK(crowd.world.npc(events[1].npc).set_mood({0.5f, -0.5f, 0.5f}));
    EXPECT(VALUE(crowd.world.poll_events(events)) == 1);
    EXPECT(events[0].octant() == Octant::relaxed && events[0].previous_octant() == Octant::anxious);
}

static void a_handler_may_call_the_world_and_even_destroy_it() {
    Crowd crowd(100);
    Id handled = 0;
    OK(crowd.world.drain_events([&](const Event &event) {
        EXPECT(event.id == ++handled);
        OK(crowd.world.npc(event.npc).destroy());
    }));
    EXPECT(handled == 100);

    Crowd doomed(2);
    EXPECT_CODE(doomed.world.drain_events([&](const Event &) { doomed.world = World(); }),
                Code::invalid_world);
}

static void the_wrapper_allocates_nothing_in_a_frame() {
    Crowd crowd(50);
    const std::vector<Body> bodies(50, walker);
    std::vector<Expression> shown(50);
    int events = 0;
    const std::size_t before = allocations;
    OK(crowd.world.set_bodies(crowd.npcs, bodies));
    OK(crowd.world.find_npc(1)->sustain(Emotion::fear, 1));
    OK(crowd.world.step(0.1f));
    OK(crowd.world.expressions(crowd.npcs, shown));
    OK(crowd.world.drain_events([&](const Event &) { events++; }));
    EXPECT_CODE(crowd.world.find_npc(99)->expression(), Code::invalid_world);
    EXPECT(events == 100 && allocations == before);
}

int main() {
    RUN(batches_take_vectors_arrays_and_pointers);
    RUN(a_partial_batch_is_a_failure_with_marks);
    RUN(spans_of_different_lengths_are_refused);
    RUN(polled_events_are_typed);
    RUN(a_handler_may_call_the_world_and_even_destroy_it);
    RUN(the_wrapper_allocates_nothing_in_a_frame);
}
