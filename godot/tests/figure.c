// Prints the figure of the C tests, and its pose at the end of their scene, for cases/acting.gd to match.
#include "../../tests/c/figure.h"

int main(void) {
    static char text[8192];
    return !figure_describe(text) || fputs(text, stdout) < 0;
}
