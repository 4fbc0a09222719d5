// The player walks up to two guards and draws a sword. The veteran is angered, and the recruit is afraid.
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "demeanor.hpp"

namespace dmn = demeanor;

namespace {

constexpr const char *config = R"(
[archetypes.veteran]
personality = { extraversion = 0.6, agreeableness = -0.4 }

[archetypes.recruit]
personality = { extraversion = -0.6, agreeableness = 0.4, neuroticism = 0.8 }
tremble.amplitude_degrees = 5

[actions.draw_sword]
emotions = { anger = 0.6 }
submissive_emotions = { fear = 0.7 }
)";

constexpr dmn::Id player = 100;
constexpr int frames_per_second = 60;

void require(dmn::Status status) {
    if (!status) {
        std::fprintf(stderr, "%s\n", status.message());
        std::exit(EXIT_FAILURE);
    }
}

template <class T>
T require(dmn::Result<T> result) {
    require(result.status());
    return *std::move(result);
}

} // namespace

int main() {
    auto created = dmn::World::create({config});
    if (!created) {
        std::fprintf(stderr, "%s\n", created.detail().c_str());
        return EXIT_FAILURE;
    }
    dmn::World world = *std::move(created);
    const dmn::Action draw_sword = require(world.find_action("draw sword"));

    // They flank the gate, and walk out along +z.
    const dmn::Npc veteran = require(world.create_npc(1, "veteran"));
    const dmn::Npc recruit = require(world.create_npc(2, "recruit"));
    const std::vector<dmn::NpcHandle> guards = {veteran.handle(), recruit.handle()};
    const std::vector<dmn::Body> bodies = {{{-1, 1.7f, 0}, {0, 0, 1}, {0, 0, 1}},
                                           {{1, 1.7f, 0}, {0, 0, 1}, {0, 0, 1}}};
    std::vector<dmn::Expression> shown(guards.size());

    for (int frame = 0; frame < 3 * frames_per_second; frame++) {
        const float seconds = static_cast<float>(frame) / frames_per_second;
        const dmn::Source actors[] = {dmn::Source::of(player, {0, 1.7f, 6 - seconds})};
        require(world.set_actors(actors));
        require(world.set_bodies(guards, bodies));

        if (frame == frames_per_second) {
            std::puts("The player draws a sword.");
            require(veteran.feed_action(draw_sword, 1, dmn::Source::of(player)));
            require(recruit.feed_action(draw_sword, 1, dmn::Source::of(player)));
        }

        require(world.step(1.0f / frames_per_second));
        require(world.expressions(guards, shown));
        require(world.drain_events([&](const dmn::Event &event) {
            if (event.kind == dmn::EventKind::feeling_changed) {
                std::printf("%.1f s: the %s feels %s\n", seconds, world.npc(event.npc).archetype()->c_str(),
                            name(event.label()));
            }
        }));
    }

    for (std::size_t guard = 0; guard < guards.size(); guard++) {
        std::printf("The %s walks at x%.2f and looks %+.0f degrees.\n",
                    world.npc(guards[guard]).archetype()->c_str(), shown[guard].speed_multiplier,
                    shown[guard].gaze.yaw_degrees);
    }
}
