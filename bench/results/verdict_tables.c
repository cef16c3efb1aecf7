#include "bench/results/verdict_tables.h"

LIST_COLUMNS(race_columns, race_row, RACE_COLUMNS)

const table_format race_format = {
    .file = "race.csv", .row_size = sizeof(race_row), .list_columns = race_columns};

LIST_COLUMNS(claim_columns, claim_row, CLAIM_COLUMNS)

const table_format claims_format = {
    .file = "claims.csv", .row_size = sizeof(claim_row), .list_columns = claim_columns};
