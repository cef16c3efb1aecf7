/* mazebench stress */
#include "bench/runs/stress/stress.h"

#include "bench/measure/worker/process.h"
#include "cli/input.h"
#include "cli/measuring.h"
#include "cli/solvers.h"

/* Programs alone have no --stack by default. They get the user's own, or that of the earlier run.
 */
static void get_stacks(const arguments *settings, const run_record *earlier, stress_plan *plan) {
    option_value stacks[MAX_LIMITS];
    plan->limit_count = values_of(settings, "stack", stacks);
    for (size_t i = 0; i < plan->limit_count; i++)
        plan->limits[i] = (recursion_limit){.unit = UNIT_BYTES, .amount = (double)stacks[i].whole};
    if (plan->limit_count > 0)
        return;
    plan->limits[plan->limit_count++] = limit_from_columns((double)user_stack_limit(), NAN);
    if (earlier && earlier->stress.limits.count > 0)
        plan->limits[0] = earlier->stress.limits.items[0];
}

static bool get_limits(const arguments *settings, const run_record *earlier, stress_plan *plan,
                       mb_error *error) {
    if (!option_text(settings, "depth")) {
        get_stacks(settings, earlier, plan);
        return true;
    }
    if (option_text(settings, "stack"))
        return REFUSE(error, "--depth is a limit in calls, in place of --stack; give one");
    if (option_text(settings, "program"))
        return REFUSE(error, "--depth: a program's calls cannot be counted; leave it out, and its "
                             "own limit is found");
    plan->limits[plan->limit_count++] =
        (recursion_limit){.unit = UNIT_CALLS, .amount = (double)value_of(settings, "depth").whole};
    return true;
}

static bool take_file(void *plan, const char *path, mb_maze maze, mb_error *error) {
    return plan_stress_file(plan, path, maze, error);
}

static bool get_files(const arguments *settings, stress_plan *plan, mb_error *error) {
    bool is_for_all_mazes = plan->rules.goals || same_text(option_text(settings, "goal"), "tile");
    return read_files(settings, is_for_all_mazes ? "goal" : NULL, take_file, plan, error);
}

static bool check_subjects(const stress_plan *plan, mb_error *error) {
    FOR_EACH (solver, &plan->solvers)
        if (plan->limits[0].unit == UNIT_CALLS && !has_build(solver, BUILD_O0))
            return REFUSE(error,
                          "--depth: cannot count the calls of %s, which is built already; give "
                          "--plugin its source",
                          solver->file);
    for (size_t i = 0; i < plan->families.count; i++)
        if (!check_programs_can_take_family(&plan->solvers, plan->families.items[i], error))
            return false;
    FOR_EACH (file, &plan->files)
        if (!check_programs_can_take(&plan->solvers, file->label, &file->known.maze, error))
            return false;
    return true;
}

static bool get_plan(const arguments *settings, const run_record *earlier, stress_plan *plan,
                     mb_error *error) {
    plan->rules.goals = goal_rule_named(option_text(settings, "goal"));
    plan->rules.required_side = (uint32_t)value_of(settings, "require-safe").whole;
    plan->sizes = get_sizes(settings);
    plan->seed = value_of(settings, "seed").whole;
    plan->mazes = value_of(settings, "mazes").whole;
    plan->rules.timeout_ns = value_of(settings, "timeout").nanoseconds;
    build_purpose purpose = option_text(settings, "depth") ? FOR_CALLS : FOR_STRESS;
    return get_limits(settings, earlier, plan, error) &&
           get_families(settings, &plan->families, error) && get_files(settings, plan, error) &&
           get_lineup(settings, purpose, earlier, &plan->solvers, error) &&
           check_subjects(plan, error);
}

static bool settle(const arguments *typed, const run_record *earlier, arguments *settings,
                   mb_error *error) {
    add_missing(settings, typed);
    if (earlier && !add_recorded_settings(earlier, RUN_STRESS, settings, error))
        return false;
    add_stress_defaults(typed, settings);
    return true;
}

static exit_code measure(run_request request, mb_error *error) {
    stress_plan plan = {0};
    request.kind = RUN_STRESS;
    request.work = run_stress;
    request.plan = &plan;
    request.solvers = &plan.solvers;
    exit_code code = EXIT_TROUBLE;
    if (get_plan(request.settings, request.earlier, &plan, error))
        code = run_and_report(&request, error);
    stress_plan_free(&plan);
    return code;
}

static exit_code run_stress_command(const arguments *args, mb_error *error) {
    return settle_and_measure(settle, measure, args, error);
}

static const option_spec options[] = {
    {.heading = "What to try"},
    {"solver", "NAME",
     .help = "may be repeated (default: recursive, relax, stack and relax-stack)"},
    {"stack", "LIST", STACK, .most_items = MAX_LIMITS,
     .help = "default: 64K,128K,1M,8M,64M and your ulimit -s; for programs, only that"},
    {"depth", "CALLS", WHOLE(1, 10000000),
     .help = "a limit in calls, as Python has, in place of --stack"},
    {"maze", "FAMILY", .help = "may be repeated (default: backtracker, serpentine and room)"},
    {"sizes", "LIST", SIZE, .most_items = MAX_SIZES,
     .help = "default: sides from 32 up, and more around each overflow"},
    {"file", "FILE", .help = "a maze of your own, in place of the families; may be repeated"},
    OWN_SOLVER_OPTIONS,
    PROGRAM_OPTIONS,
    {.heading = "Gates"},
    {"require-safe", "SIDE", WHOLE(3, 32768),
     .help = "exit 1 unless every maze of that side is safe"},
    {"from", "DIR", .help = "repeat that run, and check its claims"},
    {.heading = "Samples and limits"},
    JOBS_OPTION,
    {"seed", "N", SEED, .by_default = "1", .help = "the first seed"},
    {"mazes", "N", WHOLE(1, 10000), .by_default = "20",
     .help = "seeds per size; with programs, 5 unless given"},
    {"timeout", "SECONDS", SECONDS,
     .help = "for one solve (default: 1; 5 for a program; more for large mazes)"},
    READING_OPTIONS,
    FOLDER_OPTIONS,
    {0}};

const command stress_command = {
    .name = "stress",
    .operands = "",
    .summary = "Find the largest maze that a recursive search survives.",
    .options = options,
    .examples = "  mazebench stress\n"
                "  mazebench stress --stack 64K,1M --maze prim --sizes 128,512\n"
                "  mazebench stress --plugin fill.c --answer area --file level.txt\n"
                "  mazebench stress --plugin mine.c --require-safe 300\n"
                "  mazebench stress --program 'python3 mine.py'\n",
    .run = run_stress_command};
