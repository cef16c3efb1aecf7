#include "bench/results/generator_table.h"

LIST_COLUMNS(generator_columns, generator_row, GENERATOR_COLUMNS)
const table_format generator_format = {
    .file = "generators.csv", .row_size = sizeof(generator_row), .columns = generator_columns};
