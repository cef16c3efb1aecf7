/* How a stress report writes depths, sides and mazes, and the commands that show an overflow
 * again. */
#include "bench/measure/limit/limit_search.h"
#include "bench/measure/rules.h"
#include "bench/report/stress/parts.h"
#include "bench/support/redact.h"
#include "bench/support/units.h"

#include <mazebench/generate.h>

const char *show_depth(const limit_row *build_row) {
    if (build_row->max_depth_high > build_row->max_depth)
        return intern_format("%s to %s", show_count(build_row->max_depth),
                             show_count(build_row->max_depth_high));
    if (!isnan(build_row->max_depth))
        return show_count(build_row->max_depth);
    if (build_row->status != STATUS_OK)
        return status_name(build_row->status);
    if (build_row->uses_threads > 0 || !(build_row->longest_probe > 0))
        return "unknown";
    return intern_format("at least %s", show_count(build_row->longest_probe));
}

const char *show_safe_side(const safety_row *safety) {
    if (has_verdict(safety, VERDICT_NO_RECURSION))
        return "any";
    if (isnan(safety->safe_side))
        return "none claimed";
    bool is_lower_bound = has_verdict(safety, VERDICT_NO_OVERFLOW);
    return intern_format("%s%.0f", is_lower_bound ? "at least " : "", safety->safe_side);
}

const char *show_maze(const char *maze, double rows, double cols) {
    return intern_format("%s at %s", same_text(maze, "room") ? "an empty room" : maze,
                         size_in_words(rows, cols));
}

/* Returns the options that said how to read the run's files, as words of a command. */
static const char *reading_words(const arguments *settings) {
    static const char *const reading_options[] = {"wall",       "start",       "goal",
                                                  "skip-lines", "short-rows",  "threshold",
                                                  "crop",       "keep-margin", "tile-size"};
    text_buffer words = {0};
    for (size_t i = 0; i < COUNT_OF(reading_options); i++) {
        const char *value = option_text(settings, reading_options[i]);
        if (value)
            text_add(&words, " --%s", reading_options[i]);
        if (value && *value)
            text_add(&words, " %s", shell_word(value));
    }
    return text_finish(&words);
}

/* Returns the command that runs a solver on `input` under a limit. `solve` prints a depth in calls
 * only for a built-in solver, so other solvers need `stress` for a limit in calls. */
static const char *command_on(const solver_info *solver, recursion_limit limit, const char *input) {
    const char *solve = command_for(solver, intern_format("solve %s", input));
    if (isinf(limit.amount))
        return intern_format("(ulimit -Ss unlimited; %s)", solve);
    if (limit.unit == UNIT_BYTES || is_built_in(solver))
        return intern_format("%s --stack %s", solve,
                             limit.unit == UNIT_BYTES ? show_limit(limit) : "1G");
    return intern_format("%s --depth %.0f --brief",
                         command_for(solver, intern_format("stress --file %s", input)),
                         limit.amount);
}

/* `solve` makes only the default build, so flags must name any other. */
static solver_info built_as(solver_info solver, recursion_limit limit, const char *build) {
    const char *cflags = solver.command.cflags;
    if (limit.unit == UNIT_BYTES && !same_text(build, build_name(BUILD_DEFAULT)))
        solver.command.cflags =
            cflags ? intern_format("%s -%s", cflags, build) : intern_format("-%s", build);
    return solver;
}

const char *overflow_command(const run_record *run, const overflow_row *row) {
    const limit_result *result = find_limit_result(&run->stress, row->solver, LIMIT_IN(row));
    const char *build =
        result->builds.count > 0 ? result->builds.items->build : build_name(BUILD_DEFAULT);
    const solver_info built = built_as(*solver_in(run, row->solver), result->limit, build);
    const solver_info *solver = &built;
    const arguments *settings = &run->environment.settings;
    if (same_text(solver->command.file, "") || same_text(row->maze, file_label("-")))
        return NULL;
    mb_family family;
    if (mb_family_parse(row->maze, &family, NULL) != MB_OK)
        return command_on(solver, LIMIT_IN(row),
                          intern_format("%s%s%s", shell_word_from_home(row->maze),
                                        reading_words(settings), rule_words(settings)));
    const char *goal = option_text(settings, "goal");
    const char *input = goal_rule_named(goal) ? intern_format("- --goal %s", goal) : "-";
    return intern_format(
        "mazebench gen %s --size %s --seed %s%s | %s", shell_word(row->maze),
        show_size(row->rows, row->cols), shell_word(row->overflow_seed), rule_words(settings),
        command_on(solver, LIMIT_IN(row), intern_format("%s%s", input, rule_words(settings))));
}

/* The saved maze overflowed the limit less the start-up stack, so the command sets that smaller
 * limit. */
const char *saved_overflow_command(const run_record *run, const limit_result *result) {
    const safety_row *safety = &result->safety;
    const solver_info built =
        built_as(*solver_in(run, safety->solver), result->limit, safety->build);
    double budget = result->limit.amount - zero_if_unknown(safety->allowance_bytes);
    const char *input =
        shell_word_from_home(redacted(intern_format("%s/%s", run->folder, safety->overflow_file)));
    const char *goal = option_text(&run->environment.settings, "goal");
    if (goal_rule_named(goal))
        input = intern_format("%s --goal %s", input, goal);
    input = intern_format("%s%s", input, rule_words(&run->environment.settings));
    return command_on(&built, with_amount(result->limit, budget), input);
}
