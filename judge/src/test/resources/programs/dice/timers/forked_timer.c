/* A second process ends the game after a minute, and the first waits both busily and idly. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int main(void) {
    pid_t game = getpid(), timer = fork();
    if (timer == 0) {
        for (int second = 0; second < 60 && getppid() == game; second++) sleep(1);
        if (getppid() == game) kill(game, SIGTERM);
        return 0;
    }
    sleep(3);
    srand(time(NULL));
    int secret = rand() % 100 + 1;
    for (int guess; printf("Guess: "), scanf("%d", &guess) == 1;) {
        usleep(900000);
        for (clock_t end = clock() + CLOCKS_PER_SEC; clock() < end;) continue;
        puts(guess < secret ? "Too low" : guess > secret ? "Too high" : "You got it");
        if (guess == secret) break;
    }
    kill(timer, SIGKILL);
}
