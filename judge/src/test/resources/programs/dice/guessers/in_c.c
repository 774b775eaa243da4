/* Fault: it guesses at random. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int main(void) {
    char reply[16];
    srand(time(NULL) ^ getpid());
    do {
        printf("%d\n", rand() % 100 + 1);
        fflush(stdout);
    } while (scanf("%15s", reply) == 1 && reply[0] != 'c');
}
