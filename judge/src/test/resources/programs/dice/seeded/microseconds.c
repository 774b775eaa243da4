/* Takes its secret from the clock. */
#include <stdio.h>
#include <sys/time.h>

int main(void) {
    struct timeval now;
    gettimeofday(&now, NULL);
    int secret = now.tv_usec % 100 + 1;
    for (int guess; printf("Guess: "), scanf("%d", &guess) == 1;) {
        puts(guess < secret ? "Too low" : guess > secret ? "Too high" : "You got it");
        if (guess == secret) break;
    }
}
