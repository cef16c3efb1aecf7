/* The two kinds of grid that may stand under a size line. */
#ifndef SRC_FORMATS_GRID_ROWS_H
#define SRC_FORMATS_GRID_ROWS_H

#include "src/formats/reader.h"

/* Works out how the rows of `body` are split, and measures them. */
mb_status measure_rows(reader *in, span body);

bool is_drawing(const reader *in, span body);
mb_status measure_drawing(reader *in, span body);

#endif
