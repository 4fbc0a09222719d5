// The wrapper compiles after the macros of <windows.h>, Xlib, Unreal, Qt and Apple's headers. These are
// stand-ins: any use of one of their names is an error. Only Status is as in Xlib.

// The standard headers are their platform's concern.
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "../c/expect.h"

// clang-format off
#define TAKEN ) this name is a macro (
#define min(...) TAKEN
#define max(...) TAKEN
#define near TAKEN
#define far TAKEN
#define small TAKEN
#define hyper TAKEN
#define interface TAKEN
#define IN TAKEN
#define OUT TAKEN
#define ERROR TAKEN
#define OPTIONAL TAKEN
#define DELETE TAKEN
#define GetMessage TAKEN
#define GetObject TAKEN
#define Yield(...) TAKEN
#define check(...) TAKEN
#define verify(...) TAKEN
#define ensure(...) TAKEN
#define unimplemented(...) TAKEN
#define TEXT(...) TAKEN
#define PI TAKEN
#define emit TAKEN
#define signals TAKEN
#define slots TAKEN
#define foreach TAKEN
#define forever TAKEN
#define require(...) TAKEN
#define nil TAKEN
#define Status int
#define None TAKEN
#define Bool TAKEN
#define True TAKEN
#define False TAKEN
#define Success TAKEN
#define Always TAKEN
#define Above TAKEN
#define Below TAKEN
#define Complex TAKEN
#define Convex TAKEN
#define Expose TAKEN
#define KeyPress TAKEN
#define CurrentTime TAKEN
// clang-format on

#include "demeanor.hpp"

static void the_wrapper_works_among_an_engines_macros() {
    auto world = demeanor::World::create();
    const auto npc = world->create_npc();
    EXPECT(npc->feel(demeanor::Emotion::fear, 0.9f));
    EXPECT_TEXT(name(npc->feeling()->label), "terror");
}

static void xlibs_status_is_kept_and_ours_has_another_name() {
    static_assert(std::is_same_v<Status, int>);
    auto world = demeanor::World::create();
    const demeanor::CallStatus refused = world->step(-1);
    EXPECT(!refused && refused.code() != demeanor::Code::ok);
}

int main() {
    RUN(the_wrapper_works_among_an_engines_macros);
    RUN(xlibs_status_is_kept_and_ours_has_another_name);
}
