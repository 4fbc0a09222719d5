// Who owns a world, and what an Npc and a failed Result do when there is none.
#include "support.hpp"

static_assert(!std::is_copy_constructible_v<World> && !std::is_copy_assignable_v<World>);
static_assert(std::is_nothrow_move_constructible_v<World> && std::is_nothrow_move_assignable_v<World>);
static_assert(std::is_trivially_copyable_v<Npc> && std::is_trivially_copyable_v<Result<Expression>>);
static_assert(!std::is_convertible_v<Status, bool> && !std::is_convertible_v<Result<float>, bool>);
static_assert(!std::is_reference_v<decltype(*std::declval<World>().npcs())>);

static bool is_alive(WorldHandle world) { return dmn_world_step(world, 0) == DMN_OK; }

static void a_world_is_destroyed_with_its_owner_and_its_npcs_then_fail() {
    Npc npc;
    {
        World world = VALUE(World::create());
        npc = VALUE(world.create_npc(1));
        EXPECT(is_alive(npc.world_handle()));
    }
    const World successor = VALUE(World::create());
    EXPECT(!is_alive(npc.world_handle()));
    EXPECT_CODE(npc.feel(Emotion::joy, 1), Code::invalid_world);
    EXPECT_CODE(npc.archetype(), Code::invalid_world);
}

static void an_npc_survives_a_move_of_its_world() {
    World first = VALUE(World::create());
    const Npc npc = VALUE(first.create_npc(7));
    const World second = std::move(first);
    EXPECT(!first && second);
    EXPECT_CODE(first.step(1), Code::invalid_world);
    EXPECT(VALUE(npc.id()) == 7 && VALUE(second.find_npc(7)) == npc);
}

static void assignment_destroys_the_former_world_but_never_its_own() {
    World world = VALUE(World::create());
    const WorldHandle former = world.handle();
    world = VALUE(World::create());
    EXPECT(!is_alive(former));
    World &itself = world;
    world = std::move(itself);
    EXPECT(is_alive(world.handle()));
}

static void a_released_world_lives_on_until_it_is_adopted() {
    const WorldHandle handle = VALUE(World::create()).release();
    EXPECT(is_alive(handle));
    EXPECT(World(handle).handle().bits == handle.bits);
    EXPECT(!is_alive(handle));
}

static void destroying_an_npc_voids_every_copy() {
    World world = VALUE(World::create());
    const Npc npc = VALUE(world.create_npc(1)), copy = npc;
    OK(npc.destroy());
    EXPECT(VALUE(world.create_npc(1)) != copy);
    EXPECT_CODE(copy.mood(), Code::invalid_npc);
    EXPECT_CODE(Npc().mood(), Code::invalid_world);
}

static void a_failed_result_is_safe_to_read() {
    World none;
    const auto time = none.time();
    EXPECT(!time && !time.status() && *time == 0 && time.value_or(2.5) == 2.5);
    EXPECT_TEXT(time.status().message(), dmn_status_message(DMN_INVALID_WORLD));
    EXPECT(none.npcs()->empty() && none.migration_report()->empty() && none.migration_report().value_or("none") == "none");
    EXPECT(none.create_npc()->feeling()->label == FeelingLabel::neutral);
    EXPECT_CODE(none.last_error(), Code::invalid_world);

    World world = VALUE(World::create());
    EXPECT(*world.find_npc(1) == Npc());
    EXPECT(world.time().value_or(2.5) == 0);
}

static void a_failed_creation_carries_the_configs_error() {
    auto failed = World::create({"[actions.wave]\nemotions.joi = 1"});
    EXPECT_CODE(failed, Code::invalid_config);
    EXPECT_CONTAINS(failed.detail().c_str(), "line 2, actions.wave.emotions.joi");
    EXPECT_CODE(failed->step(1), Code::invalid_world);
    EXPECT(World::create().detail().empty());
}

static void a_long_error_arrives_whole() {
    World world = VALUE(World::create());
    const Error none = VALUE(world.last_error());
    EXPECT(none.code == Code::ok && none.detail.empty());

    // Wide characters, at every offset from the end of the wrapper's first buffer.
    for (std::size_t padding = 0; padding < 4; padding++) {
        std::string key(padding, 'a');
        for (int count = 0; count < 100; count++) {
            key += "\xf0\x9f\x98\xa8";
        }
        const std::string config = '"' + key + "\" = 1";
        char whole[4096];
        EXPECT_CODE(world.reload_config(config), Code::invalid_config);
        EXPECT(dmn_world_last_error(world.handle(), nullptr, whole, sizeof whole) == DMN_OK);
        EXPECT(strlen(whole) > 256);
        EXPECT(world.last_error()->code == Code::invalid_config && world.last_error()->detail == whole);
        EXPECT(World::create({config.c_str()}).detail() == whole);
    }
}

int main() {
    RUN(a_world_is_destroyed_with_its_owner_and_its_npcs_then_fail);
    RUN(an_npc_survives_a_move_of_its_world);
    RUN(assignment_destroys_the_former_world_but_never_its_own);
    RUN(a_released_world_lives_on_until_it_is_adopted);
    RUN(destroying_an_npc_voids_every_copy);
    RUN(a_failed_result_is_safe_to_read);
    RUN(a_failed_creation_carries_the_configs_error);
    RUN(a_long_error_arrives_whole);
}
