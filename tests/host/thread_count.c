// The library starts no thread, so an editor's recompile has none to wait for.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>

#include "../c/refusal_tables.h"

static int threads_started;

/// Stands in for the C library's, to notice a thread that ends before the call that started it returns.
int pthread_create(pthread_t *thread, const pthread_attr_t *options, void *(*work)(void *), void *argument) {
    void *address = dlsym(RTLD_NEXT, "pthread_create");
    __typeof__(pthread_create) *real;
    memcpy(&real, &address, sizeof real);
    threads_started++;
    return real(thread, options, work, argument);
}

static int threads_alive(void) {
    FILE *status = fopen("/proc/self/status", "r");
    char line[256];
    int alive = 0;
    EXPECT(status != NULL);
    while (fgets(line, sizeof line, status) && sscanf(line, "Threads: %d", &alive) != 1) {
    }
    fclose(status);
    return alive;
}

#define EXPECT_ONE_THREAD() EXPECT(threads_alive() == 1 && threads_started == 0)

static void try_function(const char *name, DmnStatus (*call)(void)) {
    DESCRIBE_CASE("%s", name);
    set_up();
    if (strcmp(name, "dmn_world_step_part") == 0 || strcmp(name, "dmn_world_step_end") == 0) {
        OK(dmn_world_step_begin(world, seconds, parts));
    }
    OK(call());
    EXPECT_ONE_THREAD();
    if (strcmp(name, "dmn_world_destroy") != 0) {
        OK(dmn_world_destroy(scene.world));
    }
    OK(dmn_world_destroy(twin.world));
}

#define DEFINE_CALL(effect, function, ...)                                                                   \
    static DmnStatus call_##function(void) { return function(__VA_ARGS__); }
CALLS(DEFINE_CALL)

static void no_function_starts_a_thread(void) {
    EXPECT_ONE_THREAD();
#define TRY_CALL(effect, function, ...) try_function(#function, call_##function);
    CALLS(TRY_CALL)
}

static void a_crowd_that_would_be_worth_a_thread_gets_none(void) {
    const DmnWorld square = new_world(NULL);
    for (DmnId id = 1; id <= 20000; id++) {
        const DmnBody place = walker_at((float)id);
        OK(dmn_npc_set_body(square, new_npc(square, id, NULL), &place));
    }
    OK(dmn_area_feel(square, &(DmnArea){.radius = 1e6f}, DMN_EMOTION_FEAR, 1, NULL, NULL));
    play(square, 1);
    OK(dmn_world_step_begin(square, 0.1f, 64));
    OK(dmn_world_step_end(square));

    uint64_t length;
    OK(dmn_world_save(square, NULL, 0, &length));
    uint8_t *save = malloc((size_t)length);
    OK(dmn_world_save(square, save, length, &length));
    OK(dmn_world_load(square, save, length));
    free(save);
    EXPECT_ONE_THREAD();
    OK(dmn_world_destroy(square));
    EXPECT_ONE_THREAD();
}

static void *count_threads(void *alive) {
    *(int *)alive = threads_alive();
    return NULL;
}

static void both_counts_notice_a_thread_of_our_own(void) {
    pthread_t thread;
    int alive = 0;
    EXPECT(pthread_create(&thread, NULL, count_threads, &alive) == 0 && pthread_join(thread, NULL) == 0);
    EXPECT(alive == 2 && threads_started == 1);
}

int main(void) {
    RUN(no_function_starts_a_thread);
    RUN(a_crowd_that_would_be_worth_a_thread_gets_none);
    RUN(both_counts_notice_a_thread_of_our_own);
    return 0;
}
