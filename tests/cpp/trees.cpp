// Behaviour trees through the wrapper.
#include "support.hpp"

constexpr const char *config = R"(
[trees.toll]
root = { sequence = ["open", { say = "Halt!" }, "ask", { task = "charge", argument = 3 }] }
open = { condition = { blackboard = { on_duty = true } } }
ask = { dialogue = [{ text = "Why?" }, { text = "Very well.", child = { set = { obeyed = 2 } } }] }

[trees.yawn]
root = { wait = [1, 2] }
)";

static void a_tree_is_played_from_its_events() {
    World world = VALUE(World::create({config}));
    const Npc npc = VALUE(world.create_npc());
    OK(npc.start_tree(VALUE(world.find_tree("toll")), player));
    OK(npc.set_blackboard("on_duty", 1));
    std::string story;
    for (int frame = 0; frame < 3; frame++) {
        OK(npc.tick_tree());
        OK(world.drain_events([&](const Event &event) {
            story += name(event.kind) + ('(' + VALUE(world.read_text(event.text)) + ") ");
            EXPECT(event.toward == player);
            if (event.kind == EventKind::dialogue_started) {
                OK(npc.choose(event.ticket, event.count - 1));
            } else if (event.kind == EventKind::task_started) {
                EXPECT(event.key.bits == VALUE(world.find_text("charge")).bits && event.argument == 3);
                OK(npc.report_task(event.ticket, false));
            } else if (event.kind == EventKind::tree_ended) {
                EXPECT(event.tree_state() == TreeState::failed);
            }
        }));
    }
    EXPECT_TEXT(story.c_str(), "line(Halt!) dialogue_started() choice(Why?) choice(Very well.) "
                               "task_started() tree_ended() ");
    EXPECT(VALUE(npc.blackboard("obeyed")) == 2);
}

static void a_running_tree_can_be_read_and_stopped() {
    World world = VALUE(World::create({config}));
    const Npc npc = VALUE(world.create_npc());
    const NpcHandle all[] = {npc.handle()};
    OK(npc.start_tree(VALUE(world.trees()).at(0)));
    OK(npc.set_blackboard("on_duty", 1));
    OK(npc.set_partner(player));
    OK(world.tick_trees(all));
    const TreeRun run = VALUE(npc.tree());
    EXPECT(VALUE(world.tree_name(run.tree)) == "toll");
    EXPECT(run.state == TreeState::running && run.partner == player);
    EXPECT(VALUE(npc.tree_branch()) == "toll.root (sequence)\ntoll.ask (dialogue)\n");
    OK(npc.stop_tree());
    EXPECT(npc.tree()->state == TreeState::aborted && VALUE(npc.tree_branch()).empty());
}

static void a_pushed_tree_gives_way_to_the_one_beneath() {
    World world = VALUE(World::create({config}));
    const Npc npc = VALUE(world.create_npc());
    OK(npc.start_tree(VALUE(world.find_tree("yawn"))));
    OK(npc.push_tree(VALUE(world.find_tree("toll")), player));
    EXPECT(npc.tree()->partner == player);
    OK(npc.pop_tree());
    EXPECT(VALUE(world.tree_name(npc.tree()->tree)) == "yawn" && npc.tree()->state == TreeState::running);
}

int main() {
    RUN(a_pushed_tree_gives_way_to_the_one_beneath);
    RUN(a_tree_is_played_from_its_events);
    RUN(a_running_tree_can_be_read_and_stopped);
}
