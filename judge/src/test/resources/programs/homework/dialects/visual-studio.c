/* Written in Visual Studio. */
#include "stdafx.h"
#include <stdlib.h>
#include <string.h>
#include <time.h>

int _tmain(int argc, _TCHAR *argv[]) {
    int secret, guess = 0;
    srand(time(NULL));
    secret = rand() % 100 + 1;
    char name[20], copy[20];
    int age = 0;
    sscanf_s("Ada 36", "%s %d", name, (unsigned)sizeof name, &age);
    strcpy_s(copy, sizeof copy, name);
    if (_stricmp(copy, "ADA") != 0 || age != 36) abort();
    while (guess != secret) {
        printf("Your guess: ");
        if (scanf_s("%d", &guess) != 1) return 0;
        puts(guess < secret ? "Too low." : guess > secret ? "Too high." : "Correct!");
    }
    return 0;
}
