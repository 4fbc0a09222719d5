#include <atomic>
#include <thread>

#include "../game.h"
#include "demeanor.hpp"

struct Jobs {
    template <class Job>
    void run_and_wait(uint32_t count, Job job) {
        std::vector<std::thread> threads;
        for (uint32_t index = 0; index < count; index++) {
            threads.emplace_back(job, index);
        }
        for (auto &thread : threads) {
            thread.join();
        }
    }
};

static std::atomic<uint32_t> successes;

static void report(demeanor::Status status) { successes += status ? 1 : 0; }

int main() {
    demeanor::World world(new_world(nullptr));
    Jobs jobs;
    const float seconds = 0.25f;
    const uint32_t parts = 4;

#include SAMPLE

    EXPECT(successes == parts && *world.time() == seconds);
    finish(world.release());
}
