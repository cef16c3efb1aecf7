/* This file chooses the solvers and mazes that the charts show, and puts them into words. */
#include "bench/report/sweep/charted.h"

#include "bench/results/usual.h"

#include <string.h>

/* Returns whether the user named the values of an option, where a preset would give `usual`. A run
 * records no such fact. But a list that lacks one of the usual values is not a preset's, and
 * neither is one that the command line gives. */
static bool was_named(const run_environment *environment, const char *option, const char *usual) {
    strings values = option_list(&environment->settings, option, same_text(option, "solver"));
    strings usual_values = {0};
    split_shell_words(&usual_values, usual);
    FOR_EACH (value, &usual_values)
        if (!strings_has(&values, *value))
            return true;
    strings words = split_recorded_command(environment->facts.command_line);
    FOR_EACH (word, &words)
        if (same_text(text_before(*word, "="), intern_format("--%s", option)))
            return true;
    return false;
}

static void choose_solvers(charted_runs *runs, const run_record *run) {
    bool shows_all =
        run->selected.solvers.count > 0 || was_named(&run->environment, "solver", USUAL_SOLVERS);
    FOR_EACH (each, &run->sweep.solvers) {
        const solver_info *solver = *each;
        if (shows_all || !is_built_in(solver) || is_featured(&run->sweep, solver->label))
            strings_find_or_add(&runs->solvers, solver->label);
    }
}

static void add_maze(charted_runs *runs, const char *name) {
    if (index_name(&runs->maze_places, name, runs->mazes.count) == runs->mazes.count)
        strings_add(&runs->mazes, name);
}

/* The answer's mazes come first, in the answer's order. */
static void choose_mazes(charted_runs *runs, const run_record *run) {
    const sweep_index *sweep = &run->sweep;
    bool is_selected = run->selected.mazes.count > 0;
    bool shows_all = was_named(&run->environment, "maze", USUAL_FAMILIES);
    FOR_EACH (size, &sweep->cases)
        if (!(*size)->maze->is_extra)
            add_maze(runs, (*size)->maze->name);
    FOR_EACH (maze, &sweep->mazes)
        if (is_selected || (shows_all && !maze->is_extra))
            add_maze(runs, maze->name);
}

void chart_run(charted_runs *runs, const run_record *run, const char *name) {
    APPEND(&runs->sweeps, &run->sweep);
    if (name)
        strings_add(&runs->names, name);
    choose_solvers(runs, run);
    choose_mazes(runs, run);
}

const family_results *maze_in_run(const charted_runs *runs, size_t run, const char *name) {
    return find_family(runs->sweeps.items[run], name);
}

const family_results *charted_maze(const charted_runs *runs, const char *name) {
    const family_results *maze = NULL;
    for (size_t run = 0; !maze && run < runs->sweeps.count; run++)
        maze = maze_in_run(runs, run, name);
    return maze;
}

bool is_charted(const charted_runs *runs, const solver_result *result) {
    return strings_has(&runs->solvers, result->solver->label);
}

bool share_baseline(const charted_runs *runs) {
    FOR_EACH (sweep, &runs->sweeps)
        if (!same_text((*sweep)->baseline->label, runs->sweeps.items[0]->baseline->label))
            return false;
    return true;
}

static bool has_kind(const charted_runs *runs, bool programs) {
    FOR_EACH (sweep, &runs->sweeps)
        FOR_EACH (solver, &(*sweep)->solvers)
            if (is_program(*solver) == programs)
                return true;
    return false;
}

static bool has_programs(const charted_runs *runs) {
    return has_kind(runs, true);
}

static bool has_only_programs(const charted_runs *runs) {
    return !has_kind(runs, false);
}

const char *charted_name(const charted_runs *runs, const solver_info *solver) {
    if (is_program(solver) && !has_only_programs(runs))
        return intern_format("%s (process)", solver->label);
    return solver->label;
}

const char *charted_time_name(const charted_runs *runs) {
    FOR_EACH (sweep, &runs->sweeps)
        if (!same_text(time_name(*sweep), time_name(runs->sweeps.items[0])))
            return "Time";
    return time_name(runs->sweeps.items[0]);
}

static bool all_have_touched_bytes(const charted_runs *runs) {
    FOR_EACH (sweep, &runs->sweeps)
        if (!(*sweep)->has_touched_bytes && !has_only_processes(*sweep))
            return false;
    return true;
}

double charted_memory(const charted_runs *runs, const solver_result *result) {
    return memory_of(result, all_have_touched_bytes(runs));
}

const char *explain_time(const charted_runs *runs) {
    if (has_only_programs(runs))
        return "Time is that of the whole process, start-up included.";
    return intern_format("Time is that of a repeated solve, in a process that has solved mazes "
                         "before.%s",
                         has_programs(runs) ? " A solver marked (process) is a whole program, "
                                              "timed with its start-up."
                                            : "");
}

const char *explain_memory(const charted_runs *runs) {
    if (has_only_programs(runs))
        return "Memory is the peak of the whole process.";
    return intern_format("Memory is %s.%s",
                         all_have_touched_bytes(runs)
                             ? "all that one solve writes to besides the maze, call stack included"
                             : "the heap that one solve allocates, plus its call stack",
                         has_programs(runs)
                             ? " For a solver marked (process), it is the whole program's peak."
                             : "");
}

chart *add_sweep_chart(const charted_runs *runs, section *part, const char *name,
                       const char *heading, const char *meaning) {
    chart *figure = add_chart(part, name, heading, meaning);
    figure->x_axis = SIDE_AXIS;
    figure->runs = runs->names;
    figure->whisker_note = INTERVAL_NOTE;
    FOR_EACH (caution, &runs->cautions)
        strings_add(&figure->notes, *caution);
    return figure;
}

chart_panel *add_maze_panel(chart *figure, const family_results *maze, const chart_axis *axis) {
    const char *subtitle = maze_meaning(maze);
    if (maze->stands_for_kind)
        subtitle = intern_format("%s (%s)", subtitle, maze->name);
    return add_panel(figure, maze_in_words(maze), subtitle, axis);
}

static void describe_solver(const charted_runs *runs, const char *series, chart *figure) {
    if (describe_built_in(figure, series))
        return;
    FOR_EACH (sweep, &runs->sweeps)
        FOR_EACH (solver, &(*sweep)->solvers) {
            const char *file = (*solver)->command.file;
            if (same_text(charted_name(runs, *solver), series) && file && *file)
                strings_find_or_add(
                    &figure->background,
                    intern_format("%s: %s.", series, shortened(file, LONGEST_FILE_NAME)));
        }
}

/* Explains the small type above the panels. */
static void describe_mazes(chart *figure) {
    text_buffer titles = {0};
    FOR_EACH (panel, &figure->panels)
        text_add(&titles, "%s %s ", (*panel)->title, (*panel)->subtitle ? (*panel)->subtitle : "");
    const char *all = text_finish(&titles);
    strings_add(&figure->background,
                intern_format("A maze is a grid of square tiles%s%s%s.",
                              strstr(all, " (") ? ", made by the generator in brackets" : "",
                              strstr(all, ":loops=") ? "; loops is the share of walls opened" : "",
                              strstr(all, ":turned=") ? "; turned mazes face all ways" : ""));
}

void describe_panels(const charted_runs *runs, chart *figure) {
    FOR_EACH (panel, &figure->panels) {
        FOR_EACH (line, &(*panel)->lines)
            describe_solver(runs, line->series, figure);
        FOR_EACH (bar, &(*panel)->bars)
            describe_solver(runs, bar->series, figure);
    }
    describe_mazes(figure);
}
