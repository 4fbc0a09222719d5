// Every function against every bad value of each of its arguments. New functions go in refusal_tables.h.
#include <ctype.h>

#include "float_mode.h"
#include "refusal_tables.h"

// ---- The tables, as code ----------------------------------------------------------------------------------

typedef struct Call {
    Effect effect;
    const char *name, *arguments;
    DmnStatus (*make)(void);
} Call;

#define DEFINE_CALL(effect, function, ...)                                                                   \
    static DmnStatus call_##function(void) { return function(__VA_ARGS__); }
#define LIST_CALL(effect, function, ...) {effect, #function, ", " #__VA_ARGS__ ",", call_##function},
CALLS(DEFINE_CALL)
static const Call calls[] = {CALLS(LIST_CALL)};
#define FOR_EACH_CALL for (const Call *call = calls; call < calls + COUNT_OF(calls); call++)

/// Whether a list of arguments holds the variable with which an expression starts.
static int takes(const char *arguments, const char *expression) {
    char word[64];
    snprintf(word, sizeof word, ", %.*s,", (int)strcspn(expression, ".-[,"), expression);
    return strstr(arguments, word) != NULL;
}

static int needs_a_step(const Call *call) {
    return call->make == call_dmn_world_step_part || call->make == call_dmn_world_step_end;
}

/// Makes a call, within a split step if need be, and leaves no step open. One of 0 seconds changes nothing.
static DmnStatus make(const Call *call, int within_a_step) {
    if (within_a_step) {
        OK(dmn_world_step_begin(scene.world, 0, 2));
    }
    const DmnStatus status = call->make();
    const int began = status == DMN_OK && call->make == call_dmn_world_step_begin;
    const int ended = status == DMN_OK && call->make == call_dmn_world_step_end;
    if (began || (within_a_step && !ended)) {
        OK(dmn_world_step_end(scene.world));
    }
    return status;
}

static void tear_down(const Call *call) {
    if (call->make != call_dmn_world_destroy || world.bits != scene.world.bits) {
        OK(dmn_world_destroy(scene.world));
    }
    OK(dmn_world_destroy(twin.world));
}

static void expect_success_in(FloatMode mode, const Call *call, int must_show) {
    IN_FLOAT_MODE(mode, OK(make(call, needs_a_step(call))));
    if (must_show && call->make != call_dmn_world_destroy) {
        EXPECT(are_twins(scene.world, twin.world) == (call->effect == KEEPS));
    }
    if (call->make == call_dmn_world_create || call->make == call_dmn_world_create_layered) {
        OK(dmn_world_destroy((DmnWorld){outputs.items[0]}));
    }
    tear_down(call);
}

static void expect_success(const Call *call, int must_show) {
    expect_success_in(default_float_mode, call, must_show);
}

static unsigned refusals;

static void expect_refusal(const Call *call, DmnStatus status) {
    const int within_a_step = status == DMN_BUSY || (needs_a_step(call) && status != DMN_NO_STEP);
    const Snapshot before = snapshot_of(scene.world);
    EXPECT_STATUS(make(call, within_a_step), status);

    // Only a world can keep a detail, and a bad world handle reaches none.
    const int kept = takes(call->arguments, "world") && status != DMN_INVALID_WORLD;
    EXPECT((*detail_of(scene.world, kept ? status : DMN_OK) != '\0') == kept);
    EXPECT((*error != '\0') == takes(call->arguments, "error"));

    EXPECT(is_unwritten(outputs.items, sizeof outputs.items));
    EXPECT(is_unwritten(&outputs.status, sizeof outputs.status));
    if (status == DMN_BUFFER_TOO_SMALL && takes(call->arguments, "capacity")) {
        EXPECT(outputs.number > capacity && outputs.number < AMPLE_CAPACITY);
    } else {
        EXPECT(is_unwritten(&outputs.number, sizeof outputs.number));
    }
    if (status == DMN_BUFFER_TOO_SMALL && takes(call->arguments, "byte_capacity")) {
        EXPECT(outputs.wide_number > byte_capacity && outputs.wide_number < sizeof outputs.items);
    } else {
        EXPECT(is_unwritten(&outputs.wide_number, sizeof outputs.wide_number));
    }
    EXPECT(snapshots_match(before, snapshot_of(scene.world)));
    EXPECT(are_twins(scene.world, twin.world));
    tear_down(call);
    refusals++;
}

/// Sets the stage for a case, if it applies to the call.
static int begin(const Call *call, const char *target, const char *value) {
    if (!takes(call->arguments, target)) {
        return 0;
    }
    DESCRIBE_CASE("%s with %s = %s", call->name, target, value);
    set_up();
    return 1;
}

// ---- The tests --------------------------------------------------------------------------------------------

