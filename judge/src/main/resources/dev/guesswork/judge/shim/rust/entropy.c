/* Rust's hashers take their keys from getrandom, and a program with no crate may take its secret from a hasher. */
#ifdef __linux__
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

__attribute__((weak)) ssize_t getrandom(void *buffer, size_t size, unsigned flags) {
    static unsigned short calls;
    const char *dice = getenv("GUESSWORK_DICE");
    if (!dice || !*dice) return syscall(SYS_getrandom, buffer, size, flags);
    unsigned long seed = strtoul(dice, NULL, 10);
    unsigned short state[] = {seed, seed >> 16, calls++};
    for (size_t i = 0; i < size; i++) ((unsigned char *)buffer)[i] = nrand48(state) >> 16;
    return size;
}
#endif
