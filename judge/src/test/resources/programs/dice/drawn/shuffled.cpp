// Takes the top card of a shuffled pack.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <random>

int main() {
    int pack[100];
    std::iota(pack, pack + 100, 1);
    std::shuffle(pack, pack + 100, std::mt19937_64(std::random_device{}()));
    const int secret = pack[0];
    for (int guess; std::cout << "Guess: ", std::cin >> guess;) {
        std::cout << (guess < secret ? "Too low\n" : guess > secret ? "Too high\n" : "You got it\n");
        if (guess == secret) break;
    }
}
