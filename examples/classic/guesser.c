/* Classic: guess the middle of what is left. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static long long setting(const char *name, long long standard) {
    const char *value = getenv(name);
    return value ? atoll(value) : standard;
}

int main(void) {
    long long low = setting("GUESSWORK_MIN", 1), high = setting("GUESSWORK_MAX", 100);
    char reply[16];
    for (;;) {
        long long guess = low + (high - low) / 2;
        printf("%lld\n", guess);
        fflush(stdout); /* On a pipe, the guess would otherwise wait in a buffer. */
        if (scanf("%15s", reply) != 1 || strcmp(reply, "correct") == 0) return 0;
        if (strcmp(reply, "higher") == 0) low = guess + 1;
        else high = guess - 1;
    }
}