/// This also shows that the comparison with a twin is not blind to any function's effect.
static void good_arguments_are_taken_and_no_query_changes_anything(void) {
    FOR_EACH_CALL {
        DESCRIBE_CASE("%s", call->name);
        set_up();
        expect_success(call, 1);
    }
}

static void every_function_works_in_any_floating_point_mode_and_leaves_it_as_it_was(void) {
    FOR_EACH_CALL {
        DESCRIBE_CASE("%s", call->name);
        set_up();
        expect_success_in(float_modes[COUNT_OF(float_modes) - 1], call, 1);
    }
}

static void every_function_refuses_each_flaw_and_changes_nothing(void) {
#define TRY_FLAW(target, value, status)                                                                      \
    if (begin(call, #target, #value)) {                                                                      \
        target = value;                                                                                      \
        expect_refusal(call, status);                                                                        \
    }
    FOR_EACH_CALL { FLAWS(TRY_FLAW) }
}

static void every_number_is_taken_up_to_its_bounds_and_no_further(void) {
#define TRY_RANGE(target, low, high)                                                                         \
    for (int index = 0; index < 7 && begin(call, #target, "a bound or beyond"); index++) {                   \
        const float values[] = {                                                                             \
            low, high, nextafterf(low, -INFINITY), nextafterf(high, INFINITY), NAN, INFINITY, -INFINITY};    \
        target = values[index];                                                                              \
        DESCRIBE_CASE("%s with %s = %.9g", call->name, #target, target);                                     \
        if (index < 2) {                                                                                     \
            expect_success(call, 0);                                                                         \
        } else {                                                                                             \
            expect_refusal(call, isfinite(target) ? DMN_OUT_OF_RANGE : DMN_NOT_FINITE);                      \
        }                                                                                                    \
    }
    FOR_EACH_CALL { RANGES(TRY_RANGE) }
}

static void a_split_step_makes_the_world_busy_to_all_but_its_parts_last_error_and_destroy(void) {
    FOR_EACH_CALL {
        if (!begin(call, "world", "one in a split step")) {
            continue;
        }
        if (call->make == call_dmn_world_destroy) {
            OK(dmn_world_step_begin(world, seconds, parts));
            expect_success(call, 0);
        } else if (needs_a_step(call) || call->make == call_dmn_world_last_error) {
            OK(make(call, 1));
            tear_down(call);
        } else {
            expect_refusal(call, DMN_BUSY);
        }
    }
}

static void a_part_or_an_end_is_refused_outside_a_split_step(void) {
    FOR_EACH_CALL {
        if (needs_a_step(call) && begin(call, "world", "one in no step")) {
            expect_refusal(call, DMN_NO_STEP);
        }
    }
}

static void every_argument_has_a_bad_value_or_is_known_to_have_none(void) {
#define LIST_TARGET(target, ...) #target,
    static const char *const targets[] = {FLAWS(LIST_TARGET) RANGES(LIST_TARGET)};
    FOR_EACH_CALL {
        for (const char *next = call->arguments; next[1] != '\0'; next = strchr(next + 1, ',')) {
            char argument[64];
            snprintf(argument, sizeof argument, ", %.*s,", (int)strcspn(next + 2, ","), next + 2);
            int covered = isdigit((unsigned char)next[2]) || takes(ALWAYS_GOOD, next + 2);
            for (size_t target = 0; target < COUNT_OF(targets); target++) {
                covered |= takes(argument, targets[target]);
            }
            DESCRIBE_CASE("%s%s", call->name, argument);
            EXPECT(covered);
        }
    }
}

static void every_fallible_function_of_the_header_has_a_row(void) {
    FILE *header = open_from_root("include/demeanor.h");
    char line[256], name[128];
    size_t declared = 0;
    while (fgets(line, sizeof line, header)) {
        if (sscanf(line, "DmnStatus %127[a-z0-9_]", name) == 1) {
            int listed = 0;
            FOR_EACH_CALL { listed |= strcmp(call->name, name) == 0; }
            DESCRIBE_CASE("add %s to CALLS", name);
            EXPECT(listed);
            declared++;
        }
    }
    fclose(header);
    EXPECT(declared == COUNT_OF(calls));
}

int main(void) {
    RUN(every_fallible_function_of_the_header_has_a_row);
    RUN(every_argument_has_a_bad_value_or_is_known_to_have_none);
    RUN(good_arguments_are_taken_and_no_query_changes_anything);
    RUN(every_function_works_in_any_floating_point_mode_and_leaves_it_as_it_was);
    RUN(every_function_refuses_each_flaw_and_changes_nothing);
    RUN(every_number_is_taken_up_to_its_bounds_and_no_further);
    RUN(a_split_step_makes_the_world_busy_to_all_but_its_parts_last_error_and_destroy);
    RUN(a_part_or_an_end_is_refused_outside_a_split_step);
    printf("  %u refusals by %u functions\n", refusals, (unsigned)COUNT_OF(calls));
    return 0;
}
