#include "bench/report/sweep/processes.h"

#include "bench/report/sweep/wording.h"
#include "bench/support/units.h"

static bool is_process(const survey *sweep, const char *solver) {
    FOR_ROWS (sweep_row, row, &sweep->summary)
        if (same_text(row->solver, solver) && is_process_row(row))
            return true;
    return false;
}

static size_t count_processes(const survey *sweep) {
    size_t count = 0;
    for (size_t i = 0; i < sweep->solvers.count; i++)
        count += is_process(sweep, sweep->solvers.items[i]);
    return count;
}

bool has_only_processes(const survey *sweep) {
    return count_processes(sweep) == sweep->solvers.count;
}

static const char *with_mark(const survey *sweep, const char *solver) {
    return is_process(sweep, solver) ? intern_format("%s (process)", solver) : solver;
}

const char *name_with_kind(const survey *sweep, const char *solver) {
    return has_only_processes(sweep) ? solver : with_mark(sweep, solver);
}

const char *process_note(const survey *sweep) {
    if (has_only_processes(sweep))
        return " Each time is that of a whole process, with its start-up, reading and printing.";
    strings names = {0};
    for (size_t i = 0; i < sweep->solvers.count; i++)
        if (is_process(sweep, sweep->solvers.items[i]))
            strings_add(&names, sweep->solvers.items[i]);
    const char *note = "";
    if (names.count > 0)
        note = intern_format(" For %s, time and peak memory are those of a whole process; for the "
                             "others, of the search alone.",
                             list_in_words(&names));
    strings_free(&names);
    return note;
}

void warn_of_processes(const survey *sweep, digest *out) {
    if (count_processes(sweep) > 0 && !has_only_processes(sweep))
        SAY(&out->warnings,
            "These times are of two kinds.%s A ratio between the two kinds does not compare "
            "searches.",
            process_note(sweep));
    for (size_t i = 0; i < sweep->solvers.count; i++) {
        const char *solver = sweep->solvers.items[i];
        const char *extent = solver_in(sweep->results, solver)->unchecked;
        if (extent && is_process(sweep, solver))
            SAY(&out->warnings, "%s: %s.", solver, extent);
    }
}

static void mark_charts_of(const survey *sweep, section *part) {
    FOR_EACH (each, &part->charts) {
        chart *figure = *each;
        figure->caption = intern_format("%s%s", figure->caption, process_note(sweep));
        if (figure->baseline)
            figure->baseline = with_mark(sweep, figure->baseline);
        for (size_t i = 0; i < figure->points.count; i++)
            figure->points.items[i].series = with_mark(sweep, figure->points.items[i].series);
    }
}

void mark_processes_in_charts(const survey *sweep, digest *out) {
    if (count_processes(sweep) == 0)
        return;
    mark_charts_of(sweep, &out->answer);
    for (size_t i = 0; i < out->sections.count; i++)
        mark_charts_of(sweep, out->sections.items[i]);
}
