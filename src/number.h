/* Reading and writing numbers, the same in every locale. */
#ifndef SRC_NUMBER_H
#define SRC_NUMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Parses decimal digits alone. Returns false for a sign, a space, a prefix or an overflow. */
bool parse_whole(const char *text, size_t length, uint64_t *value);

/* Parses a finite decimal number, such as -1, .5 or 1.000e+00. */
bool parse_decimal(const char *text, size_t length, double *value);

enum {
    MOST_DIGITS = 10 /* of a uint32_t */
};

size_t count_digits(uint32_t number);

/* Writes a number's digits, with no terminator, and returns the end of them. This is for output of
 * millions of numbers, where printf would take most of the time. */
char *put_digits(char *text, uint32_t number);

#endif
