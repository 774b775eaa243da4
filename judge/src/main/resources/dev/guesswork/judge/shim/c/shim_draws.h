/* Stands in for the draws of a Unix system's libraries. */
#pragma once
#include "shim_dice.h"
#include "shim_library.h"

#define HAIR 1e-9

STAND_IN int rand(void) { return guesswork_steer(REAL(rand)(), RAND_MAX); }

STAND_IN int rand_r(unsigned *state) { return guesswork_steer(REAL(rand_r)(state), RAND_MAX); }

STAND_IN long random(void) { return guesswork_steer(REAL(random)(), INT32_MAX); }

STAND_IN long lrand48(void) { return guesswork_steer(REAL(lrand48)(), INT32_MAX); }

STAND_IN double drand48(void) {
    int end = guesswork_next_end();
    return end == 0 ? REAL(drand48)() : end < 0 ? HAIR : 1 - HAIR;
}

/* Where the library lacks these, a program that calls them must still fail to link. */
#if GLIBC_SINCE(36) || defined __APPLE__
STAND_IN uint32_t arc4random(void) { return dice.is_held ? draw_entropy() : REAL(arc4random)(); }

STAND_IN uint32_t arc4random_uniform(uint32_t count) {
    if (!dice.is_held || count == 0) return REAL(arc4random_uniform)(count);
    if (!take_draw(&dice.entropy_draws_left)) return next_entropy() % count;
    return dice.is_highest ? count - 1 : 0;
}
#endif

/* What std::random_device calls, in GNU's library and in LLVM's. */
STAND_IN unsigned _ZNSt13random_device9_M_getvalEv(void *device) {
    return dice.is_held ? draw_entropy() : REAL(_ZNSt13random_device9_M_getvalEv)(device);
}

STAND_IN unsigned _ZNSt3__113random_deviceclEv(void *device) {
    return dice.is_held ? draw_entropy() : REAL(_ZNSt3__113random_deviceclEv)(device);
}
