/* Remainders: cross out the numbers that do not fit, and ask divisors that share no factor. */
#include <stdio.h>

int main(void) {
    const int divisors[] = {7, 9, 10};
    int crossed[101] = {0}, remainder, divisor;
    for (int turn = 0; scanf("%d %d", &remainder, &divisor) == 2; turn++) { /* "correct" ends the loop. */
        int guess = 0;
        for (int number = 100; number >= 1; number--) {
            if (number % divisor != remainder) crossed[number] = 1;
            if (!crossed[number]) guess = number;
        }
        crossed[guess] = 1;
        printf("%d %d\n", divisors[turn % 3], guess);
        fflush(stdout);
    }
    return 0;
}
