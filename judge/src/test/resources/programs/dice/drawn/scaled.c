/* Scales rand(), seeded from the number of the process. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(void) {
    srand(getpid());
    int secret = (int)(rand() / (RAND_MAX + 1.0) * 100) + 1;
    for (int guess; printf("Guess: "), scanf("%d", &guess) == 1;) {
        puts(guess < secret ? "Too low" : guess > secret ? "Too high" : "You got it");
        if (guess == secret) break;
    }
}
