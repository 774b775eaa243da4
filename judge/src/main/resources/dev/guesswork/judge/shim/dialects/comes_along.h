/* What a program gets without asking from some compilers: in C++ along with <iostream>, and in C since C23. */
#ifdef __cplusplus
#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <limits>
#include <string>
#else
#include <stdbool.h>
#endif
