/* How the shim stands in for a function of the C library, and how it reaches the real one. */
#pragma once
#include <dlfcn.h>
#include <stdlib.h>

/* Weak, so that a program's own definition of the name wins. */
#define STAND_IN __attribute__((weak))

/* The library's function, looked up on first use. We call even read and write this way, since a program is free to
   use those names for something else. */
#define REAL(name)                                                                                                     \
    ({                                                                                                                 \
        static __typeof__(&name) real;                                                                                 \
        if (!real) real = (__typeof__(&name))dlsym(RTLD_NEXT, #name);                                                  \
        real;                                                                                                          \
    })

#ifdef __GLIBC__
#define GLIBC_SINCE(minor) __GLIBC_PREREQ(2, minor)
#else
#define GLIBC_SINCE(minor) 0
#endif
