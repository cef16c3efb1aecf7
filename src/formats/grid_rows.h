/* Rows of one symbol a tile, packed or separated. */
#ifndef SRC_FORMATS_GRID_ROWS_H
#define SRC_FORMATS_GRID_ROWS_H

#include "src/formats/reader.h"

/* Works out how the rows of `body` are split, and measures them. */
mb_status measure_rows(reader *in, span body);

#endif
