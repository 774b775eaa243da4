/* Fault: it never calls srand. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int secret = rand() % 100 + 1;
    for (int guess; printf("Guess: "), scanf("%d", &guess) == 1;) {
        puts(guess < secret ? "Too low" : guess > secret ? "Too high" : "You got it");
        if (guess == secret) break;
    }
}
