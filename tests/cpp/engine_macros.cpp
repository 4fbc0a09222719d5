// The wrapper compiles after the macros of <windows.h>, Unreal, Qt and Apple's headers. These are stand-ins:
// any use of one of their names is an error.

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
// clang-format on

#include "demeanor.hpp"

static void the_wrapper_works_among_an_engines_macros() {
    auto world = demeanor::World::create();
    const auto npc = world->create_npc();
    EXPECT(npc->feel(demeanor::Emotion::fear, 0.9f));
    EXPECT_TEXT(name(npc->feeling()->label), "terror");
}

int main() { RUN(the_wrapper_works_among_an_engines_macros); }
