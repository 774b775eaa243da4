/* Uses names that the shim defines or calls, for things of its own. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int poll = 100, write = 1;

int read(void) { return rand() % poll + write; }

int main(void) {
    srand(time(NULL));
    int secret = read();
    for (int guess; printf("Guess: "), scanf("%d", &guess) == 1;) {
        puts(guess < secret ? "Too low" : guess > secret ? "Too high" : "You got it");
        if (guess == secret) break;
    }
}
