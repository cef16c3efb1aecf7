/* The formats of styles.csv and languages.csv. */
#include "bench/results/study_tables.h"

LIST_COLUMNS(style_columns, style_row, STYLE_COLUMNS)
LIST_COLUMNS(language_columns, language_row, LANGUAGE_COLUMNS)
const table_format styles_format = TABLE_OF("styles.csv", style_row, style_columns);
const table_format languages_format = TABLE_OF("languages.csv", language_row, language_columns);
