/* mazebench bench */
#include "bench/runs/sweep/sweep.h"
#include "cli/input.h"
#include "cli/measuring.h"
#include "cli/solvers.h"

static bool take_file(void *context, const char *path, mb_maze maze, mb_error *error) {
    sweep_plan *plan = context;
    if (!check_programs_can_take(&plan->solvers, path, &maze, error)) {
        mb_maze_free(&maze);
        return false;
    }
    plan_file(plan, path, maze);
    return true;
}

static bool get_subjects(const arguments *settings, sweep_plan *plan, mb_error *error) {
    size_list sizes = get_sizes(settings);
    strings families = {0};
    strings loops = option_list(settings, "loops", true);
    bool ok = get_families(settings, &families, error);
    for (size_t i = 0; ok && i < families.count; i++)
        ok = check_programs_can_take_family(&plan->solvers, families.items[i], error) &&
             plan_family(plan, families.items[i], &sizes, error);
    for (size_t i = 0; ok && i < loops.count; i++)
        ok = plan_loops(plan, loops.items[i], error);
    strings_free(&families);
    strings_free(&loops);
    return ok && read_files(settings, NULL, take_file, plan, error);
}

static bool get_plan(const arguments *settings, sweep_plan *plan, mb_error *error) {
    plan->seed = value_of(settings, "seed").whole;
    plan->order = option_text(settings, "order");
    plan->limits = (solve_limits){.stack_bytes = value_of(settings, "stack").whole,
                                  .memory_bytes = value_of(settings, "memory").whole,
                                  .timeout_ns = value_of(settings, "timeout").nanoseconds,
                                  .steps = value_of(settings, "step-limit").whole};
    plan->mazes = value_of(settings, "mazes").whole;
    plan->rounds = value_of(settings, "rounds").whole;
    plan->budget_ns = value_of(settings, "budget").nanoseconds;
    plan->is_race = option_text(settings, "fail-if-slower");
    plan->race_threshold = value_of(settings, "fail-if-slower").share;
    return get_lineup(settings, FOR_TIMING, plan->earlier, &plan->solvers, error) &&
           get_subjects(settings, plan, error) && (!plan->is_race || check_race_plan(plan, error));
}

static bool settle(const arguments *typed, const run_record *earlier, arguments *settings,
                   mb_error *error) {
    preset_id chosen =
        option_text(typed, "preset") ? value_of(typed, "preset").choice : PRESET_DEFAULT;
    return settle_sweep_options(typed, chosen, earlier, settings, error);
}

/* A run that is only being repeated can do without Valgrind. */
static bool get_counter(const arguments *typed, const arguments *settings, callgrind *counter,
                        sweep_plan *plan, mb_error *error) {
    if (!option_text(settings, "instructions"))
        return true;
    if (callgrind_open(counter, error))
        plan->counter = counter;
    else if (option_text(typed, "instructions"))
        return false;
    else
        fprintf(stderr, "mazebench: warning: no instructions are counted: %s\n", error->message);
    return true;
}

static exit_code measure(run_request request, mb_error *error) {
    sweep_plan plan = {.earlier = request.earlier,
                       .is_usual_lineup = is_usual_lineup(request.typed)};
    request.kind = RUN_SWEEP;
    request.work = run_sweep;
    request.plan = &plan;
    request.solvers = &plan.solvers;
    callgrind counter = {0};
    exit_code code = EXIT_TROUBLE;
    if (get_plan(request.settings, &plan, error) &&
        get_counter(request.typed, request.settings, &counter, &plan, error))
        code = run_and_report(&request, error);
    callgrind_close(&counter);
    sweep_plan_free(&plan);
    return code;
}

static exit_code run_bench(const arguments *args, mb_error *error) {
    return settle_and_measure(settle, measure, args, error);
}

static const option_spec options[] = {
    {.heading = "What to measure"},
    {"preset", "NAME", ONE_OF(preset_names), .help = "fills in what you leave out"},
    {"solver", "NAME", .help = "may be repeated; the first is the baseline of the ratios"},
    {"maze", "FAMILY", .help = "a family to generate; may be repeated"},
    {"sizes", "LIST", SIZE, .most_items = MAX_SIZES, .help = "such as 32,64,100x200"},
    {"file", "FILE", .help = "a maze of your own; may be repeated"},
    {"loops", "LIST", .help = "add backtracker at side 64 with these values of loops"},
    {"order", "URDL", ORDER, .help = "the order in which every solver tries neighbours"},
    {"instructions", .help = "also count instructions and simulated misses, under Valgrind"},
    OWN_SOLVER_OPTIONS,
    PROGRAM_OPTIONS,
    {.heading = "Gates"},
    {"fail-if-slower", "PERCENT", PERCENTAGE,
     .help = "race two solvers; exit 1 if the second is this much slower"},
    {"from", "DIR", .help = "repeat that run, and check its claims"},
    {.heading = "Samples and limits"},
    JOBS_OPTION,
    {"seed", "N", SEED, .by_default = "1", .help = "the first seed"},
    {"mazes", "N", WHOLE(1, 10000),
     .help = "mazes per size (default: 64, and fewer past side 320)"},
    {"budget", "SECONDS", SECONDS, .help = "time to spend on the rounds of each size"},
    {"rounds", "N", WHOLE(1, 1000), .help = "exactly this many rounds, whatever the budget"},
    {"stack", "BYTES", STACK, .help = "a solver's stack (default: enough for any recursion)"},
    {"memory", "BYTES", BYTES(256 << 10), .help = "the most that a solver may allocate"},
    {"step-limit", "N", WHOLE_OR_NONE(1, 1000000000000000),
     .help = "for one solve, or none (default: 20000000; more past side 2048)"},
    {"timeout", "SECONDS", SECONDS, .help = "for one solve, in place of the default step limit"},
    READING_OPTIONS,
    FOLDER_OPTIONS,
    {0}};

const command bench_command = {
    .name = "bench",
    .operands = "",
    .summary = "Measure solvers on mazes of growing size.",
    .options = options,
    .examples = "  mazebench bench --preset quick\n"
                "  mazebench bench --maze prim --sizes 128,512 --solver stack --solver recursive\n"
                "  mazebench bench --file maze.txt --plugin mine.c\n"
                "  mazebench bench --program 'python3 mine.py' --program ./other\n"
                "  mazebench bench --plugin old.c --plugin new.c --fail-if-slower 3\n",
    .run = run_bench};
