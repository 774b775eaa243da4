/* Linked into a game that was written for people. The functions are weak, so a program's own definitions win. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* At a terminal a prompt shows before the program reads. On a pipe it would wait in a buffer. */
__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

#ifndef _WIN32
/* Hundreds of games start within a second, and srand(time(NULL)) would give them all one secret. So each game has
   its own time of day, which moves on whenever it is asked for. */
__attribute__((weak)) time_t time(time_t *out) {
    static time_t now;
    const char *seed = getenv("GUESSWORK_SEED");
    now = now ? now + 1 : 1000000000 + (seed ? atol(seed) : 0);
    if (out) *out = now;
    return now;
}

__attribute__((weak)) unsigned sleep(unsigned seconds) {
    (void)seconds;
    return 0;
}

__attribute__((weak)) int usleep(unsigned microseconds) {
    (void)microseconds;
    return 0;
}

__attribute__((weak)) int nanosleep(const struct timespec *length, struct timespec *left) {
    (void)length;
    (void)left;
    return 0;
}
#endif
