/* What a sweep does about the options that the user leaves out. */
#include "bench/runs/sweep/sweep.h"

#include <string.h>

#define ALL_LOOPS "0,0.01,0.02,0.05,0.1,0.2,0.35,0.5,0.75,1"
#define USUAL_SOLVERS                                                                              \
    "stack,recursive,relax,relax-stack,bfs,bfs-fast,stack-textbook,recursive-textbook"
#define TURNED_FAMILY "backtracker:loops=0.1:turned=1"
#define STEP_LIMIT "20000000"

typedef struct {
    const char *name, *sizes, *loops, *budget;
    const char *step_limit; /* NULL: the usual one */
} preset;

static const preset presets[] = {
    {.name = "quick",
     .sizes = "32,64,96",
     .loops = "0,0.1,0.3,1",
     .budget = "0.1",
     .step_limit = "10000000"},
    {.name = "default", .sizes = "32,64,128,256,512,1024,2048", .loops = ALL_LOOPS, .budget = "1"},
    {.name = "full",
     .sizes = "32,64,128,256,512,1024,2048,4096,8192",
     .loops = ALL_LOOPS,
     .budget = "6"}};

/* A program's start-up hides small sizes, and an interpreter takes minutes over large ones. */
static const preset program_presets[] = {
    {.name = "quick", .sizes = "32,256", .budget = "0.1"},
    {.name = "default", .sizes = "32,128,512,1024", .budget = "1.6"},
    {.name = "full", .sizes = "32,64,128,256,512,1024,2048", .budget = "6"}};

static const default_option usual_families[] = {
    {"maze", "backtracker"}, {"maze", "backtracker:loops=0.1"},
    {"maze", "kruskal"},     {"maze", "serpentine"},
    {"maze", "open"},        {0}};

static bool has_measured(const run_record *earlier, const char *maze, const char *solver) {
    FOR_ROWS (sweep_row, row, table_in(earlier, &summary_format))
        if (same_text(row->maze, maze) && same_text(row->solver, solver))
            return true;
    return false;
}

/* The textbook pair is there for the answer, so it sits out the other mazes. */
static bool sits_out(const sweep_plan *plan, const char *maze, const char *solver) {
    if (!same_text(solver, "stack-textbook") && !same_text(solver, "recursive-textbook"))
        return false;
    if (plan->earlier)
        return has_measured(plan->earlier, maze, plan->solvers.items[0].label) &&
               !has_measured(plan->earlier, maze, solver);
    return !same_text(maze, "backtracker") && !same_text(maze, TURNED_FAMILY) &&
           !same_text(maze, "serpentine");
}

size_t solvers_taking(const sweep_plan *plan, const subject *target) {
    size_t count = plan->solvers.count;
    while (plan->is_usual_lineup && count > 1 &&
           sits_out(plan, target->maze, plan->solvers.items[count - 1].label))
        count--;
    return count;
}

static const preset *find_preset(const char *name, bool has_programs) {
    for (size_t i = 0; i < COUNT_OF(presets); i++)
        if (strcmp(presets[i].name, name) == 0)
            return has_programs ? &program_presets[i] : &presets[i];
    return NULL;
}

static bool apply_preset(arguments *settings, mb_error *error) {
    const char *name = option_text(settings, "preset");
    bool has_programs = option_text(settings, "program");
    const preset *chosen = find_preset(name ? name : "default", has_programs);
    if (!chosen)
        return REFUSE(error, "--preset '%s': choose from quick, default, full", name);
    bool has_subjects = option_text(settings, "maze") || option_text(settings, "file");
    if (chosen->loops && !has_subjects && !option_text(settings, "sizes") &&
        !option_text(settings, "max-size"))
        add_default(settings, "loops", chosen->loops);
    if (!has_subjects)
        add_defaults(settings, usual_families);
    /* Users' solvers may count on where the ends lie. */
    if (!has_subjects && !has_programs && !option_text(settings, "plugin"))
        add_option(settings, "maze", TURNED_FAMILY);
    add_default(settings, "sizes", chosen->sizes);
    add_default(settings, "budget", chosen->budget);
    /* A built-in solver's time is not that of a whole process, nor of a flood fill. */
    if (!has_programs && !is_flood_fill(answer_form_named(option_text(settings, "answer"))))
        add_default(settings, "solver", USUAL_SOLVERS);
    add_default(settings, "step-limit", chosen->step_limit ? chosen->step_limit : STEP_LIMIT);
    return true;
}

/* A run from before there was a step limit records none, and so goes by the clock again. */
static bool apply_recorded(arguments *settings, const run_record *earlier, mb_error *error) {
    if (option_text(settings, "preset"))
        return REFUSE(error, "--from and --preset both give the settings; give one");
    return add_recorded_settings(earlier, RUN_SWEEP, settings, error);
}

bool settle_sweep_options(const arguments *typed, const run_record *earlier, arguments *settings,
                          mb_error *error) {
    *settings = (arguments){0};
    add_missing(settings, typed);
    if (option_text(typed, "timeout"))
        add_default(settings, "step-limit", "none");
    return earlier ? apply_recorded(settings, earlier, error) : apply_preset(settings, error);
}
