/* `mazebench stress`: its options, and the plan that they make. */
#include "bench/runs/stress/stress.h"

#include "bench/measure/worker/process.h"
#include "cli/input.h"
#include "cli/measuring.h"
#include "cli/rules.h"
#include "cli/solvers.h"

/* Reads the limits from --stack. That option has no default in a run of programs alone, which get
 * the user's own stack, or the stack of the run that is being repeated. */
static void get_stacks(stress_plan *plan) {
    option_values stacks = values_of(&plan->request.settings, "stack");
    FOR_EACH (each, &stacks)
        plan->limits[plan->limit_count++] =
            (recursion_limit){.unit = UNIT_BYTES, .amount = (double)each->whole};
    if (plan->limit_count > 0)
        return;
    const run_record *earlier = plan->request.earlier;
    plan->limits[plan->limit_count++] = limit_from_columns((double)user_stack_limit(), NAN);
    if (earlier && earlier->stress.limits.count > 0)
        plan->limits[0] = earlier->stress.limits.items[0];
}

static void get_depth(stress_plan *plan) {
    const arguments *settings = &plan->request.settings;
    if (option_text(settings, "stack"))
        THROW("--depth is a limit in calls, in place of --stack; give only one of the two");
    if (option_text(settings, "program"))
        THROW("--depth: a program's calls cannot be counted. Without --depth, stress finds the "
              "program's own recursion limit");
    plan->limits[plan->limit_count++] =
        (recursion_limit){.unit = UNIT_CALLS, .amount = (double)value_of(settings, "depth").whole};
}

static void get_stressed_solvers(run_request *request) {
    bool in_calls = option_text(&request->settings, "depth");
    request->solvers =
        get_solvers(&request->settings, in_calls ? FOR_CALLS : FOR_STRESS, request->earlier);
    FOR_EACH (solver, &request->solvers)
        if (in_calls && !has_build(solver, BUILD_O0))
            THROW("--depth: cannot count the calls of %s, which is built already; give its "
                  "source file to --plugin",
                  solver->info.command.file);
}

static void get_plan(stress_plan *plan) {
    const arguments *settings = &plan->request.settings;
    plan->rules.goals = goal_rule_named(option_text(settings, "goal"));
    plan->rules.required = value_of(settings, "require-safe").size;
    plan->rules.seed = plan->request.seed;
    plan->rules.timeout_ns = value_of(settings, "timeout").nanoseconds;
    plan->sizes = get_sizes(settings);
    plan->rules.mazes = get_run_rules(&plan->request, &plan->sizes);
    if (option_text(settings, "require-safe"))
        check_size_obeys(&plan->rules.mazes, "require-safe", plan->rules.required);
    plan->mazes = value_of(settings, "mazes").whole;
    if (option_text(settings, "depth"))
        get_depth(plan);
    else
        get_stacks(plan);
    plan->families = get_families(settings);
    plan->rules.families = plan->families;
    bool is_for_all_mazes = plan->rules.goals || same_text(option_text(settings, "goal"), "tile");
    plan->files = read_files(settings, is_for_all_mazes ? "goal" : NULL);
    get_stressed_solvers(&plan->request);
    check_workloads(settings, &plan->request.solvers, &plan->families, &plan->files);
}

static exit_code run_stress_command(const arguments *args) {
    stress_plan plan = {.request = begin_request(RUN_STRESS, args)};
    if (plan.request.earlier)
        add_recorded_settings(&plan.request);
    add_stress_defaults(args, &plan.request.settings);
    complete_request(&plan.request);
    get_plan(&plan);
    return run_and_report(&plan.request, run_stress, &plan);
}

static const option_spec options[] = {
    {.heading = "What to try"},
    {"solver", "NAME",
     .help = "may be repeated (default: recursive, relax, stack and relax-stack)"},
    {"stack", "LIST", STACK, .most_items = MAX_LIMITS,
     .help = "default: 64K,128K,1M,8M,64M and your ulimit -s; programs get only the last"},
    {"depth", "CALLS", WHOLE(1, 10000000),
     .help = "a limit in calls, as Python has, in place of --stack"},
    {"maze", "FAMILY", .help = "may be repeated (default: backtracker, serpentine and room)"},
    {"sizes", "LIST", SIZE, .most_items = MAX_SIZES,
     .help = "default: sides from 32 up, and more around each overflow"},
    {"file", "FILE", .help = "a maze of your own, in place of the families; may be repeated"},
    OWN_SOLVER_OPTIONS,
    PROGRAM_OPTIONS,
    RULE_OPTIONS,
    {.heading = "Gates"},
    {"require-safe", "SIZE", SIZE,
     .help = "exit 1 unless mazes of that size, such as 300 or 64x128, are found safe"},
    REPEAT_OPTIONS,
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
                "  mazebench stress --plugin mine.c --stack 512KiB --require-safe 64x128\n"
                "  mazebench stress --program 'python3 mine.py'\n",
    .run = run_stress_command};
