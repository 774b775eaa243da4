// Fault: the engine is never seeded.
#include <iostream>
#include <random>

int main() {
    std::mt19937 engine;
    const int secret = std::uniform_int_distribution<int>(1, 100)(engine);
    for (int guess; std::cout << "Guess: ", std::cin >> guess;) {
        std::cout << (guess < secret ? "Too low\n" : guess > secret ? "Too high\n" : "You got it\n");
        if (guess == secret) break;
    }
}
