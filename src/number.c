/* Parses whole and decimal numbers strictly, and writes whole ones, whatever the locale. */
#include "src/number.h"

#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

bool parse_whole(const char *text, size_t length, uint64_t *value) {
    *value = 0;
    for (size_t i = 0; i < length; i++)
        if (text[i] < '0' || text[i] > '9' || __builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, text[i] - '0', value))
            return false;
    return length > 0;
}

bool parse_decimal(const char *text, size_t length, double *value) {
    char copy[64];
    if (length == 0 || length >= sizeof copy)
        return false;
    memcpy(copy, text, length);
    copy[length] = '\0';
    if (strspn(copy, "0123456789+-.eE") != length)
        return false;
    locale_t c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!c_locale)
        return false;
    char *end;
    *value = strtod_l(copy, &end, c_locale);
    freelocale(c_locale);
    return *end == '\0' && isfinite(*value);
}

size_t count_digits(uint32_t number) {
    size_t digits = 1;
    for (; number >= 10; number /= 10)
        digits++;
    return digits;
}

char *put_digits(char *text, uint32_t number) {
    char *end = text + count_digits(number);
    for (char *digit = end; digit > text; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}
