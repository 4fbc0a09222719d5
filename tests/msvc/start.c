// The little of Microsoft's start-up code that the C tests need, when they are linked for MSVC without it.
#include <stdint.h>
#include <stdlib.h>

int main(void);

void mainCRTStartup(void) { exit(main()); }

// Any code that uses a float refers to this.
int _fltused;

// The type of a Rust panic refers to the vtable of C++'s type_info, and never calls through it.
void *const type_info_vtable[1] __asm__("??_7type_info@@6B@") = {0};

// The linker sorts sections by the name after the $, so each pair encloses what the library puts between them:
// its thread-local variables, and the functions to call as a thread starts and ends.
__attribute__((section(".tls"))) char locals_start = 0;
__attribute__((section(".tls$ZZZ"))) char locals_end = 0;
__attribute__((section(".CRT$XLA"))) void *const callbacks_start = 0;
__attribute__((section(".CRT$XLZ"), used)) void *const callbacks_end = 0;

uint32_t _tls_index;

// Windows' IMAGE_TLS_DIRECTORY, which the linker finds by this name.
const struct {
    const void *start, *end, *index, *callbacks;
    uint32_t zero_fill, characteristics;
} _tls_used = {&locals_start, &locals_end, &_tls_index, &callbacks_start + 1, 0, 0};
