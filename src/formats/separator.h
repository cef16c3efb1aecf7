/* What separates the tiles of a row: a character, ' ' for any run of blanks, or 0 for nothing. */
#ifndef SRC_FORMATS_SEPARATOR_H
#define SRC_FORMATS_SEPARATOR_H

#include "src/formats/reader.h"

char find_separator(const reader *in, span body);

/* Takes a field and the separator after it. A separator inside quotes belongs to the field. */
static inline span take_field(span *rest, char separator) {
    span field = {rest->begin, rest->begin};
    for (bool quoted = false; field.end < rest->end && (quoted || *field.end != separator);
         field.end++)
        quoted ^= *field.end == '"';
    rest->begin = field.end < rest->end ? field.end + 1 : rest->end;
    return field;
}

/* A field without its blanks and quotes. */
static inline span field_symbol(span field) {
    span symbol = trim(field, " \t");
    if (span_size(symbol) >= 2 && symbol.begin[0] == '"' && symbol.end[-1] == '"')
        return (span){symbol.begin + 1, symbol.end - 1};
    return symbol;
}

/* Takes the next tile's symbol from a row that is not empty. */
span take_symbol(span *rest, char separator);

size_t count_tiles(span line, char separator);

/* The bytes from tile to tile, in a row whose tiles can be picked out without parsing; else 0. */
size_t even_pitch(span row, char separator);

#endif
