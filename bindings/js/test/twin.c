// What the JavaScript tests compare with, done in C.
//
//   twin figure                    prints the test figure, and its pose at the end of the scene
//   twin continue CONFIG IN OUT    loads a save, plays on, saves again, and prints the hashes before and after
#include <inttypes.h>

#include "../../../tests/c/figure.h"
#include "../../../tests/c/support.h"

static char text[8192];
static uint8_t save[1 << 20];

static size_t read_file(const char *path, void *buffer, size_t capacity) {
    FILE *file = fopen(path, "rb");
    EXPECT(file != NULL);
    const size_t size = fread(buffer, 1, capacity, file);
    EXPECT(feof(file) && fclose(file) == 0);
    return size;
}

static void continue_save(const char *config, const char *from, const char *to) {
    read_file(config, text, sizeof text - 1);
    const DmnWorld world = new_world(text);
    OK(dmn_world_load(world, save, read_file(from, save, sizeof save)));
    printf("%" PRIu64 "\n", hash_of(world));

    DmnNpc npc;
    OK(dmn_npc_find(world, 2, &npc));
    OK(dmn_npc_feed_action(world, npc, action_named(world, "steal_money"), 1, &(DmnSource){.actor = PLAYER}));
    play(world, 1);
    printf("%" PRIu64 "\n", hash_of(world));

    uint64_t size;
    OK(dmn_world_save(world, save, sizeof save, &size));
    FILE *file = fopen(to, "wb");
    EXPECT(file != NULL && fwrite(save, 1, (size_t)size, file) == size && fclose(file) == 0);
    OK(dmn_world_destroy(world));
}

int main(int count, char **arguments) {
    if (count == 5 && strcmp(arguments[1], "continue") == 0) {
        continue_save(arguments[2], arguments[3], arguments[4]);
    } else {
        EXPECT(count == 2 && strcmp(arguments[1], "figure") == 0 && figure_describe(text));
        fputs(text, stdout);
    }
    return 0;
}
