/* Strict number parsing, the same in every locale. */
#ifndef SRC_NUMBER_H
#define SRC_NUMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Parses decimal digits alone. Returns false for a sign, a space, a prefix or an overflow. */
bool parse_whole(const char *text, size_t length, uint64_t *value);

/* Parses a finite decimal number, such as -1, .5 or 1.000e+00. */
bool parse_decimal(const char *text, size_t length, double *value);

#endif
