/* The symbols of a file, as one byte each.
 *
 * A printable ASCII character stands for itself. Anything longer, be it a block character, -1 or a
 * word, gets a byte from 128 up. Formats that draw their walls use MB_WALL and MB_OPEN directly. */
#ifndef SRC_FORMATS_SYMBOLS_H
#define SRC_FORMATS_SYMBOLS_H

#include "src/formats/text.h"

#define FULL_BLOCK "\xE2\x96\x88" /* U+2588 */

enum {
    FIRST_LONG_SYMBOL = 128,
    SYMBOL_COUNT = 256,
    SYMBOL_BYTES = 24,
    NO_SYMBOL = -1
};

typedef struct {
    char names[SYMBOL_COUNT][SYMBOL_BYTES];
    int count;
} symbol_table;

void symbols_init(symbol_table *table);

/* Writes a symbol's one name: 1.0 is 1, and an emoji loses its variation selector. Returns false if
 * that needs more than SYMBOL_BYTES. */
bool spell_symbol(span text, char *name);

/* The byte of a symbol, or NO_SYMBOL if it is not there. */
int symbol_find(const symbol_table *table, span text);

/* symbol_find, adding the symbol if need be. Returns NULL, or why it cannot be one. */
const char *symbol_add(symbol_table *table, span text, uint8_t *symbol);

bool is_number(span text);

/* Whether this is one digit with nothing but zeros after the point: 1.0, 1,00 or 1.000e+00. Large
 * files are full of these, and they need no conversion. */
bool is_padded_digit(span text);

#endif
