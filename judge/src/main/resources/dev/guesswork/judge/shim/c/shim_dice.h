/* Steers the first draws to one end of their range, and puts the seed in place of the system's entropy. A free draw
   from rand() is the library's own, so a program that never seeds it still draws the same secret every time. */
#pragma once
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Later draws are free, so that a loop that draws until it likes the result comes to an end. */
#define STEERED_DRAWS 16
#define GOLDEN_RATIO 0x9E3779B97F4A7C15u

static struct {
    bool is_held, is_highest;
    uint64_t modulus;
    _Atomic uint64_t entropy;
    /* Counted apart, because seeding one engine can take hundreds of draws from random_device. */
    _Atomic int draws_left, entropy_draws_left;
} dice;

static void hold_dice(uint64_t seed, const char *steer, uint64_t modulus) {
    dice.is_held = true;
    dice.is_highest = strcmp(steer, "highest") == 0;
    dice.modulus = modulus ? modulus : 1;
    dice.entropy = seed;
    if (strcmp(steer, "free") == 0) return;
    dice.draws_left = STEERED_DRAWS;
    dice.entropy_draws_left = STEERED_DRAWS;
}

/* The output function of SplitMix64. */
static uint64_t mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return bits ^ bits >> 31;
}

static uint32_t next_entropy(void) { return mix(atomic_fetch_add(&dice.entropy, GOLDEN_RATIO) + GOLDEN_RATIO) >> 32; }

static bool take_draw(_Atomic int *left) { return *left > 0 && (*left)-- > 0; }

/* Near one end of the range, and at the same end of the remainders, so that scaling and % 100 both reach it. */
static uint64_t end_of(uint64_t max) {
    if (dice.modulus > max) return dice.is_highest ? max : 0;
    return dice.is_highest ? max / dice.modulus * dice.modulus - 1 : dice.modulus;
}

/* These two also serve shim_engines.hpp. */
uint64_t guesswork_steer(uint64_t drawn, uint64_t max) { return take_draw(&dice.draws_left) ? end_of(max) : drawn; }

/* Returns -1 for the lowest result, 1 for the highest, and 0 if the draw is free. */
int guesswork_next_end(void) { return !take_draw(&dice.draws_left) ? 0 : dice.is_highest ? 1 : -1; }

static uint32_t draw_entropy(void) { return take_draw(&dice.entropy_draws_left) ? end_of(UINT32_MAX) : next_entropy(); }
