// Saving and loading, as a game does it.
#include "snapshot.h"

enum {
    KEEPER = 1,
    PASSER_BY,
    LATECOMER
};

static const char *const CONFIG = "archetypes.default.personality.randomness = 0.5\n"
                                  "trees.sale.root.sequence = [\n"
                                  "  { dialogue = [{ text = 'No' }, { text = 'Yes' }] },\n"
                                  "  { task = 'charge', argument = 5 },\n"
                                  "]";

typedef struct Shop {
    DmnWorld world;
    DmnNpc keeper, passer_by;
    DmnTicket menu;
} Shop;

/// Takes the events of a dialogue with two choices, and gives its ticket.
static DmnTicket expect_menu(DmnWorld world) {
    const DmnEvent menu = next_tree_event(world);
    EXPECT(menu.kind == DMN_EVENT_DIALOGUE_STARTED && menu.id == KEEPER && menu.count == 2);
    for (uint32_t index = 0; index < menu.count; index++) {
        const DmnEvent choice = next_tree_event(world);
        EXPECT(choice.kind == DMN_EVENT_CHOICE && choice.value == index && choice.ticket == menu.ticket);
    }
    return menu.ticket;
}

/// The keeper has just been robbed, and awaits the player's answer.
static Shop shop_in_mid_dialogue(void) {
    const DmnSource player = {PLAYER, {1, 0, 3}, 1};
    const DmnBody body = walker_at(0);
    Shop shop = {.world = new_world(CONFIG)};
    shop.keeper = new_npc(shop.world, KEEPER, NULL);
    shop.passer_by = new_npc(shop.world, PASSER_BY, NULL);
    OK(dmn_npc_set_body(shop.world, shop.keeper, &body));
    OK(dmn_npc_feed_action(shop.world, shop.keeper, action_named(shop.world, "steal_item"), 1, &player));
    OK(dmn_npc_start_tree(shop.world, shop.keeper, tree_named(shop.world, "sale"), PLAYER));
    OK(dmn_npc_tick_tree(shop.world, shop.keeper));
    shop.menu = expect_menu(shop.world);
    play(shop.world, 1);
    return shop;
}

/// Answers the dialogue, and gives the task that follows.
static DmnEvent buy(DmnWorld world, DmnNpc keeper, DmnTicket menu) {
    OK(dmn_npc_choose(world, keeper, menu, 1));
    OK(dmn_npc_tick_tree(world, keeper));
    const DmnEvent task = next_tree_event(world);
    EXPECT(task.kind == DMN_EVENT_TASK_STARTED && task.argument == 5);
    return task;
}

static uint64_t epoch_of(DmnWorld world) {
    uint64_t epoch;
    OK(dmn_world_epoch(world, &epoch));
    return epoch;
}

static float grudge_of(DmnWorld world, DmnNpc npc) {
    float attitude;
    OK(dmn_npc_attitude(world, npc, PLAYER, &attitude));
    return -attitude;
}

static void a_save_in_mid_dialogue_goes_on_in_a_new_world_with_the_same_handles_and_hash(void) {
    const Shop shop = shop_in_mid_dialogue();
    const Save save = save_of(shop.world);
    const DmnWorld loaded = new_world(CONFIG);
    EXPECT(hash_of(loaded) != hash_of(shop.world));
    OK(dmn_world_load(loaded, save.bytes, save.size));
    EXPECT(hash_of(loaded) == hash_of(shop.world));

    const DmnEvent task = buy(shop.world, shop.keeper, shop.menu), same = buy(loaded, shop.keeper, shop.menu);
    EXPECT_SAME(task, same);
    for (int frame = 0; frame < 120; frame++) {
        OK(dmn_world_step(shop.world, 1.0f / 60));
        OK(dmn_world_step(loaded, 1.0f / 60));
        const DmnExpression shown = expression_of(shop.world, shop.keeper);
        const DmnExpression shown_again = expression_of(loaded, shop.keeper);
        EXPECT(!is_resting(shown));
        EXPECT_SAME(shown, shown_again);
    }

    // The generator goes on too: each draws the same personality.
    new_npc(shop.world, LATECOMER, NULL);
    new_npc(loaded, LATECOMER, NULL);
    EXPECT(hash_of(loaded) == hash_of(shop.world));
    OK(dmn_world_destroy(shop.world));
    OK(dmn_world_destroy(loaded));
}

static void an_open_dialogue_is_sent_again_on_request_with_its_ticket(void) {
    const Shop shop = shop_in_mid_dialogue();
    const Save save = save_of(shop.world);
    OK(dmn_world_load(shop.world, save.bytes, save.size));
    OK(dmn_npc_resend_request(shop.world, shop.passer_by));
    EXPECT(next_tree_event(shop.world).kind == DMN_EVENT_NONE);
    OK(dmn_npc_resend_request(shop.world, shop.keeper));
    EXPECT(expect_menu(shop.world) == shop.menu);
    OK(dmn_world_destroy(shop.world));
}

