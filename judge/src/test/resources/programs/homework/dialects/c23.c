/* In C23, bool needs no header. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int secret, guess = 0;
    srand(time(NULL));
    secret = rand() % 100 + 1;
    bool is_ready = true;
    if (!is_ready) abort();
    while (guess != secret) {
        printf("Your guess: ");
        if (scanf("%d", &guess) != 1) return 0;
        puts(guess < secret ? "Too low." : guess > secret ? "Too high." : "Correct!");
    }
    return 0;
}
