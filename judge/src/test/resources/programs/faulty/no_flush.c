/* Leaves its move in the buffer. */
#include <stdio.h>

int main(void) {
    printf("50\n");
    return getchar() == EOF;
}
