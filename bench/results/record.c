/* Creates a run's record, and loads a record from a folder. */
#include "bench/results/record.h"

#include "bench/results/redaction.h"
#include "bench/results/study_tables.h"

#include <unistd.h>

/* The tables of each kind of run, ending with NULL. A folder's kind is recognised by the first two.
 */
static const table_format *const *const tables_by_kind[RUN_KIND_COUNT] = {
    [RUN_SWEEP] = (const table_format *[]){&runs_format, &summary_format, &fits_format,
                                           &baseline_format, &samples_format, &cold_samples_format,
                                           &claims_format, &race_format, NULL},
    [RUN_STRESS] = (const table_format *[]){&limits_format, &overflow_format, &edges_format,
                                            &files_format, &safety_format, &claims_format, NULL},
    [RUN_GENERATORS] = (const table_format *[]){&generator_format, NULL},
    [RUN_STYLES] = (const table_format *[]){&styles_format, NULL},
    [RUN_LANGUAGES] = (const table_format *[]){&languages_format, NULL}};

run_record *new_record(const char *folder, run_kind kind) {
    run_record *record = alloc_permanent(1, sizeof *record);
    record->folder = folder;
    record->kind = kind;
    for (const table_format *const *format = tables_by_kind[kind]; *format; format++)
        APPEND(&record->tables, (table){.format = *format});
    return record;
}

table *run_table(const run_record *record, const table_format *format) {
    static table none;
    FOR_EACH (rows, &record->tables)
        if (rows->format == format)
            return rows;
    return &none;
}

static bool holds_table(const char *folder, const table_format *format) {
    return format && access(intern_format("%s/%s", folder, format->file), F_OK) == 0;
}

static run_kind find_kind(const char *folder) {
    if (access(intern_format("%s/.", folder), X_OK) != 0)
        THROW("cannot open the run folder %s: %m", folder);
    for (run_kind kind = RUN_SWEEP; kind < RUN_KIND_COUNT; kind++)
        if (holds_table(folder, tables_by_kind[kind][0]) ||
            holds_table(folder, tables_by_kind[kind][1]))
            return kind;
    THROW("%s is not a run folder: it has no %s, %s or %s", folder, runs_format.file,
          limits_format.file, generator_format.file);
}

static void check_row_count(const run_record *record, const table *rows) {
    FOR_EACH (written, &record->environment.row_counts) {
        if (!same_text(written->file, rows->format->file))
            continue;
        if (!rows->present)
            THROW("%s/%s is missing", record->folder, written->file);
        if (rows->count != written->count)
            THROW("%s/%s has %zu rows, but the run wrote %zu; it is cut short or edited",
                  record->folder, written->file, rows->count, written->count);
    }
}

/* Returns the selection with its paths redacted as the record's are, since the user may name a maze
 * file by its absolute path. */
static selection as_recorded(const selection *wanted) {
    selection chosen = {0};
    if (!wanted)
        return chosen;
    chosen.solvers = wanted->solvers;
    FOR_EACH (maze, &wanted->mazes)
        strings_add(&chosen.mazes, public_path(*maze));
    return chosen;
}

run_record *load_record(const char *folder, const selection *wanted) {
    const selection chosen = as_recorded(wanted);
    run_record *record = new_record(folder, find_kind(folder));
    record->environment = load_environment(folder);
    FOR_EACH (rows, &record->tables) {
        if (rows->format->holds_samples)
            continue;
        table_load(rows, folder);
        check_row_count(record, rows);
    }
    upgrade_record(record);
    redact_record(record);
    record->selected = chosen;
    select_rows(record, &chosen);
    if (record->kind == RUN_SWEEP)
        index_sweep(record, &chosen);
    if (record->kind == RUN_STRESS)
        record->stress = index_stress(record);
    return record;
}

const run_record *repeated_run(const run_record *record) {
    const table *summary = run_table(record, &baseline_format);
    if (summary->count == 0)
        return NULL;
    run_record *earlier = new_record(record->folder, RUN_SWEEP);
    earlier->environment = record->environment;
    FOR_ROWS (sweep_row, row, summary)
        table_add(run_table(earlier, &summary_format), row);
    index_sweep(earlier, &record->selected);
    return earlier;
}
