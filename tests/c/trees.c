// Behaviour trees, as a game drives them.
#include "support.h"

enum {
    KEEPER = 7,
    NEXT_CUSTOMER = PLAYER + 1
};

enum {
    PRAISE,
    INSULT,
    JUST_A_LOAF
};

static DmnWorld world;
static DmnNpc npc;

/// It lasts until the next call.
static const char *words_of(DmnText text) {
    static char words[256];
    OK(dmn_text_read(world, text, words, sizeof words, NULL));
    return words;
}

/// Takes the next event of a tree, which must have this kind and key.
static DmnEvent expect_event(DmnEventKind kind, const char *key) {
    const DmnEvent event = next_tree_event(world);
    EXPECT_TEXT(dmn_event_kind_name(event.kind), dmn_event_kind_name(kind));
    EXPECT_TEXT(words_of(event.key), key);
    return event;
}

static DmnEvent tick_for(DmnEventKind kind, const char *key) {
    OK(dmn_npc_tick_tree(world, npc));
    return expect_event(kind, key);
}

static DmnTreeRun run_of_npc(void) {
    DmnTreeRun run;
    OK(dmn_npc_tree(world, npc, &run));
    return run;
}

static void start(const char *config, const char *tree) {
    world = new_world(config);
    npc = new_npc(world, KEEPER, NULL);
    EXPECT(run_of_npc().state == DMN_TREE_IDLE && run_of_npc().tree.bits == 0);
    OK(dmn_npc_start_tree(world, npc, tree_named(world, tree), PLAYER));
}

static void open_shop(void) {
    char config[8192] = "";
    FILE *file = open_from_root("examples/shopkeeper/shopkeeper.toml");
    EXPECT(fread(config, 1, sizeof config - 1, file) > 0 && feof(file));
    fclose(file);
    world = new_world(config);
    npc = new_npc(world, KEEPER, "shopkeeper");
    tick_for(DMN_EVENT_TASK_STARTED, "sweep");
}

/// A customer walks in while she sweeps. Gives the dialogue's ticket.
static DmnTicket greet(DmnId customer) {
    static const char *const keys[] = {"sale.praise", "sale.insult", "sale.loaf"};
    OK(dmn_npc_set_partner(world, npc, customer));
    OK(dmn_npc_set_blackboard(world, npc, "customer_waiting", 1));
    tick_for(DMN_EVENT_TASK_ABORTED, "sweep");
    EXPECT_TEXT(words_of(expect_event(DMN_EVENT_LINE, "sale.greet").text), "What will it be?");
    const DmnEvent menu = expect_event(DMN_EVENT_DIALOGUE_STARTED, "");
    EXPECT(menu.count == COUNT_OF(keys) && menu.id == KEEPER && menu.toward == customer);
    EXPECT(menu.npc.bits == npc.bits && menu.tree.bits == tree_named(world, "shop").bits);
    for (uint32_t index = 0; index < menu.count; index++) {
        const DmnEvent choice = expect_event(DMN_EVENT_CHOICE, keys[index]);
        EXPECT(choice.value == index && choice.ticket == menu.ticket && choice.count == menu.count);
    }
    return menu.ticket;
}

/// Plays one sale, after which she sweeps again.
static float price_for(DmnId customer, uint32_t choice) {
    DmnEvent event;
    double waiting;
    OK(dmn_npc_choose(world, npc, greet(customer), choice));
    OK(dmn_npc_tick_tree(world, npc));
    do {
        event = next_tree_event(world);
    } while (event.kind == DMN_EVENT_LINE);
    EXPECT(event.kind == DMN_EVENT_TASK_STARTED && event.key.bits == text_named(world, "charge").bits);
    OK(dmn_npc_report_task(world, npc, event.ticket, 1));
    tick_for(DMN_EVENT_TASK_STARTED, "sweep");
    OK(dmn_npc_blackboard(world, npc, "customer_waiting", &waiting));
    EXPECT(waiting == 0);
    return event.argument;
}

