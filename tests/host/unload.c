// An editor's hot reload: the shared library is loaded, used, unloaded and loaded again. It is not linked.
#include <dlfcn.h>

#include "../c/expect.h"
#include "demeanor.h"

static const char *path;
static void *library;

static void (*symbol(const char *name))(void) {
    void *address = dlsym(library, name);
    void (*function)(void);
    expect_at(__FILE__, __LINE__, address != NULL, name, "no such symbol");
    memcpy(&function, &address, sizeof function);
    return function;
}

#define CALL(function, ...) ((__typeof__(function) *)symbol(#function))(__VA_ARGS__)
#define EXPECT_STATUS(call, wanted) EXPECT_TEXT(CALL(dmn_status_name, call), CALL(dmn_status_name, wanted))
#define OK(call) EXPECT_STATUS(call, DMN_OK)

static int is_mapped(void) {
    FILE *maps = fopen("/proc/self/maps", "r");
    char line[8192];
    int found = 0;
    EXPECT(maps != NULL);
    while (fgets(line, sizeof line, maps)) {
        found |= strstr(line, "/libdemeanor.so") != NULL;
    }
    fclose(maps);
    return found;
}

static void load(void) {
    EXPECT(!is_mapped());
    library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    EXPECT_TEXT(library ? "loaded" : dlerror(), "loaded");
    EXPECT(is_mapped());
}

/// A thread-local with a destructor would keep the library mapped, and its old code in use.
static void unload(void) {
    EXPECT(dlclose(library) == 0);
    EXPECT(!is_mapped());
}

typedef struct Session {
    DmnWorld world;
    DmnNpc npc;
} Session;

static Session begin_session(void) {
    const DmnWorldDef def = {.config = "trees.work.root.task = 'dig'"};
    Session session;
    OK(CALL(dmn_world_create, &def, &session.world, NULL, 0));
    OK(CALL(dmn_npc_create, session.world, 1, NULL, &session.npc));
    return session;
}

static uint64_t hash_of(Session session) {
    uint64_t hash;
    OK(CALL(dmn_world_state_hash, session.world, &hash));
    return hash;
}

static DmnStatus last_error_of(Session session) {
    DmnStatus status;
    char detail[256];
    OK(CALL(dmn_world_last_error, session.world, &status, detail, sizeof detail));
    EXPECT((status == DMN_OK) == (*detail == '\0'));
    return status;
}

static void play_and_cause_errors(Session session) {
    const DmnWorld world = session.world;
    DmnTree tree;
    uint8_t save[8192];
    uint64_t size;
    OK(CALL(dmn_npc_set_trace, world, session.npc, 4));
    OK(CALL(dmn_npc_feel, world, session.npc, DMN_EMOTION_FEAR, 1, &(DmnSource){.actor = 2}));
    OK(CALL(dmn_tree_find, world, "work", &tree));
    OK(CALL(dmn_npc_start_tree, world, session.npc, tree, 0));
    OK(CALL(dmn_npc_tick_tree, world, session.npc));
    OK(CALL(dmn_world_step, world, 0.1f));
    OK(CALL(dmn_world_step_begin, world, 0.1f, 2));
    OK(CALL(dmn_world_step_end, world));
    OK(CALL(dmn_world_save, world, save, sizeof save, &size));
    OK(CALL(dmn_world_load, world, save, size));
    OK(CALL(dmn_world_reload_config, world, "{\"preset\": \"paper\"}", NULL));
    EXPECT_STATUS(CALL(dmn_world_load, world, save, size - 1), DMN_DAMAGED_SAVE);
    EXPECT_STATUS(CALL(dmn_world_reload_config, world, "bogus = 1", NULL), DMN_INVALID_CONFIG);
    EXPECT_STATUS(last_error_of(session), DMN_INVALID_CONFIG);
}

static void the_library_unloads_after_an_error_and_comes_back_fresh(void) {
    load();
    const Session old = begin_session();
    const uint64_t fresh = hash_of(old);
    play_and_cause_errors(old);
    EXPECT(hash_of(old) != fresh);
    // With its world alive, which only a new copy of the library forgets.
    unload();

    load();
    EXPECT_STATUS(CALL(dmn_world_step, old.world, 0.1f), DMN_INVALID_WORLD);
    EXPECT_STATUS(CALL(dmn_world_last_error, old.world, NULL, NULL, 0), DMN_INVALID_WORLD);
    EXPECT_STATUS(CALL(dmn_world_destroy, old.world), DMN_INVALID_WORLD);
    const Session next = begin_session();
    OK(last_error_of(next));
    EXPECT(hash_of(next) == fresh);
    OK(CALL(dmn_world_destroy, next.world));
    unload();
}

static void handles_from_before_an_unload_reach_nothing_that_is_made_after_it(void) {
    DmnId id;
    load();
    const Session old = begin_session();
    OK(CALL(dmn_world_destroy, old.world));
    unload();

    load();
    const Session next = begin_session();
    EXPECT_STATUS(CALL(dmn_npc_id, next.world, old.npc, &id), DMN_INVALID_NPC);
    EXPECT_STATUS(CALL(dmn_world_destroy, old.world), DMN_INVALID_WORLD);
    OK(CALL(dmn_world_destroy, next.world));
    unload();
}

int main(int count, char **arguments) {
    EXPECT(count == 2);
    path = arguments[1];
    RUN(the_library_unloads_after_an_error_and_comes_back_fresh);
    RUN(handles_from_before_an_unload_reach_nothing_that_is_made_after_it);
    return 0;
}
