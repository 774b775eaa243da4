// A thread waits for a minute on a condition, and the game pauses before each reply.
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <mutex>
#include <thread>

using namespace std::chrono_literals;

void count_down() {
    std::mutex mutex;
    std::unique_lock<std::mutex> lock(mutex);
    std::condition_variable().wait_for(lock, 60s, [] { return false; });
    std::cout << "Time is up" << std::endl;
    std::_Exit(0);
}

int main() {
    std::thread(count_down).detach();
    std::this_thread::sleep_for(3s);
    std::srand(std::time(nullptr));
    const int secret = std::rand() % 100 + 1;
    for (int guess; std::cout << "Guess: ", std::cin >> guess;) {
        std::this_thread::sleep_for(2s);
        std::cout << (guess < secret ? "Too low\n" : guess > secret ? "Too high\n" : "You got it\n");
        if (guess == secret) break;
    }
}
