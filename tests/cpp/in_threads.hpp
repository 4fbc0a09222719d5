// Threads for the tests that race them.
#ifndef IN_THREADS_HPP
#define IN_THREADS_HPP

#include <atomic>
#include <cstdint>
#include <thread>
#include <vector>

/// Runs work(1) to work(count), all starting together.
template <class Work>
void in_threads(std::uint64_t count, Work work) {
    std::atomic<std::uint64_t> ready{0};
    std::vector<std::thread> threads;
    for (std::uint64_t id = 1; id <= count; id++) {
        threads.emplace_back([&, id] {
            for (ready++; ready < count;) {
                std::this_thread::yield();
            }
            work(id);
        });
    }
    for (std::thread &thread : threads) {
        thread.join();
    }
}

#endif