static void a_reconciled_load_aborts_the_task_on_screen_and_offers_the_saved_dialogue_once(void) {
    const Shop shop = shop_in_mid_dialogue();
    const Save save = save_of(shop.world);
    const DmnEvent task = buy(shop.world, shop.keeper, shop.menu);
    DmnTicket open;
    OK(dmn_world_load_reconciled(shop.world, save.bytes, save.size));
    const DmnEvent aborted = next_tree_event(shop.world);
    EXPECT(aborted.kind == DMN_EVENT_TASK_ABORTED && aborted.id == KEEPER && aborted.ticket == task.ticket);
    EXPECT(expect_menu(shop.world) == shop.menu);
    EXPECT(next_tree_event(shop.world).kind == DMN_EVENT_NONE);
    OK(dmn_npc_open_ticket(shop.world, shop.keeper, &open));
    EXPECT(open == shop.menu);
    OK(dmn_npc_open_ticket(shop.world, shop.passer_by, &open));
    EXPECT(open == 0);
    OK(dmn_world_destroy(shop.world));
}

static void a_load_revives_the_saved_handles_voids_later_ones_and_raises_the_epoch(void) {
    const Shop shop = shop_in_mid_dialogue();
    const Save save = save_of(shop.world);
    DmnId id;
    OK(dmn_npc_destroy(shop.world, shop.passer_by));
    const DmnNpc latecomer = new_npc(shop.world, LATECOMER, NULL);
    EXPECT(epoch_of(shop.world) == 0);
    OK(dmn_world_load(shop.world, save.bytes, save.size));
    EXPECT(epoch_of(shop.world) == 1);
    EXPECT_STATUS(dmn_npc_id(shop.world, latecomer, &id), DMN_INVALID_NPC);
    OK(dmn_npc_id(shop.world, shop.passer_by, &id));
    EXPECT(id == PASSER_BY);
    OK(dmn_world_destroy(shop.world));
}

/// From a buffer of exactly this size, so that a memory checker sees any read past its end.
static void expect_refused(DmnWorld world, const uint8_t *bytes, size_t size) {
    uint8_t *exact = malloc(size + (size == 0));
    EXPECT(exact != NULL);
    const DmnStatus status = dmn_world_load(world, memcpy(exact, bytes, size), size);
    EXPECT(status == DMN_NOT_A_SAVE || status == DMN_DAMAGED_SAVE || status == DMN_NEWER_SAVE);
    EXPECT(*detail_of(world, status) != '\0');
    free(exact);
}

static void a_save_cut_or_altered_at_any_byte_is_refused_and_leaves_the_world_untouched(void) {
    const Shop shop = shop_in_mid_dialogue(), twin = shop_in_mid_dialogue();
    Save save = save_of(shop.world);
    play(shop.world, 1);
    play(twin.world, 1);
    for (size_t at = 0; at < save.size; at++) {
        DESCRIBE_CASE("byte %u", (unsigned)at);
        expect_refused(shop.world, save.bytes, at);
        save.bytes[at] ^= 1 << at % 8;
        expect_refused(shop.world, save.bytes, (size_t)save.size);
        save.bytes[at] ^= 1 << at % 8;
    }
    buy(shop.world, shop.keeper, shop.menu);
    buy(twin.world, twin.keeper, twin.menu);
    EXPECT(are_twins(shop.world, twin.world));
    OK(dmn_world_load(shop.world, save.bytes, save.size));
    OK(dmn_world_destroy(shop.world));
    OK(dmn_world_destroy(twin.world));
}

static void a_buffer_of_exactly_the_size_asked_for_holds_the_save(void) {
    const Shop shop = shop_in_mid_dialogue();
    const Save wanted = save_of(shop.world);
    Save save;
    memset(&save, UNWRITTEN, sizeof save);
    OK(dmn_world_save(shop.world, NULL, 0, &save.size));
    EXPECT(save.size == wanted.size);
    EXPECT_STATUS(dmn_world_save(shop.world, save.bytes, wanted.size - 1, &save.size), DMN_BUFFER_TOO_SMALL);
    EXPECT(save.size == wanted.size && is_unwritten(save.bytes, sizeof save.bytes));
    OK(dmn_world_save(shop.world, save.bytes, wanted.size, &save.size));
    EXPECT(memcmp(save.bytes, wanted.bytes, (size_t)save.size) == 0 && save.bytes[save.size] == UNWRITTEN);
    OK(dmn_world_destroy(shop.world));
}

