#include "bench/results/record.h"

#include <unistd.h>

/* Each list ends with NULL. A folder is told by the first two tables of its kind. */
static const table_format *const tables_by_kind[RUN_KIND_COUNT][MAX_TABLES + 1] = {
    [RUN_SWEEP] = {&runs_format, &summary_format, &fits_format, &baseline_format, &samples_format,
                   &cold_samples_format, &claims_format, &race_format},
    [RUN_STRESS] = {&limits_format, &overflow_format, &edges_format, &files_format, &safety_format,
                    &claims_format},
    [RUN_GENERATORS] = {&generator_format}};

run_record empty_record(const char *folder, run_kind kind) {
    run_record record = {.folder = folder, .kind = kind};
    for (const table_format *const *format = tables_by_kind[kind]; *format; format++)
        record.tables[record.table_count++].format = *format;
    return record;
}

static size_t table_index(const run_record *record, const table_format *format) {
    size_t index = 0;
    while (index < record->table_count && record->tables[index].format != format)
        index++;
    return index;
}

table *run_table(run_record *record, const table_format *format) {
    return &record->tables[table_index(record, format)];
}

const table *table_in(const run_record *record, const table_format *format) {
    return &record->tables[table_index(record, format)];
}

static bool holds_table(const char *folder, const table_format *format) {
    return format && access(intern_format("%s/%s", folder, format->file), F_OK) == 0;
}

static bool find_kind(const char *folder, run_kind *kind, mb_error *error) {
    if (access(intern_format("%s/.", folder), X_OK) != 0)
        return REFUSE(error, "cannot open the run folder %s: %m", folder);
    for (*kind = RUN_SWEEP; *kind < RUN_KIND_COUNT; ++*kind)
        if (holds_table(folder, tables_by_kind[*kind][0]) ||
            holds_table(folder, tables_by_kind[*kind][1]))
            return true;
    return REFUSE(error, "%s is not a run folder: it has no %s, %s or %s", folder, runs_format.file,
                  limits_format.file, generator_format.file);
}

static bool check_row_count(const run_record *record, const table *rows, mb_error *error) {
    FOR_EACH (written, &record->environment.row_counts) {
        if (!same_text(written->file, rows->format->file))
            continue;
        if (!rows->present)
            return REFUSE(error, "%s/%s is missing", record->folder, written->file);
        if (rows->count != written->count)
            return REFUSE(error,
                          "%s/%s has %zu rows, but the run wrote %zu; it is cut short or edited",
                          record->folder, written->file, rows->count, written->count);
    }
    return true;
}

static bool load_tables(run_record *record, mb_error *error) {
    for (table *rows = record->tables; rows < record->tables + record->table_count; rows++) {
        if (rows->format->is_raw)
            continue;
        if (!table_load(rows, record->folder, error) || !check_row_count(record, rows, error))
            return false;
    }
    return true;
}

bool load_record(const char *folder, const selection *wanted, run_record *record, mb_error *error) {
    static const selection everything;
    wanted = wanted ? wanted : &everything;
    run_kind kind;
    *record = (run_record){.folder = folder};
    if (!find_kind(folder, &kind, error))
        return false;
    *record = empty_record(folder, kind);
    if (!load_environment(&record->environment, folder, error) || !load_tables(record, error) ||
        !upgrade_record(record, error) || !select_rows(record, wanted, error))
        return false;
    if (kind == RUN_SWEEP)
        index_sweep(record, wanted);
    if (kind == RUN_STRESS)
        record->stress = index_stress(record);
    return true;
}

void record_free(run_record *record) {
    sweep_index_free(&record->sweep);
    stress_index_free(&record->stress);
    for (table *rows = record->tables; rows < record->tables + record->table_count; rows++)
        table_free(rows);
    environment_free(&record->environment);
}
