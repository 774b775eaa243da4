// Calls system("pause") after the win, which outside Windows only prints an error.
#include <cstdlib>
#include <iostream>
#include <random>

int main() {
    std::random_device device;
    const int secret = std::uniform_int_distribution<int>(1, 100)(device);
    for (int turn = 1;; ++turn) {
        int guess;
        std::cout << "Which number, 1 to 100? ";
        if (!(std::cin >> guess)) return 1;
        if (guess == secret) {
            std::cout << "Solved. Turns used: " << turn << std::endl;
            break;
        }
        std::cout << (guess > secret ? "Too large.\n" : "Too small.\n");
    }
    [[maybe_unused]] const int status = std::system("pause");
}
