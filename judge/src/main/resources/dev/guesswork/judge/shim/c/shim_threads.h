/* Tells the thread that plays the game from those that only keep its time. */
#pragma once
#include <errno.h>
#include <pthread.h>
#include <stdbool.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include "shim_library.h"

#if GLIBC_SINCE(32)
#include <sys/single_threaded.h>
#define HAS_ONE_THREAD __libc_single_threaded
#elif defined __APPLE__
#define HAS_ONE_THREAD !pthread_is_threaded_np()
#else
#define HAS_ONE_THREAD false
#endif

static _Thread_local bool is_main, has_read;
/* Set once any thread has begun to read. A fork moves it to memory that both processes see. */
static _Atomic bool has_begun_here, *has_begun = &has_begun_here;

/* Whether this is the main thread and nobody has read yet, so that it may turn out the game or the timer. */
static bool is_opening(void) { return is_main && !*has_begun; }

static bool has_children(void) {
    int error = errno;
    siginfo_t child;
    bool found = REAL(waitid)(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) == 0;
    errno = error;
    return found;
}

/* Whether this is the program's only thread, in its only process. */
static bool is_alone(void) { return is_main && HAS_ONE_THREAD && !has_children(); }

static void before_fork(void) {
    if (has_begun != &has_begun_here) return;
    _Atomic bool *shared = REAL(mmap)(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (shared == MAP_FAILED) return;
    *shared = *has_begun;
    has_begun = shared;
}

static void after_fork_in_child(void) { is_main = has_read = false; }

static void watch_threads(void) {
    is_main = true;
    pthread_atfork(before_fork, NULL, after_fork_in_child);
}
