/* The least that a judge of classic can do: fork, exec and pipes, one game at a time, with no limits and no report.
   Usage: harness MAX PROGRAM [ARGUMENT...] */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static int wins(long secret, char **command) {
    int to[2], from[2], status = 1;
    if (pipe(to) != 0 || pipe(from) != 0) return 0;
    pid_t child = fork();
    if (child == 0) {
        dup2(to[0], STDIN_FILENO);
        dup2(from[1], STDOUT_FILENO);
        close(to[1]);
        close(from[0]);
        execv(command[0], command);
        _exit(127);
    }
    close(to[0]);
    close(from[1]);
    FILE *moves = fdopen(from[0], "r");
    long guess = 0;
    while (guess != secret && fscanf(moves, "%ld", &guess) == 1) {
        dprintf(to[1], "%s\n", guess < secret ? "higher" : guess > secret ? "lower" : "correct");
    }
    close(to[1]);
    waitpid(child, &status, 0);
    fclose(moves);
    return guess == secret && status == 0;
}

int main(int count, char **arguments) {
    if (count < 3) return 2;
    setenv("GUESSWORK_MAX", arguments[1], 1);
    unsetenv("PYTHONUNBUFFERED");
    for (long secret = 1; secret <= atol(arguments[1]); secret++) {
        if (!wins(secret, arguments + 2)) return 1;
    }
    return 0;
}
