/* Follows a solution in C or C++. It keeps the way to the judge, and makes debug output of what the solution prints. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#undef main
#ifndef GUESSWORK_SOLUTION
int guessNumber(int n);
#define GUESSWORK_SOLUTION guessNumber
#endif

static FILE *guesswork_judge;

static int guesswork_hear(void) {
    int number;
    if (scanf("%d", &number) != 1) exit(0);
    return number;
}

int guess(int num) {
    fprintf(guesswork_judge, "guess %d\n", num);
    fflush(guesswork_judge);
    return guesswork_hear();
}

int main(void) {
    guesswork_judge = fdopen(dup(1), "w");
    dup2(2, 1);
    fprintf(guesswork_judge, "return %lld\n", (long long) GUESSWORK_SOLUTION(guesswork_hear()));
    return 0;
}
