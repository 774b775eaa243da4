/* It forgets two headers, and the type of main. */
#include <stdio.h>

main() {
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