static void the_shopkeeper_charges_each_customer_by_what_she_thinks_of_him(void) {
    open_shop();
    EXPECT(price_for(PLAYER, JUST_A_LOAF) == 5);
    EXPECT(price_for(PLAYER, INSULT) == 10);
    EXPECT(price_for(NEXT_CUSTOMER, JUST_A_LOAF) == 5);
    EXPECT(price_for(NEXT_CUSTOMER, PRAISE) == 5);
    EXPECT(price_for(PLAYER, JUST_A_LOAF) == 10);
    OK(dmn_world_destroy(world));
}

static void the_shopkeeper_drops_a_sale_to_flee_and_returns_when_calm(void) {
    char branch[256];
    open_shop();
    const DmnTicket menu = greet(PLAYER);
    OK(dmn_npc_feed_action(world, npc, action_named(world, "threaten"), 1, NULL));
    EXPECT(tick_for(DMN_EVENT_DIALOGUE_ABORTED, "").ticket == menu);
    expect_event(DMN_EVENT_LINE, "shop.flee");
    const DmnTicket flight = expect_event(DMN_EVENT_TASK_STARTED, "flee").ticket;
    EXPECT_STATUS(dmn_npc_choose(world, npc, menu, PRAISE), DMN_INVALID_TICKET);
    OK(dmn_npc_tree_branch(world, npc, branch, sizeof branch, NULL));
    EXPECT_CONTAINS(branch, "shop.day (reactive_selector)\nshop.flee (reactive_sequence)\n");

    play(world, 60);
    EXPECT(tick_for(DMN_EVENT_TASK_ABORTED, "flee").ticket == flight);
    expect_event(DMN_EVENT_LINE, "sale.greet");
    OK(dmn_world_destroy(world));
}

static const char *const ERRAND =
    "trees.errand.root.sequence = [{ task = 'fetch' }, { dialogue = [{ text = 'Thanks' }] }]";

static void a_ticket_takes_one_answer_of_its_own_kind(void) {
    start(ERRAND, "errand");
    const DmnTicket task = tick_for(DMN_EVENT_TASK_STARTED, "fetch").ticket;
    EXPECT_STATUS(dmn_npc_choose(world, npc, task, 0), DMN_INVALID_TICKET);
    OK(dmn_npc_report_task(world, npc, task, 1));
    EXPECT_STATUS(dmn_npc_report_task(world, npc, task, 0), DMN_INVALID_TICKET);

    const DmnTicket menu = tick_for(DMN_EVENT_DIALOGUE_STARTED, "").ticket;
    expect_event(DMN_EVENT_CHOICE, "errand.root.2.choice_1");
    EXPECT_STATUS(dmn_npc_report_task(world, npc, menu, 1), DMN_INVALID_TICKET);
    EXPECT_STATUS(dmn_npc_choose(world, npc, menu, 1), DMN_OUT_OF_RANGE);
    OK(dmn_npc_choose(world, npc, menu, 0));
    EXPECT_STATUS(dmn_npc_choose(world, npc, menu, 0), DMN_INVALID_TICKET);
    EXPECT(tick_for(DMN_EVENT_TREE_ENDED, "").value == DMN_TREE_SUCCEEDED);
    OK(dmn_world_destroy(world));
}

static void a_failed_task_fails_its_tree_which_then_stays_ended(void) {
    start(ERRAND, "errand");
    OK(dmn_npc_report_task(world, npc, tick_for(DMN_EVENT_TASK_STARTED, "fetch").ticket, 0));
    EXPECT(tick_for(DMN_EVENT_TREE_ENDED, "").value == DMN_TREE_FAILED);
    tick_for(DMN_EVENT_NONE, "");
    EXPECT(run_of_npc().state == DMN_TREE_FAILED && run_of_npc().partner == PLAYER);
    OK(dmn_world_destroy(world));
}

