/* Never flushes, so over a pipe its output stays buffered until it exits. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    srand((unsigned)now.tv_nsec);
    int secret = rand() % 100 + 1;
    int guess;
    printf("Find my number, 1 to 100: ");
    while (scanf("%d", &guess) == 1) {
        if (guess == secret) {
            printf("Correct, that is the one.\n");
            return 0;
        }
        printf("That one is too %s.\nNext try: ", guess > secret ? "high" : "low");
    }
    return 1;
}
