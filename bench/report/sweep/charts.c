/* This file lists the charts of a sweep, except the headline, the cost of depth and Callgrind's
 * counts. */
#include "bench/report/sweep/charted.h"

enum {
    LEAST_LOOPS_VALUES = 3
};

#define CALL_STACK "The call stack holds the function calls that are in progress."
#define STEP "A step is one entry into a tile."

/* A solver that is checked only as yes or no has no path to measure. */
static estimate path_figure(const charted_runs *runs, const solver_result *result,
                            const curve_spec *spec) {
    (void)runs;
    (void)spec;
    return without_interval(path_ratio(result));
}

static estimate unless_setup(const charted_runs *runs, const solver_result *result,
                             const curve_spec *spec) {
    (void)runs;
    if (is_mostly_setup(result))
        return without_interval(NAN);
    return estimate_in(typical(result), spec->metric);
}

static void add_ratio_charts(const charted_runs *runs, section *speed) {
    const char *baseline = runs->sweeps.items[0]->baseline->label;
    const char *ratio = intern_format(
        "At 2" TIMES_SIGN " a solver takes twice as long as %s on the same maze.", baseline);
    curve_spec spec = {.metric = "ratio",
                       .axis = {.label = "time ratio", .unit = AXIS_RATIO},
                       .rings = RING_SETUP};
    add_curves(
        runs, &spec,
        add_sweep_chart(runs, speed, "ratio",
                        intern_format("%s, compared with %s", charted_time_name(runs), baseline),
                        intern_format("%s %s", ratio, explain_time(runs))));
    if (has_only_processes(runs->sweeps.items[0]))
        return;
    spec.metric = "cold_ratio";
    spec.rings = RING_NOTHING;
    add_curves(runs, &spec,
               add_sweep_chart(runs, speed, "cold_ratio",
                               intern_format("Time of a first solve, compared with %s", baseline),
                               intern_format("%s A first solve runs in a new process, and must "
                                             "get its memory from the system.",
                                             ratio)));
}

static void add_speed_charts(const charted_runs *runs, section *speed) {
    add_time_bars(runs, speed);
    add_curves(runs, &time_curves,
               add_sweep_chart(runs, speed, "time", "Time to solve a maze",
                               intern_format("Lower is faster. %s", explain_time(runs))));
    if (share_baseline(runs))
        add_ratio_charts(runs, speed);
}

static void add_stack_chart(const charted_runs *runs, section *memory) {
    const curve_spec spec = {.metric = "stack_bytes",
                             .axis = {.label = "call stack", .unit = AXIS_BYTES},
                             .rings = RING_OVERFLOW};
    chart *figure = add_sweep_chart(runs, memory, "stack_bytes", "Call stack that a solve needs",
                                    CALL_STACK " Dashed lines are common limits on its size, and a "
                                               "program that goes over its limit crashes.");
    add_curves(runs, &spec, figure);
    const double limits[] = {128 * KIBIBYTE, MEBIBYTE, USUAL_STACK_BYTES};
    FOR_EACH (panel, &figure->panels)
        for (size_t i = 0; i < COUNT_OF(limits); i++) {
            const char *label = intern_format("%s limit", show_bytes(limits[i]));
            APPEND(&(*panel)->rules, (chart_rule){.label = label, .y = limits[i]});
        }
}

static void add_memory_charts(const charted_runs *runs, section *memory) {
    add_curves(runs, &memory_curves,
               add_sweep_chart(runs, memory, "memory", "Memory to solve a maze",
                               intern_format("Lower is better. %s", explain_memory(runs))));
    const curve_spec depth = {
        .metric = "max_depth", .axis = {.label = "depth in tiles"}, .rings = RING_OVERFLOW};
    add_curves(runs, &depth,
               add_sweep_chart(runs, memory, "depth",
                               "Depth: the most tiles that a search holds at once",
                               "They are in its stack or its queue. A recursive solver has a call "
                               "in progress for each."));
    add_memory_bars(runs, memory);
    add_stack_chart(runs, memory);
    const curve_spec heap = {.metric = "heap_bytes", .axis = {.label = "heap", .unit = AXIS_BYTES}};
    add_curves(runs, &heap,
               add_sweep_chart(runs, memory, "heap_bytes", "Heap that a solve allocates",
                               "The heap is the memory that a solver asks for, as with malloc, "
                               "whether it uses it or not. The call stack is not part of it."));
}

