/* Fault: rand() is never seeded, so every run has the same secret. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int secret = rand() % 100 + 1;
    for (;;) {
        int guess;
        printf("Pick a number, 1 to 100: ");
        if (scanf("%d", &guess) != 1) return 1;
        if (guess == secret) break;
        puts(guess > secret ? "Too high." : "Too low.");
    }
    puts("Correct.");
    return 0;
}
