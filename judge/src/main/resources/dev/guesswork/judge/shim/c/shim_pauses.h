/* Skips the pauses that a game makes for effect, and keeps those of its timers. */
#pragma once
#include <poll.h>
#include <sys/select.h>
#include <unistd.h>

#include "shim_clock.h"

#define LONGEST_OPENING (5 * SECOND)
#define TIME_TO_START_READING (20 * MILLISECOND)

static bool is_skipping;

static void skip_pauses(void) { is_skipping = true; }

/* Returns whether the pause is over. If not, the caller makes all of it, and a timer is at worst 20 ms late. */
static bool skipped(int64_t length) {
    if (!is_skipping || length <= 0) return false;
    if (!has_read && !is_alone()) {
        if (length > LONGEST_OPENING || !is_opening()) return false;
        /* This is a greeting, unless the game is about to start in another thread. */
        struct timespec moment = as_timespec(length < TIME_TO_START_READING ? length : TIME_TO_START_READING);
        REAL(nanosleep)(&moment, NULL);
        if (!is_opening()) return false;
    }
    clocks.advanced += length;
    return true;
}

STAND_IN unsigned sleep(unsigned seconds) { return skipped(seconds * SECOND) ? 0 : REAL(sleep)(seconds); }

STAND_IN int usleep(useconds_t length) { return skipped(length * MICROSECOND) ? 0 : REAL(usleep)(length); }

STAND_IN int nanosleep(const struct timespec *length, struct timespec *left) {
    return skipped(nanoseconds(*length)) ? 0 : REAL(nanosleep)(length, left);
}

STAND_IN int poll(struct pollfd *files, nfds_t count, int timeout) {
    return count == 0 && skipped(timeout * MILLISECOND) ? 0 : REAL(poll)(files, count, timeout);
}

STAND_IN int select(int count, fd_set *reading, fd_set *writing, fd_set *failing, struct timeval *timeout) {
    bool is_pause = timeout && (count == 0 || !(reading || writing || failing));
    if (is_pause && skipped(nanoseconds((struct timespec){timeout->tv_sec, timeout->tv_usec * MICROSECOND}))) return 0;
    return REAL(select)(count, reading, writing, failing, timeout);
}

#if GLIBC_SINCE(31)
STAND_IN int clock_nanosleep(clockid_t which, int flags, const struct timespec *when, struct timespec *left) {
    if (flags == TIMER_ABSTIME && clocks.is_held) {
        struct timespec length = as_timespec(time_until(when));
        return skipped(nanoseconds(length)) ? 0 : REAL(clock_nanosleep)(which, 0, &length, NULL);
    }
    return flags == 0 && skipped(nanoseconds(*when)) ? 0 : REAL(clock_nanosleep)(which, flags, when, left);
}
#endif
