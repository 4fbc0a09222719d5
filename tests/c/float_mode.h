// The floating-point states that a host may call in.
#ifndef FLOAT_MODE_H
#define FLOAT_MODE_H

#include <fenv.h>
#include <stdint.h>

#if defined(__x86_64__) || defined(_M_X64) || defined(__SSE2__) || defined(_M_IX86)
#include <xmmintrin.h>
#define FLOAT_MODE_X86 1
#endif

typedef struct FloatMode {
    const char *name;
    int rounding, flushes, traps;
} FloatMode;

static const FloatMode float_modes[] = {
    {"rounding toward zero", FE_TOWARDZERO, 0, 0}, {"rounding up", FE_UPWARD, 0, 0},
    {"rounding down", FE_DOWNWARD, 0, 0},          {"flushing denormals", FE_TONEAREST, 1, 0},
    {"trapping everything", FE_TONEAREST, 0, 1},   {"all at once", FE_UPWARD, 1, 1},
};

static const FloatMode default_float_mode = {"the default mode", FE_TONEAREST, 0, 0};

/// Sets a mode and clears the exception flags. Valgrind and most Arm CPUs ignore the traps.
static inline void set_float_mode(FloatMode mode) {
    feclearexcept(FE_ALL_EXCEPT);
    fesetround(mode.rounding);
#if defined(FLOAT_MODE_X86)
    _mm_setcsr((_mm_getcsr() & 0x6000u) | (mode.flushes ? 0x8040u : 0) | (mode.traps ? 0 : 0x1f80u));
#elif defined(__aarch64__)
    uint64_t fpcr;
    __asm__ volatile("mrs %0, fpcr" : "=r"(fpcr));
    fpcr = (fpcr & 0xc00000u) | (mode.flushes ? 0x1000000u : 0) | (mode.traps ? 0x9f00u : 0);
    __asm__ volatile("msr fpcr, %0" : : "r"(fpcr) : "memory");
#elif defined(__arm__)
    uint32_t fpscr;
    __asm__ volatile("vmrs %0, fpscr" : "=r"(fpscr));
    fpscr = (fpscr & 0xc00000u) | (mode.flushes ? 0x1000000u : 0) | (mode.traps ? 0x9f00u : 0);
    __asm__ volatile("vmsr fpscr, %0" : : "r"(fpscr) : "memory");
#endif
}

/// The mode and the exception flags.
static inline uint64_t float_state(void) {
    uint64_t control = 0;
#if defined(FLOAT_MODE_X86)
    control = _mm_getcsr();
#elif defined(__aarch64__)
    __asm__ volatile("mrs %0, fpcr" : "=r"(control));
#elif defined(__arm__)
    uint32_t fpscr;
    __asm__ volatile("vmrs %0, fpscr" : "=r"(fpscr));
    control = fpscr & 0x0fffffffu; // The top bits are the result of the last comparison.
#endif
    return control << 32 ^ (uint64_t)fegetround() << 8 ^ (uint64_t)fetestexcept(FE_ALL_EXCEPT);
}

/// Runs a statement in a mode, and expects it to leave the state as it was. The statement must do no
/// arithmetic.
#define IN_FLOAT_MODE(mode, ...)                                                                             \
    do {                                                                                                     \
        set_float_mode(mode);                                                                                \
        const uint64_t state_before = float_state();                                                         \
        __VA_ARGS__;                                                                                         \
        const uint64_t state_after = float_state();                                                          \
        set_float_mode(default_float_mode);                                                                  \
        EXPECT(state_after == state_before);                                                                 \
    } while (0)

#endif