static void a_stop_a_swap_a_reload_or_a_destroy_aborts_the_open_task_once(void) {
#define TRY_ABORT(call)                                                                                      \
    do {                                                                                                     \
        DESCRIBE_CASE("%s", #call);                                                                          \
        start(ERRAND, "errand");                                                                             \
        const DmnEvent task = tick_for(DMN_EVENT_TASK_STARTED, "fetch");                                     \
        char name[DMN_NAME_CAPACITY];                                                                        \
        OK(call);                                                                                            \
        EXPECT(dmn_npc_report_task(world, npc, task.ticket, 1) != DMN_OK);                                   \
        EXPECT(expect_event(DMN_EVENT_TASK_ABORTED, "fetch").ticket == task.ticket);                         \
        EXPECT(expect_event(DMN_EVENT_TREE_ENDED, "").value == DMN_TREE_ABORTED);                            \
        expect_event(DMN_EVENT_NONE, "");                                                                    \
        OK(dmn_tree_name(world, task.tree, name, sizeof name, NULL));                                        \
        EXPECT_TEXT(name, "errand");                                                                         \
        OK(dmn_world_destroy(world));                                                                        \
    } while (0)
    TRY_ABORT(dmn_npc_stop_tree(world, npc));
    TRY_ABORT(dmn_npc_start_tree(world, npc, task.tree, 0));
    TRY_ABORT(dmn_world_reload_config(world, "", NULL));
    TRY_ABORT(dmn_npc_destroy(world, npc));
}

static void a_full_queue_refuses_a_tick_and_drops_no_line(void) {
    DmnStatus status;
    uint32_t ticks = 0, lines = 0;
    start("trees.babble.root = { repeat = 'forever', child.say = 'La' }", "babble");
    while ((status = dmn_npc_tick_tree(world, npc)) == DMN_OK) {
        EXPECT(++ticks < 100000);
    }
    EXPECT_STATUS(status, DMN_QUEUE_FULL);
    while (next_tree_event(world).kind == DMN_EVENT_LINE) {
        lines++;
    }
    EXPECT(lines == ticks && lines > 65000);
    tick_for(DMN_EVENT_LINE, "babble.root.1");
    OK(dmn_world_destroy(world));
}

static void lines_and_keys_in_any_script_pass_through_unchanged(void) {
    // As bytes, so that no compiler's idea of the source's encoding matters.
    static const char *const samples[] = {
        "\xe3\x81\x84\xe3\x82\x89\xe3\x81\xa3\xe3\x81\x97\xe3\x82\x83\xe3\x81\x84", // Japanese
        "\xd8\xa3\xd9\x87\xd9\x84\xd8\xa7\xe2\x80\x8f",                             // Arabic, with a mark
        "Caf\xc3\xa9 and Cafe\xcc\x81",                                             // composed and not
        "\xf0\x9f\x91\xa9\xe2\x80\x8d\xf0\x9f\x8d\xb3",                             // joined emoji
        "  <b>100%s</b> & \"A-Z\" \\n ",
    };
    for (size_t index = 0; index < COUNT_OF(samples); index++) {
        const char *sample = samples[index];
        char config[256];
        uint32_t size;
        snprintf(config, sizeof config, "trees.t.root = { say = '%s', key = '%s' }", sample, sample);
        start(config, "t");
        const DmnEvent line = tick_for(DMN_EVENT_LINE, sample);
        EXPECT(line.key.bits == text_named(world, sample).bits);
        OK(dmn_world_reload_config(world, "", NULL));
        EXPECT_TEXT(words_of(line.text), sample);
        OK(dmn_text_read(world, line.text, NULL, 0, &size));
        EXPECT(size == strlen(sample) + 1);
        OK(dmn_world_destroy(world));
    }
}

int main(void) {
    RUN(the_shopkeeper_charges_each_customer_by_what_she_thinks_of_him);
    RUN(the_shopkeeper_drops_a_sale_to_flee_and_returns_when_calm);
    RUN(a_ticket_takes_one_answer_of_its_own_kind);
    RUN(a_failed_task_fails_its_tree_which_then_stays_ended);
    RUN(a_stop_a_swap_a_reload_or_a_destroy_aborts_the_open_task_once);
    RUN(a_full_queue_refuses_a_tick_and_drops_no_line);
    RUN(lines_and_keys_in_any_script_pass_through_unchanged);
    return 0;
}
