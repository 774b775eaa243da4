/* Before C23, a program could have a bool of its own. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef enum { false, true } bool;

int main(void) {
    int secret, guess = 0;
    srand(time(NULL));
    secret = rand() % 100 + 1;
    while (guess != secret) {
        printf("Your guess: ");
        if (scanf("%d", &guess) != 1) return 0;
        puts(guess < secret ? "Too low." : guess > secret ? "Too high." : "Correct!");
    }
    return 0;
}
