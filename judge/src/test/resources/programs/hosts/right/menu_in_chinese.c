/* Shows a numbered menu in Chinese before and after each game; never flushes. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void play(void) {
    int secret = rand() % 100 + 1;
    int guess;
    for (;;) {
        printf("你猜是几（1到100）？");
        if (scanf("%d", &guess) != 1) exit(1);
        if (guess == secret) break;
        puts(guess > secret ? "这次大了。" : "这次小了。");
    }
    puts("对了，就是它！");
}

int main(void) {
    srand(time(NULL));
    for (;;) {
        int choice;
        printf("[1] 来一局\n[0] 结束\n选哪一项？");
        if (scanf("%d", &choice) != 1 || choice == 0) return 0;
        if (choice == 1) play();
        else puts("没有这一项。");
    }
}
