#include "tests/made_up_run.h"

#include <math.h>
#include <sys/stat.h>
#include <unistd.h>

table made_up_summary, made_up_runs;

void begin_run(void) {
    made_up_summary = (table){.format = &summary_format};
    made_up_runs = (table){.format = &runs_format};
}

sweep_row *add_status(const char *maze, double side, const char *solver, run_status status) {
    sweep_row *row = table_add(&made_up_summary, NULL);
    row->maze = intern(maze);
    row->rows = row->cols = side;
    row->solver = intern(solver);
    row->source = strchr(maze, '/') ? "file" : "generated";
    row->status = status;
    row->metrics.mazes = 8;
    return row;
}

metrics *add_ratio(const char *maze, double side, const char *solver, double ratio) {
    metrics *m = &add_status(maze, side, solver, STATUS_OK)->metrics;
    double spread = ratio == 1 ? 1 : 1.05;
    m->steps = m->max_depth = side * side / 2;
    m->step_ns = 10 * ratio;
    m->time_ns = round(m->steps * m->step_ns);
    m->time_low_ns = round(m->time_ns / 1.05);
    m->time_high_ns = round(m->time_ns * 1.05);
    m->ratio = ratio;
    m->ratio_low = ratio / spread;
    m->ratio_high = ratio * spread;
    m->cold_ratio = ratio == 1 ? 1 : 2 * ratio;
    m->cold_ratio_low = m->cold_ratio / spread;
    m->cold_ratio_high = m->cold_ratio * spread;
    m->cold_ns = round(m->steps * 10 * m->cold_ratio);
    bool recurses = starts_with(solver, "recursive") || same_text(solver, "relax");
    m->stack_bytes = recurses ? 64 * m->max_depth : 304;
    m->heap_bytes = side * side;
    m->touched_bytes = m->heap_bytes + m->stack_bytes;
    m->page_faults = floor(m->touched_bytes / 4096);
    m->length_ratio = 1;
    m->layouts = 8;
    return m;
}

static sweep_row *last_summary(void) {
    return (sweep_row *)made_up_summary.rows + made_up_summary.count - 1;
}

void add_twin(const char *twin, double warm, double first) {
    last_summary()->twin = twin;
    metrics *m = &last_summary()->metrics;
    m->twin_ratio = warm;
    m->twin_ratio_low = warm / 1.05;
    m->twin_ratio_high = warm * 1.05;
    m->twin_cold_ratio = first;
    m->twin_cold_ratio_low = first / 1.05;
    m->twin_cold_ratio_high = first * 1.05;
}

sweep_row *add_maze(int seed) {
    sweep_row *run = table_add(&made_up_runs, last_summary());
    run->seed = intern_format("%d", seed);
    run->metrics.shortest_length = 100;
    run->metrics.length = round(100 * run->metrics.length_ratio);
    return run;
}

static void save_table(table *rows) {
    unlink(intern_format("run/%s", rows->format->file));
    rows->saved = 0;
    rows->present = false;
    table_save(rows, "run");
}

void save_run(const char *fields) {
    mkdir("run", 0777);
    save_table(&made_up_summary);
    save_table(&made_up_runs);
    strings settings = {0};
    FOR_ROWS (sweep_row, row, &made_up_summary)
        strings_find_or_add(&settings, intern_format("\"--solver=%s\"", row->solver));
    FILE *file = fopen("run/environment.json", "we");
    assert_non_null(file);
    fprintf(file,
            "{\"format_version\": 1, \"complete\": true, \"row_counts\": {\"summary.csv\": %zu}, "
            "\"settings\": [%s]%s}\n",
            made_up_summary.count, strings_join(&settings, ", "), fields);
    fclose(file);
}

static void add_classic_point(double side) {
    add_ratio("backtracker", side, "stack", 1);
    add_ratio("backtracker", side, "recursive", 1.2);
    add_ratio("backtracker", side, "relax", 3);
    add_ratio("backtracker", side, "bfs", 2);
    add_ratio(CYCLIC, side, "stack", 1)->length_ratio = 4;
    add_ratio(CYCLIC, side, "recursive", 1.3)->length_ratio = 4;
    if (side > 128)
        add_status(CYCLIC, side, "relax", STATUS_STEP_LIMIT);
    else
        add_ratio(CYCLIC, side, "relax", 2500)->steps = 150 * side * side;
    add_ratio(CYCLIC, side, "bfs", 7);
    add_ratio("serpentine", side, "stack", 1);
    add_ratio("serpentine", side, "recursive", side > 128 ? 3 : 1.5);
    add_ratio("serpentine", side, "relax", 4);
    add_ratio("serpentine", side, "bfs", 2);
}

void make_classic_run(void) {
    begin_run();
    add_classic_point(32);
    add_classic_point(128);
    add_classic_point(512);
    save_run(
        ", \"caches\": [{\"level\": 1, \"bytes\": 65536}, {\"level\": 2, \"bytes\": 1048576}]");
}

const char *told(const char *options) {
    expect(0, WITHOUT_CHARTS "mazebench report run %s %s >told 2>&1", options,
           strstr(options, "--brief") ? "" : "--table");
    return expect(0, "tr -s ' \\n' ' ' <told").out;
}