static size_t count_loops_values(const sweep_index *sweep, const solver_result *result) {
    const workload_results *size = result->size;
    size_t count = 0;
    FOR_EACH (maze, &sweep->mazes)
        if (maze->without_loops && same_text(maze->without_loops, size->maze->without_loops))
            if (result_at(find_size(sweep, maze->name, size->rows, size->cols),
                          result->solver->label))
                count++;
    return count;
}

static chart_panel *loops_panel(chart *figure, const workload_results *size,
                                const chart_axis *axis) {
    const char *title =
        intern_format("%s at %s", size->maze->without_loops, size_in_words(size->rows, size->cols));
    return panel_for(figure, title, NULL, axis);
}

static void add_loops_chart(const charted_runs *runs, section *why) {
    chart *figure = add_sweep_chart(
        runs, why, "loops", "What cycles cost",
        intern_format("At 0 the maze is perfect, with just one route. Each wall that is opened "
                      "makes a cycle, and at 1 only the corners of the walls are left. %s",
                      explain_time(runs)));
    figure->x_axis = (chart_axis){.label = "share of walls opened (loops)", .is_linear = true};
    figure->ring_note = ring_note(RING_SETUP);
    const chart_axis *axis = new_axis(time_curves.axis);
    for (size_t run = 0; run < runs->sweeps.count; run++) {
        const sweep_index *sweep = runs->sweeps.items[run];
        FOR_EACH (result, &sweep->results) {
            if (!result->size->maze->without_loops || !is_charted(runs, result) ||
                count_loops_values(sweep, result) < LEAST_LOOPS_VALUES)
                continue;
            chart_point point = point_of(runs, result, &time_curves);
            point.x = result->size->maze->loops;
            point.note = NULL;
            add_point(loops_panel(figure, result->size, axis), charted_name(runs, result->solver),
                      run, point);
        }
    }
    describe_panels(runs, figure);
}

static void add_step_charts(const charted_runs *runs, section *why) {
    const curve_spec steps = {.metric = "steps", .axis = {.label = "steps"}};
    add_curves(runs, &steps,
               add_sweep_chart(runs, why, "steps", "Steps to solve a maze",
                               STEP " The count is the same on every machine."));
    const curve_spec step_time = {.metric = "step_ns",
                                  .axis = {.label = "time", .unit = AXIS_NANOSECONDS},
                                  .figure_of = unless_setup};
    add_curves(runs, &step_time,
               add_sweep_chart(runs, why, "step_time", "Time of one step",
                               STEP " Its time is that of a solve divided by the steps. A solve "
                                    "that is mostly set-up, and not search, is left out."));
}

void add_charts(const charted_runs *runs, report_content *out) {
    add_speed_charts(runs, section_for(out, HOW_FAST));
    add_memory_charts(runs, section_for(out, HOW_MUCH_MEMORY));
    const curve_spec paths = {.axis = {.label = "path length", .unit = AXIS_RATIO},
                              .figure_of = path_figure};
    add_curves(runs, &paths,
               add_sweep_chart(runs, section_for(out, HOW_GOOD), "path_length",
                               "Length of the path, compared with the shortest",
                               "At 1" TIMES_SIGN " a solver finds a shortest path, and at "
                               "2" TIMES_SIGN " its path is twice as long."));
    add_loops_chart(runs, section_for(out, WHY));
    add_step_charts(runs, section_for(out, WHY));
}

void chart_repeat(const run_record *run, section *sure) {
    const run_record *earlier = repeated_run(run);
    if (!earlier)
        return;
    charted_runs runs = {0};
    chart_run(&runs, run, "this run");
    APPEND(&runs.sweeps, &earlier->sweep);
    strings_add(&runs.names, "the run that it repeats");
    add_curves(&runs, &time_curves,
               add_sweep_chart(&runs, sure, "reproduce", "Time in this run and in the earlier one",
                               intern_format("Lower is faster. %s", explain_time(&runs))));
}
