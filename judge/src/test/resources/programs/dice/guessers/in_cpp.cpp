// Fault: it guesses at random.
#include <cstdio>
#include <random>

int main() {
    std::random_device device;
    char reply[16];
    do {
        std::printf("%u\n", device() % 100 + 1);
        std::fflush(stdout);
    } while (std::scanf("%15s", reply) == 1 && reply[0] != 'c');
}
