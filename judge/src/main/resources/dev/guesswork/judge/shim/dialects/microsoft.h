/* The functions of Visual Studio's library that beginners use. */
#pragma once
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define __int64 long long
#define printf_s printf
#define _stricmp strcasecmp
#define _strcmpi strcasecmp
#define stricmp strcasecmp
#define strcmpi strcasecmp
#define _strnicmp strncasecmp
#define strnicmp strncasecmp
#define scanf_s(...) guesswork_scan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) guesswork_scan(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) guesswork_scan(NULL, text, __VA_ARGS__)

/* In C++ the size of an array may be left out, so each of these goes by its first and last arguments. */
#define GUESSWORK_LAST(first, second, third, ...) third
#define strcpy_s(target, ...) (strcpy(target, GUESSWORK_LAST(, __VA_ARGS__, __VA_ARGS__, )), 0)
#define strcat_s(target, ...) (strcat(target, GUESSWORK_LAST(, __VA_ARGS__, __VA_ARGS__, )), 0)
#define gets_s(...) guesswork_line(GUESSWORK_LAST(, , __VA_ARGS__, ))

static inline char *guesswork_line(char *line) {
    int next, length = 0;
    while ((next = getchar()) != EOF && next != '\n') line[length++] = (char)next;
    line[length] = '\0';
    return next == EOF && length == 0 ? NULL : line;
}

/* Like scanf, but a size follows each argument that takes characters. It reads `text` if there is no file. */
static inline int guesswork_scan(FILE *file, const char *text, const char *format, ...) {
    void *to[8] = {NULL};
    const char *at = format;
    int count = 0;
    va_list arguments;
    va_start(arguments, format);
    while (count < 8 && (at = strchr(at, '%'))) {
        int is_stored = at[1] != '*';
        at += 1 + strspn(at + 1, "*0123456789hljztL");
        if (*at == '\0') break;
        if (is_stored && *at != '%') to[count++] = va_arg(arguments, void *);
        if (is_stored && strchr("cs[", *at)) (void)va_arg(arguments, unsigned);
        at++;
    }
    va_end(arguments);
    return file ? fscanf(file, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7])
                : sscanf(text, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}
