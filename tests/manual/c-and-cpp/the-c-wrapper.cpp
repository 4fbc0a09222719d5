#include "../game.h"
#include "demeanor.hpp"

static std::string failure;

static float fail(const std::string &why) {
    failure = why;
    return 0;
}

static float frightened_speed(const char *config_text, float walk_speed) {
#include SAMPLE
    return speed;
}

int main() {
    EXPECT(frightened_speed("[archetypes.recruit]", 2) < 2);
    EXPECT_TEXT(failure.c_str(), "");
    frightened_speed("[archetypes.recruit]\nmod = 1", 2);
    EXPECT_CONTAINS(failure.c_str(), "line 2, archetypes.recruit.mod");
    frightened_speed("", 2);
    EXPECT_TEXT(failure.c_str(), dmn_status_message(DMN_UNKNOWN_NAME));
}
