/* Seeds from the clock, so runs started in the same second share a secret. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int secret = rand() % 100 + 1;
    int guess = 0;
    while (guess != secret) {
        printf("Your number (1-100)? ");
        fflush(stdout);
        if (scanf("%d", &guess) != 1) return 1;
        if (guess < secret) puts("Aim higher.");
        if (guess > secret) puts("Aim lower.");
    }
    puts("Bullseye!");
    return 0;
}
