// Written for g++.
#include <bits/stdc++.h>
using namespace std;

main() {
    int secret, guess = 0;
    srand(time(NULL));
    secret = rand() % 100 + 1;
    register long wide = secret;
    vector<int> narrowed{wide};
    while (guess != secret) {
        printf("Your guess: ");
        if (scanf("%d", &guess) != 1) return 0;
        puts(guess < secret ? "Too low." : guess > secret ? "Too high." : "Correct!");
    }
    return 0;
}
