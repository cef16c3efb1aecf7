/* The format of generators.csv. */
#include "bench/results/generator_table.h"

LIST_COLUMNS(generator_columns, generator_row, GENERATOR_COLUMNS)
const table_format generator_format = TABLE_OF("generators.csv", generator_row, generator_columns);