static void a_save_holds_what_happened_after_its_size_was_asked_for(void) {
    const Shop shop = shop_in_mid_dialogue();
    const DmnWorld loaded = new_world(CONFIG);
    const Save before = save_of(shop.world);
    for (int change = 0; change < 4; change++) {
        DESCRIBE_CASE("change %d", change);
        Save save;
        uint64_t old_size;
        OK(dmn_world_save(shop.world, NULL, 0, &old_size));
        if (change == 0) {
            new_npc(shop.world, LATECOMER, NULL);
        } else if (change == 1) {
            OK(dmn_npc_destroy(shop.world, shop.keeper));
        } else if (change == 2) {
            OK(dmn_world_load(shop.world, before.bytes, before.size));
        } else {
            OK(dmn_npc_set_liking(shop.world, shop.keeper, LATECOMER, 0.5f));
        }
        OK(dmn_world_save(shop.world, save.bytes, sizeof save.bytes, &save.size));
        EXPECT(save.size != old_size);
        OK(dmn_world_load(loaded, save.bytes, save.size));
        EXPECT(hash_of(loaded) == hash_of(shop.world));
    }
    OK(dmn_world_destroy(shop.world));
    OK(dmn_world_destroy(loaded));
}

static void a_save_owes_nothing_to_what_its_buffer_held_or_to_what_other_worlds_do_meanwhile(void) {
    const Shop shop = shop_in_mid_dialogue();
    const DmnWorld other = new_world(NULL);
    // Free slots take no bytes, so a save of many is padded.
    DmnNpc guests[40];
    for (uint32_t index = 0; index < COUNT_OF(guests); index++) {
        guests[index] = new_npc(shop.world, 0, NULL);
    }
    for (uint32_t index = 0; index + 1 < COUNT_OF(guests); index++) {
        OK(dmn_npc_destroy(shop.world, guests[index]));
    }
    Save clean = {0}, dirty;
    memset(&dirty, UNWRITTEN, sizeof dirty);
    OK(dmn_world_save(shop.world, clean.bytes, sizeof clean.bytes, &clean.size));
    for (int count = 0; count < 300; count++) {
        OK(dmn_npc_destroy(other, new_npc(other, 0, NULL)));
    }
    OK(dmn_world_save(shop.world, dirty.bytes, clean.size, &dirty.size));
    EXPECT(dirty.size == clean.size && memcmp(dirty.bytes, clean.bytes, (size_t)clean.size) == 0);
    OK(dmn_world_load(other, dirty.bytes, dirty.size));
    OK(dmn_world_destroy(shop.world));
    OK(dmn_world_destroy(other));
}

static void an_npc_streamed_out_and_back_keeps_its_grudge_and_asks_again(void) {
    const Shop shop = shop_in_mid_dialogue();
    const Save save = save_of_npc(shop.world, shop.keeper);
    const float grudge = grudge_of(shop.world, shop.keeper);
    DmnNpc back, found;
    EXPECT_STATUS(dmn_npc_load(shop.world, save.bytes, save.size, &back), DMN_DUPLICATE_ID);
    EXPECT_STATUS(dmn_npc_load(shop.world, NULL, 0, &back), DMN_NOT_A_SAVE);
    EXPECT_STATUS(dmn_world_load(shop.world, NULL, 0), DMN_NOT_A_SAVE);
    OK(dmn_npc_destroy(shop.world, shop.keeper));
    EXPECT(next_tree_event(shop.world).kind == DMN_EVENT_DIALOGUE_ABORTED);
    EXPECT(next_tree_event(shop.world).kind == DMN_EVENT_TREE_ENDED);

    OK(dmn_npc_load(shop.world, save.bytes, save.size, &back));
    OK(dmn_npc_find(shop.world, KEEPER, &found));
    EXPECT(found.bits == back.bits && back.bits != shop.keeper.bits);
    EXPECT(grudge > 0 && grudge_of(shop.world, back) == grudge);
    const DmnTicket menu = expect_menu(shop.world);
    EXPECT_STATUS(dmn_npc_choose(shop.world, back, shop.menu, 1), DMN_INVALID_TICKET);
    buy(shop.world, back, menu);
    OK(dmn_world_destroy(shop.world));
}

int main(void) {
    RUN(a_save_in_mid_dialogue_goes_on_in_a_new_world_with_the_same_handles_and_hash);
    RUN(an_open_dialogue_is_sent_again_on_request_with_its_ticket);
    RUN(a_reconciled_load_aborts_the_task_on_screen_and_offers_the_saved_dialogue_once);
    RUN(a_load_revives_the_saved_handles_voids_later_ones_and_raises_the_epoch);
    RUN(a_save_cut_or_altered_at_any_byte_is_refused_and_leaves_the_world_untouched);
    RUN(a_buffer_of_exactly_the_size_asked_for_holds_the_save);
    RUN(a_save_holds_what_happened_after_its_size_was_asked_for);
    RUN(a_save_owes_nothing_to_what_its_buffer_held_or_to_what_other_worlds_do_meanwhile);
    RUN(an_npc_streamed_out_and_back_keeps_its_grudge_and_asks_again);
    return 0;
}
