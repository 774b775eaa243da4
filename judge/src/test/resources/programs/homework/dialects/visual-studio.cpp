// Written in Visual Studio, where <iostream> brings much with it.
#include "pch.h"
#include <iostream>

int main() {
    int secret, guess = 0;
    srand(time(NULL));
    secret = rand() % 100 + 1;
    char copy[20];
    strcpy_s(copy, "Ada");
    if (_stricmp(copy, "ADA") != 0 || ceil(log2(100.0)) != 7) abort();
    while (guess != secret) {
        printf("Your guess: ");
        if (scanf_s("%d", &guess) != 1) return 0;
        puts(guess < secret ? "Too low." : guess > secret ? "Too high." : "Correct!");
    }
    return 0;
}
