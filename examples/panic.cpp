// An explosion frightens 200 of 20,000 people. The fear spreads, they run, and they calm down by themselves.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <random>
#include <string>
#include <thread>
#include <vector>

#include "demeanor.hpp"

namespace dmn = demeanor;

namespace {

using Clock = std::chrono::steady_clock;
using Map = std::vector<std::string>;

constexpr std::size_t people = 20000;
constexpr float side_meters = 100, blast_meters = 5.65f, run_meters_per_second = 1.5f;
constexpr int frames_per_second = 30, last_second = 45;
constexpr std::uint32_t threads = 2;

void require(dmn::Status status) {
    if (!status) {
        std::fprintf(stderr, "%s\n", status.message());
        std::exit(EXIT_FAILURE);
    }
}

/// A stand-in for the game's job system. The calling thread runs part 0, and a worker each of the others.
class Workers {
public:
    Workers() {
        for (std::uint32_t part = 1; part < threads; part++) {
            workers_.emplace_back([this, part] { serve(part); });
        }
    }
    ~Workers() {
        post(nullptr);
        for (std::thread &worker : workers_) {
            worker.join();
        }
    }
    void run(const dmn::SplitStep &step) {
        post(&step);
        require(step.run_part(0));
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return unfinished_ == 0; });
    }

private:
    void post(const dmn::SplitStep *step) {
        const std::lock_guard lock(mutex_);
        step_ = step, unfinished_ = threads - 1, posted_++;
        changed_.notify_all();
    }
    void serve(std::uint32_t part) {
        std::unique_lock lock(mutex_);
        for (unsigned served = 0; changed_.wait(lock, [&] { return posted_ != served; }), step_; served++) {
            lock.unlock();
            require(step_->run_part(part));
            lock.lock();
            unfinished_--;
            changed_.notify_all();
        }
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    const dmn::SplitStep *step_ = nullptr;
    unsigned posted_ = 0, unfinished_ = 0;
    std::vector<std::thread> workers_;
};

bool is_afraid(const dmn::Expression &shown) { return shown.feeling_label != dmn::FeelingLabel::neutral; }
bool is_terrified(const dmn::Expression &shown) { return shown.feeling_label == dmn::FeelingLabel::terror; }
bool runs(const dmn::Expression &shown) {
    return is_terrified(shown) || shown.feeling_label == dmn::FeelingLabel::fear;
}
bool looks_back(const dmn::Expression &shown) {
    return runs(shown) && shown.gaze.weight > 0.5f && std::abs(shown.gaze.yaw_degrees) > 60;
}

/// The frightened run from the blast, which is at the origin. The rest stand still.
void move(dmn::Body &body, const dmn::Expression &shown) {
    dmn::Vec3 &at = body.position;
    body.movement = {};
    if (runs(shown)) {
        body.forward = body.movement = {at.x, 0, at.z};
        const float stride = run_meters_per_second * shown.speed_multiplier / frames_per_second;
        const float growth = 1 + stride / std::sqrt(at.x * at.x + at.z * at.z + 1e-6f);
        at = {at.x * growth, at.y, at.z * growth};
    }
}

/// The square from above. Each character shows what most of the people in its patch are doing.
Map draw(int second, const std::vector<dmn::Body> &bodies, const std::vector<dmn::Expression> &shown) {
    constexpr int columns = 33, rows = 17;
    int counts[rows][columns][5] = {};
    for (std::size_t person = 0; person < people; person++) {
        const float x = bodies[person].position.x / side_meters + 0.5f;
        const float z = bodies[person].position.z / side_meters + 0.5f;
        const int kind = looks_back(shown[person]) ? 4 : 1 + is_afraid(shown[person]) + runs(shown[person]);
        if (x >= 0 && x < 1 && z >= 0 && z < 1) {
            counts[static_cast<int>(z * rows)][static_cast<int>(x * columns)][kind]++;
        }
    }
    Map map = {"After " + std::to_string(second) + " s"};
    for (const auto &row : counts) {
        map.emplace_back();
        for (const int *patch : row) {
            map.back() += " .:o@"[std::max_element(patch, patch + 5) - patch];
        }
    }
    return map;
}

void print_row(int second, const std::vector<dmn::Expression> &shown) {
    const auto count = [&](auto test) { return std::count_if(shown.begin(), shown.end(), test); };
    float fastest = 1;
    for (const dmn::Expression &one : shown) {
        fastest = std::max(fastest, one.speed_multiplier);
    }
    std::printf("%3d s %9td %9td %11td %14td       x%.2f\n", second, count(is_afraid), count(runs),
                count(is_terrified), count(looks_back), fastest);
}

} // namespace

int main() {
    auto world = dmn::World::create({"contagion.emotions = ['fear']"});
    require(world.status());
    std::vector<dmn::NpcHandle> npcs(people);
    std::vector<dmn::Body> bodies(people);
    std::vector<dmn::Expression> shown(people);
    std::mt19937 random;
    const auto anywhere = [&] { return (static_cast<float>(random()) / 0x1p32f - 0.5f) * side_meters; };
    for (dmn::Body &body : bodies) {
        body = {{anywhere(), 1.7f, anywhere()}, {anywhere(), 0, anywhere()}, {}};
    }
    require(world->create_npcs(npcs));
    require(world->set_bodies(npcs, bodies));

    const auto struck = world->area_feel({{0, 1.7f, 0}, blast_meters, 0}, dmn::Emotion::fear, 1);
    require(struck.status());
    std::printf("An explosion frightens %u of the %zu people in a square.\n\n", *struck, people);
    std::puts(" time    afraid   running   in terror   looking back   top speed");

    Workers workers;
    std::vector<Map> maps;
    std::vector<double> milliseconds;
    for (int frame = 1; frame <= last_second * frames_per_second; frame++) {
        const auto start = Clock::now();
        require(world->set_bodies(npcs, bodies));
        {
            const auto step = world->begin_step(1.0f / frames_per_second, threads);
            require(step.status());
            workers.run(*step);
        } // The step ends here.
        require(world->expressions(npcs, shown));
        milliseconds.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());

        for (std::size_t person = 0; person < people; person++) {
            move(bodies[person], shown[person]);
        }
        for (const int second : {1, 3, 6, 12, 20, last_second}) {
            if (frame == second * frames_per_second) {
                print_row(second, shown);
                maps.push_back(draw(second, bodies, shown));
            }
        }
    }

    std::puts("\nThe square from above, 100 m a side:\n"
              ". calm   : afraid   o running   @ running and looking over a shoulder   (blank: nobody)");
    for (std::size_t first = 0; first < maps.size(); first += 3) {
        std::puts("");
        for (std::size_t row = 0; row < maps[first].size(); row++) {
            std::printf("%-36s%-36s%s\n", maps[first][row].c_str(), maps[first + 1][row].c_str(),
                        maps[first + 2][row].c_str());
        }
    }
    const bool calm = std::none_of(shown.begin(), shown.end(), is_afraid);
    std::puts(calm ? "\nEveryone is calm again." : "\nSome are still afraid.");
    std::sort(milliseconds.begin(), milliseconds.end());
    std::printf("A frame (set bodies, step on %u threads, read) took %.2f ms at the median, %.2f at worst.\n",
                threads, milliseconds[milliseconds.size() / 2], milliseconds.back());
}
