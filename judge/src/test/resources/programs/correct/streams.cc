// Relies on cin to flush cout.
#include <cmath>
#include <iostream>
#include <string>

int main() {
    int low = 1, high = 100;
    for (std::string reply; reply != "correct";) {
        int guess = static_cast<int>(std::floor((low + high) / 2.0));
        std::cout << guess << '\n';
        std::cin >> reply;
        if (reply == "higher") low = guess + 1;
        else high = guess - 1;
    }
}
