/* The sentences that explain each verdict: how a safe side was derived, or why there is none. */
#include "bench/measure/plugin/plugin.h"
#include "bench/report/stress/parts.h"

#define VERIFIED_ANSWERS "--answer area, components, yes-no or length"

static const char *test_maze_in_words(const char *name) {
    static const char *const words[][2] = {
        {"corridor", "a corridor to the goal"},  {"blind-corridor", "a blind corridor"},
        {"comb", "a comb of dead ends"},         {"room", "a room"},
        {"no-wall", "a grid with no wall"},      {"all-wall", "a grid that is all wall"},
        {"checkerboard", "a checkerboard"},      {"dots", "a grid of lone open tiles"},
        {"dominoes", "a checkerboard of pairs"}, {"pillars", "a hall of pillars"}};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (same_text(words[i][0], name))
            return words[i][1];
    return intern_format("%s mazes", name);
}

static const char *how_side_was_derived(const solver_info *solver, const safety_row *safety) {
    if (safety->shapes_tried == 0)
        return intern_format("This older run tried %s only with corridors to the goal, which some "
                             "searches survive better than other mazes. Run stress again.",
                             solver->label);
    if (isnan(safety->mazes_tried))
        return intern_format(
            "This older run tried %s on only %.0f shapes, which miss the overflows "
            "of some searches. Run stress again.",
            solver->label, safety->shapes_tried);
    const char *evidence = intern_format("No overflow of %s was found on %.0f mazes of side %.0f.",
                                         solver->label, safety->mazes_tried, safety->safe_side);
    if (has_verdict(safety, VERDICT_NO_OVERFLOW))
        return intern_format("%s Larger mazes were not tried, so the true limit may be higher.",
                             evidence);
    return intern_format(
        "%s It used the most stack per tile in %s, and that side leaves as much for every tile.",
        evidence, test_maze_in_words(safety->probe));
}

static const char *why_no_side(const solver_info *solver, const safety_row *safety,
                               const char *deciding_maze) {
    if (has_verdict(safety, VERDICT_CONTRADICTED))
        return intern_format("it needed more stack on %s than the test mazes had shown it could",
                             deciding_maze);
    if (has_verdict(safety, VERDICT_THREADS))
        return "it starts threads, whose stacks are not measured";
    if (has_verdict(safety, VERDICT_UNWATCHED))
        return "it starts other processes, and this system allows no ptrace, so one of them could "
               "overflow unseen. Have it verified, with " VERIFIED_ANSWERS;
    if (has_verdict(safety, VERDICT_ENDLESS))
        return "on a tiny room it goes far deeper than there are tiles, so no stack will do: it "
               "must mark the tiles that it has visited";
    if (has_verdict(safety, VERDICT_UNSEARCHED) && !is_program(solver))
        return "it declares MB_RECURSIVE, but its stack never grew, so nothing shows that it "
               "searched. Have it verified, with " VERIFIED_ANSWERS;
    if (has_verdict(safety, VERDICT_UNSEARCHED))
        return "its output does not tell a room from one that a wall cuts in two, so nothing shows "
               "that it searched. Check --symbols, and have it verified, with " VERIFIED_ANSWERS;
    if (*safety->witness)
        return intern_format("it %s on %s",
                             has_verdict(safety, VERDICT_FAULTY) ? "crashed or was wrong"
                                                                 : "did not finish",
                             deciding_maze);
    if (has_verdict(safety, VERDICT_DERIVED))
        return "the limit leaves no room for even the smallest maze";
    if (*safety->failure)
        return "it failed on a test maze. If it has arrays of a fixed size, give --max-size; if it "
               "needs the start and the goal on the border, --goal last-row or --goal border; if "
               "it is a flood fill, --answer area or --answer none";
    return "the depth at which it overflows could not be measured. Run stress again";
}

bool has_proven_side(const stress_solver *solver, const limit_result *result) {
    return is_built_in(solver->info) && result->builds.count > 0 &&
           has_verdict(&result->safety, VERDICT_DERIVED) && !isnan(result->safety.safe_side);
}

const char *explain_side(const stress_solver *solver, const limit_result *result) {
    const safety_row *safety = &result->safety;
    const char *label = solver->info->label;
    const char *deciding_maze =
        show_maze(safety->witness, safety->witness_rows, safety->witness_cols);
    if (!*safety->verdict || has_verdict(safety, VERDICT_NO_RECURSION))
        return NULL;
    if (isnan(safety->safe_side))
        return intern_format("No side is called safe for %s: %s.", label,
                             why_no_side(solver->info, safety, deciding_maze));
    if (!has_verdict(safety, VERDICT_UNFINISHED) && is_built_in(solver->info))
        return NULL;
    if (!has_verdict(safety, VERDICT_UNFINISHED))
        return how_side_was_derived(solver->info, safety);
    return intern_format("The side of %s is the last at which it finished: it ran out of time or "
                         "memory on %s. A longer --timeout%s may raise it.",
                         label, *safety->witness ? deciding_maze : "a larger test maze",
                         is_built_in(solver->info) ? "" : ", or larger arrays,");
}

bool is_side_of_worst_build(const stress_solver *solver, const limit_result *result) {
    const solver_info *info = solver->info;
    return *result->safety.build && result->builds.count > 1 && !is_built_in(info) &&
           !names_optimisation_level(info->command.cflags);
}

const char *explain_build(const stress_solver *solver, const limit_result *result) {
    const char *label = solver->info->label;
    if (!*result->safety.probe)
        return intern_format("%s was built with -O0, -Os, -O2 and -O3.", label);
    bool is_default = same_text(result->safety.build, build_name(BUILD_DEFAULT));
    return intern_format(
        "The side of %s is that of its worst build, with the compiler option -%s. If "
        "you always compile with one -O option, name it, as in --cflags -O2.",
        label, is_default ? "O2" : result->safety.build);
}
