// The deepest configs, trees and glTF files, on a thread with the stack that docs/limits.md states.
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>

#include "../c/support.h"

enum {
    STACK_BYTES = 128 << 10,
    /// Past every limit on nesting.
    DEEPEST = 140
};

static char text[1 << 16];

/// How a nesting is written: the start, one level's two ends, and what is innermost and last.
typedef struct Nesting {
    const char *start, *open, *middle, *close, *end;
} Nesting;

#define JSON_TREE "{\"trees\": {\"t\": {\"root\": "

static const Nesting trees[] = {
    {JSON_TREE, "{\"inverter\": ", "{\"task\": \"a\"}", "}", "}}}"},
    {JSON_TREE, "{\"timeout\": 9, \"child\": ", "{\"task\": \"a\"}", "}", "}}}"},
    {JSON_TREE, "{\"random\": [", "{\"task\": \"a\"}", "]}", "}}}"},
    {"trees.t.root = ", "{ inverter = ", "{ task = 'a' }", " }", ""},
    {"trees.t.root = ", "{ emotion_adder = { joy = 0.1 }, child = ", "{ task = 'a' }", " }", ""},
    {"trees.t.root = ", "{ reactive_selector = [", "{ task = 'a' }", "] }", ""},
    {"trees.t.root = ", "{ e_selector = { negative = { wait = 1 }, positive = ", "{ task = 'a' }", " } }",
     ""},
    {"trees.t.root.", "inverter.", "task = 'a'", "", ""},
};

static const Nesting nonsense[] = {
    {"", "{\"a\": ", "1", "}", ""},
    {"{\"a\": ", "[", "1", "]", "}"},
    {"a = ", "{ a = ", "1", " }", ""},
    {"a = ", "[", "1", "]", ""},
    {"[", "a.", "a]\nb.b.b.b.b.b.b.b.b.b.b.b.b.b.b.b = { c = { d = 1 } }", "", ""},
};

static const char *nested(Nesting nesting, int levels) {
    strcpy(text, nesting.start);
    for (int level = 0; level <= 2 * levels; level++) {
        strcat(text, level < levels ? nesting.open : level == levels ? nesting.middle : nesting.close);
    }
    DESCRIBE_CASE("%s%s, %d deep", nesting.start, nesting.open, levels);
    return strcat(text, nesting.end);
}

/// Loads a config as two layers, runs its tree, and saves, loads and reloads. Gives whether it was taken.
static int is_taken(const char *config) {
    const DmnLayerDef layers[] = {{"game", config}, {"mod", config}};
    DmnWorld world;
    const DmnStatus status = dmn_world_create_layered(NULL, layers, 2, &world, NULL, 0);
    if (status != DMN_OK) {
        EXPECT_STATUS(status, DMN_INVALID_CONFIG);
        return 0;
    }
    static uint8_t save[1 << 16];
    uint64_t size;
    const DmnNpc npc = new_npc(world, 1, NULL);
    OK(dmn_npc_start_tree(world, npc, tree_named(world, "t"), 0));
    OK(dmn_npc_tick_tree(world, npc));
    OK(dmn_world_save(world, save, sizeof save, &size));
    OK(dmn_world_load(world, save, size));
    OK(dmn_world_reload_layers(world, layers, 2, NULL));
    OK(dmn_npc_tick_tree(world, npc));
    OK(dmn_world_destroy(world));
    return 1;
}

static void every_depth_of_a_config_is_taken_or_refused(void) {
    for (int levels = 1; levels <= DEEPEST; levels++) {
        for (size_t kind = 0; kind < COUNT_OF(trees); kind++) {
            const int taken = is_taken(nested(trees[kind], levels));
            EXPECT(levels < 29 ? taken : levels < 64 || !taken);
        }
        for (size_t kind = 0; kind < COUNT_OF(nonsense); kind++) {
            EXPECT(!is_taken(nested(nonsense[kind], levels)));
        }
    }
}

static void the_longest_chain_of_named_nodes_runs(void) {
    char *end = text + sprintf(text, "[trees.t]\nroot.reactive_selector = ['n2']\nn64.task = 'a'\n");
    for (int node = 2; node < 64; node++) {
        end += sprintf(end, "n%d.reactive_selector = ['n%d']\n", node, node + 1);
    }
    EXPECT(is_taken(text));
}

static void every_depth_of_a_gltf_file_is_taken_or_refused(void) {
    const DmnWorld world = new_world(NULL);
    for (int levels = 1; levels <= DEEPEST; levels++) {
        const char *json = nested((Nesting){"{\"meshes\": [], \"a\": ", "{\"a\": ", "1", "}", "}"}, levels);
        const DmnShapesDef shapes = {.gltf = (const uint8_t *)json, .gltf_size = strlen(json)};
        DmnSkeleton skeleton;
        const DmnStatus status = dmn_skeleton_create(world, &(DmnSkeletonDef){.shapes = &shapes}, &skeleton);
        EXPECT(status == DMN_OK || (levels > 100 && status == DMN_INVALID_STRING));
    }
    OK(dmn_world_destroy(world));
}

static void *run_all(void *unused) {
    RUN(every_depth_of_a_config_is_taken_or_refused);
    RUN(the_longest_chain_of_named_nodes_runs);
    RUN(every_depth_of_a_gltf_file_is_taken_or_refused);
    return unused;
}

int main(void) {
    pthread_attr_t attributes;
    pthread_t thread;
    EXPECT(pthread_attr_init(&attributes) == 0 && pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0);
    EXPECT(pthread_create(&thread, &attributes, run_all, NULL) == 0 && pthread_join(thread, NULL) == 0);
    return 0;
}
