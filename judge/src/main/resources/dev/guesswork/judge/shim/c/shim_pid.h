/* Makes the process's number a function of the seed, for srand(getpid()). */
#pragma once
#include <signal.h>
#include <unistd.h>

#include "shim_dice.h"

/* Above every real number, so that a signal sent to it by a way that we do not translate reaches nobody. */
#define FIRST_UNUSED_PID (1 << 23)

static pid_t real_pid, shown_pid;

static void hold_pid(uint64_t seed) {
    real_pid = REAL(getpid)();
    shown_pid = FIRST_UNUSED_PID + mix(~seed) % FIRST_UNUSED_PID;
}

static pid_t as_shown(pid_t pid) { return pid == real_pid ? shown_pid : pid; }

STAND_IN pid_t getpid(void) { return as_shown(REAL(getpid)()); }

STAND_IN pid_t getppid(void) { return as_shown(REAL(getppid)()); }

STAND_IN int kill(pid_t pid, int number) { return REAL(kill)(pid == shown_pid ? real_pid : pid, number); }
