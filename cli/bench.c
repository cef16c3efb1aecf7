/* `mazebench bench` turns its options into the plan of a sweep, and runs that plan. */
#include "bench/runs/sweep/sweep.h"
#include "cli/input.h"
#include "cli/measuring.h"
#include "cli/rules.h"
#include "cli/solvers.h"

static void get_workloads(sweep_plan *plan) {
    const arguments *settings = &plan->request.settings;
    size_list sizes = get_sizes(settings);
    plan->rules = get_run_rules(&plan->request, &sizes);
    strings families = get_families(settings);
    users_mazes files = read_files(settings, NULL);
    check_workloads(settings, &plan->request.solvers, &families, &files);
    FOR_EACH (family, &families)
        plan_family(plan, *family, &sizes);
    strings loops = option_list(settings, "loops", true);
    FOR_EACH (share, &loops)
        plan_loops(plan, *share);
    FOR_EACH (file, &files)
        plan_file(plan, file);
}

static void get_plan(sweep_plan *plan) {
    const arguments *settings = &plan->request.settings;
    plan->has_usual_solvers = has_usual_solvers(plan->request.typed);
    plan->order = option_text(settings, "order");
    plan->limits = get_solve_limits(settings);
    plan->mazes = value_of(settings, "mazes").whole;
    plan->rounds = value_of(settings, "rounds").whole;
    plan->budget_ns = value_of(settings, "budget").nanoseconds;
    plan->is_race = option_text(settings, "fail-if-slower");
    plan->race_threshold = value_of(settings, "fail-if-slower").share;
    plan->request.solvers = get_solvers(settings, FOR_TIMING, plan->request.earlier);
    get_workloads(plan);
    if (plan->is_race)
        check_race_plan(plan);
}

static void go_without_counts(const arguments *typed, const char *reason) {
    if (option_text(typed, "allow-missing"))
        fprintf(stderr, "mazebench: warning: no instructions are counted: %s\n", reason);
    else if (option_text(typed, "instructions"))
        THROW("%s", reason);
    else
        THROW("--from: the earlier run counted instructions, and --allow-missing goes without "
              "them: %s",
              reason);
}

static void prepare_counting(sweep_plan *plan, const arguments *typed) {
    const char *failure = start_callgrind(&plan->callgrind);
    if (failure)
        go_without_counts(typed, failure);
}

static exit_code run_bench(const arguments *args) {
    sweep_plan plan = {.request = begin_request(RUN_SWEEP, args)};
    preset_id preset =
        option_text(args, "preset") ? value_of(args, "preset").choice : PRESET_DEFAULT;
    complete_sweep_settings(&plan.request, preset);
    complete_request(&plan.request);
    get_plan(&plan);
    if (option_text(&plan.request.settings, "instructions"))
        prepare_counting(&plan, args);
    return run_and_report(&plan.request, run_sweep, &plan);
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
    RULE_OPTIONS,
    {.heading = "Gates"},
    {"fail-if-slower", "PERCENT", PERCENTAGE,
     .help = "race two solvers; exit 1 if the second is this much slower"},
    REPEAT_OPTIONS,
    {.heading = "Samples and limits"},
    JOBS_OPTION,
    {"seed", "N", SEED, .by_default = "1", .help = "the first seed"},
    {"mazes", "N", WHOLE(1, 10000),
     .help = "exactly this many mazes per size (default: as many as a ratio needs)"},
    {"budget", "SECONDS", SECONDS, .help = "work to spend on tightening the ratios of each size"},
    {"rounds", "N", WHOLE(1, 1000), .help = "exactly this many rounds, and no further mazes"},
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
