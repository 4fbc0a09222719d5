// Saves through the wrapper.
#include "support.hpp"

constexpr const char *config = "trees.work.root.task = 'dig'";

static Npc frightened_worker(World &world) {
    const Npc npc = VALUE(world.create_npc(1));
    OK(npc.feel(Emotion::fear, 0.8f, Source::of(player)));
    OK(npc.start_tree(VALUE(world.find_tree("work"))));
    OK(npc.tick_tree());
    return npc;
}

static int tasks_started(World &world) {
    int count = 0;
    OK(world.drain_events([&](const Event &event) { count += event.kind == EventKind::task_started; }));
    return count;
}

static void a_world_goes_on_from_its_save() {
    World world = VALUE(World::create({config})), loaded = VALUE(World::create({config}));
    const Npc npc = frightened_worker(world);
    EXPECT(tasks_started(world) == 1);
    OK(loaded.load(VALUE(world.save())));
    EXPECT(VALUE(loaded.state_hash()) == VALUE(world.state_hash()));
    EXPECT(VALUE(loaded.epoch()) == 1 && VALUE(world.epoch()) == 0);
    EXPECT(tasks_started(loaded) == 0);
    OK(loaded.npc(npc.handle()).resend_request());
    EXPECT(tasks_started(loaded) == 1);
}

static void a_reconciled_load_starts_the_open_task_again() {
    World world = VALUE(World::create({config}));
    const Npc npc = frightened_worker(world);
    EXPECT(tasks_started(world) == 1);
    OK(world.load_reconciled(VALUE(world.save())));
    EXPECT(tasks_started(world) == 1);
    OK(npc.report_task(VALUE(npc.open_ticket()), true));
    EXPECT(VALUE(npc.open_ticket()) == 0);
}

static void an_npc_moves_to_another_world() {
    World world = VALUE(World::create({config})), other = VALUE(World::create({config}));
    const Npc npc = frightened_worker(world);
    const Npc moved = VALUE(other.load_npc(VALUE(npc.save())));
    EXPECT(moved == VALUE(other.find_npc(1)));
    EXPECT(VALUE(moved.emotion(Emotion::fear)) == VALUE(npc.emotion(Emotion::fear)));
}

static void a_save_into_a_buffer_is_whole_or_refused() {
    World world = VALUE(World::create({config}));
    const Npc npc = frightened_worker(world);
    std::vector<std::uint8_t> buffer;
    EXPECT_CODE(world.save(buffer), Code::buffer_too_small);
    EXPECT_CODE(npc.save(buffer), Code::buffer_too_small);
    buffer.resize(8192);
    buffer.resize(VALUE(world.save(buffer)));
    EXPECT(buffer == VALUE(world.save()));
    buffer.resize(VALUE(npc.save(buffer)));
    EXPECT(buffer == VALUE(npc.save()));
}

static void a_bad_save_is_refused_with_its_cause() {
    World world = VALUE(World::create());
    std::vector<std::uint8_t> save = VALUE(world.save());
    EXPECT_CODE(world.load({}), Code::not_a_save);
    EXPECT_CODE(world.load_npc(save), Code::not_a_save);
    save.pop_back();
    EXPECT_CODE(world.load(save), Code::damaged_save);
    EXPECT_CODE(World().save(), Code::invalid_world);
}

int main() {
    RUN(a_world_goes_on_from_its_save);
    RUN(a_reconciled_load_starts_the_open_task_again);
    RUN(an_npc_moves_to_another_world);
    RUN(a_save_into_a_buffer_is_whole_or_refused);
    RUN(a_bad_save_is_refused_with_its_cause);
}
