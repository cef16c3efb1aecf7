/* mazebench stress */
#include "bench/runs/stress/stress.h"

#include "bench/gate/claims.h"
#include "bench/measure/worker/process.h"
#include "cli/input.h"
#include "cli/measuring.h"
#include "cli/programs.h"
#include "cli/solvers.h"
#include "cli/values.h"

enum {
    MOST_MAZES = 10000,
    MOST_CALLS = 10000000,
    LEAST_SIDE = 3,
    MOST_SIDE = 32768
};

static bool get_stacks(const arguments *settings, stress_plan *plan, mb_error *error) {
    strings given = option_list(settings, "stack", true);
    if (given.count == 0)
        plan_limit(plan, (double)user_stack_limit());
    bool ok =
        given.count <= MAX_LIMITS || REFUSE(error, "--stack: give at most %d sizes", MAX_LIMITS);
    for (size_t i = 0; ok && i < given.count; i++) {
        size_t bytes;
        ok = parse_stack(given.items[i], &bytes, error);
        if (ok)
            plan_limit(plan, (double)bytes);
    }
    strings_free(&given);
    return ok;
}

static bool get_stacks_or_depth(const arguments *settings, stress_plan *plan, mb_error *error) {
    if (!option_text(settings, "depth"))
        return get_stacks(settings, plan, error);
    if (option_text(settings, "stack"))
        return REFUSE(error, "--depth is a limit in calls, in place of --stack; give one");
    if (option_text(settings, "program"))
        return REFUSE(error, "--depth: a program's calls cannot be counted; leave it out, and its "
                             "own limit is found");
    size_t calls = 0;
    if (!get_count(settings, "depth", MOST_CALLS, &calls, error))
        return false;
    plan->in_calls = true;
    plan_limit(plan, (double)calls);
    return true;
}

static bool get_required_side(const arguments *settings, size_t *side, mb_error *error) {
    const char *text = option_text(settings, "require-safe");
    if (!text ||
        (get_count(settings, "require-safe", MOST_SIDE, side, error) && *side >= LEAST_SIDE))
        return true;
    return REFUSE(error, "--require-safe '%s': give a side from %d to %d", text, LEAST_SIDE,
                  MOST_SIDE);
}

static bool get_files(const arguments *settings, stress_plan *plan, mb_error *error) {
    strings paths = option_list(settings, "file", false);
    bool ok = paths.count > 0 || !given_reading_option(settings) ||
              REFUSE(error, "--%s says how to read a --file, and there is none",
                     given_reading_option(settings));
    for (size_t i = 0; ok && i < paths.count; i++) {
        mb_maze maze;
        mb_read_notes notes;
        ok = read_input(settings, paths.items[i], false, &maze, &notes, error) &&
             plan_stress_file(plan, paths.items[i], maze, error);
    }
    strings_free(&paths);
    return ok;
}

static bool check_files(const stress_plan *plan, mb_error *error) {
    for (size_t i = 0; i < plan->file_count; i++)
        if (!check_programs_can_take(&plan->solvers, plan->files[i].label,
                                     &plan->files[i].known.maze, error))
            return false;
    return true;
}

static bool get_plan(const arguments *settings, stress_plan *plan, mb_error *error) {
    return get_required_side(settings, &plan->required_side, error) &&
           get_stacks_or_depth(settings, plan, error) &&
           get_families(settings, &plan->families, error) &&
           get_sizes(settings, &plan->sizes, error) && get_seed(settings, &plan->seed, error) &&
           get_count(settings, "mazes", MOST_MAZES, &plan->mazes, error) &&
           get_seconds(settings, "timeout", &plan->timeout_ns, error) &&
           get_files(settings, plan, error) && get_lineup(settings, &plan->solvers, error) &&
           check_files(plan, error);
}

static exit_code measure(const arguments *typed, const run_folder *earlier, mb_error *error) {
    arguments settings = {0};
    add_missing(&settings, typed);
    stress_plan plan = {.earlier = earlier};
    const run_request request = {.kind = &stress_kind,
                                 .plan = &plan,
                                 .typed = typed,
                                 .settings = &settings,
                                 .solvers = &plan.solvers};
    run_folder results = {0};
    exit_code code = EXIT_TROUBLE;
    if (!earlier || add_earlier_stress(earlier, &settings, error)) {
        add_stress_defaults(&settings);
        if (get_plan(&settings, &plan, error))
            code = run_and_report(&request, &results, error);
    }
    if (code == EXIT_DONE && has_broken_claim(&results))
        code = EXIT_NEGATIVE;
    run_free(&results);
    stress_plan_free(&plan);
    arguments_free(&settings);
    return code;
}

static exit_code run_stress_command(const arguments *args, mb_error *error) {
    return measure_or_repeat(measure, args, error);
}

static const option_spec options[] = {
    {"stack", "LIST",
     "stack sizes (default: 64K,128K,1M,8M,64M and your ulimit -s; for programs, only that)"},
    {"depth", "CALLS", "a limit in calls, as Python has, in place of --stack"},
    {"require-safe", "SIDE", "exit 1 unless every maze of that side is safe"},
    {"maze", "FAMILY", "may be repeated (default: backtracker, serpentine and room)"},
    {"sizes", "LIST", "default: sides from 32 up, and more around each overflow"},
    {"file", "FILE", "a maze of your own, in place of the families; may be repeated"},
    READING_OPTIONS,
    {"solver", "NAME", "default: recursive, relax, stack and relax-stack"},
    OWN_SOLVER_OPTIONS,
    PROGRAM_OPTIONS,
    {"seed", "N", "the first seed (default: 1)"},
    {"mazes", "N", "seeds per size (default: 20; with programs, 5)"},
    {"timeout", "SECONDS", "for one solve (default: 1; 5 for a program; more for large mazes)"},
    {"from", "DIR", "repeat that run, and check its claims"},
    FOLDER_OPTIONS,
    {0}};

const command stress_command = {
    .name = "stress",
    .operands = "",
    .summary = "Find the largest maze that a recursive search survives.",
    .options = options,
    .examples = "  mazebench stress\n"
                "  mazebench stress --stack 64K,1M --maze prim --sizes 128,512\n"
                "  mazebench stress --plugin fill.c --answer none --file level.txt\n"
                "  mazebench stress --plugin mine.c --require-safe 300\n"
                "  mazebench stress --program 'python3 mine.py'\n",
    .run = run_stress_command};
