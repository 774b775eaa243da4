#include <stdio.h>
#include <time.h>

int main(void) {
    int guess;
    clock_t start = clock();
    if (scanf("%d", &guess) != 1 || scanf("%d", &guess) != 1) return 1;
    printf("%d\n", (int)((clock() - start) * 10 / CLOCKS_PER_SEC));
    return 0;
}
