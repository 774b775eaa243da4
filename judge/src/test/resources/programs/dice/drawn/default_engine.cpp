// Seeds the default engine from the clock, and reads apart from stdio.
#include <chrono>
#include <iostream>
#include <random>

int main() {
    std::ios::sync_with_stdio(false);
    std::default_random_engine engine(std::chrono::steady_clock::now().time_since_epoch().count());
    const int secret = std::uniform_int_distribution<int>(1, 100)(engine);
    for (int guess; std::cout << "Guess: ", std::cin >> guess;) {
        std::cout << (guess < secret ? "Too low\n" : guess > secret ? "Too high\n" : "You got it\n");
        if (guess == secret) break;
    }
}
