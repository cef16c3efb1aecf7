/* The presets, which supply the options of a sweep that the user leaves out. */
#include "bench/runs/sweep/sweep.h"

#include "bench/results/usual.h"
#include "bench/support/shell_words.h"

#include <string.h>
#include <sys/param.h>

#define ALL_LOOPS "0,0.01,0.02,0.05,0.1,0.2,0.35,0.5,0.75,1"
#define TURNED_FAMILY "backtracker:loops=0.1:turned=1"
#define STEP_LIMIT "20000000"

typedef struct {
    const char *sizes, *loops, *budget;
    const char *step_limit; /* NULL means STEP_LIMIT */
} preset;

const char *const preset_names[] = {
    [PRESET_QUICK] = "quick", [PRESET_DEFAULT] = "default", [PRESET_FULL] = "full"};

static const preset presets[] = {
    [PRESET_QUICK] = {.sizes = "32,64,96",
                      .loops = "0,0.1,0.3,1",
                      .budget = "0.1",
                      .step_limit = "10000000"},
    [PRESET_DEFAULT] = {.sizes = "32,64,128,256,512,1024,2048", .loops = ALL_LOOPS, .budget = "1"},
    [PRESET_FULL] = {
        .sizes = "32,64,128,256,512,1024,2048,4096,8192", .loops = ALL_LOOPS, .budget = "6"}};

/* A program's start-up hides small sizes, and an interpreter takes minutes over large ones. */
static const preset program_presets[] = {
    [PRESET_QUICK] = {.sizes = "32,256", .budget = "0.1"},
    [PRESET_DEFAULT] = {.sizes = "32,128,512,1024", .budget = "1.6"},
    [PRESET_FULL] = {.sizes = "32,64,128,256,512,1024,2048", .budget = "6"}};

/* Gives the option once for each word of the list. */
static void add_each(arguments *settings, const char *option, const char *list) {
    strings words = {0};
    split_shell_words(&words, list);
    FOR_EACH (word, &words)
        add_option(settings, option, *word);
}

bool has_usual_solvers(const arguments *typed) {
    static const char *const choices[] = {"solver", "plugin", "program",
                                          "maze",   "file",   "fail-if-slower"};
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        if (option_text(typed, choices[i]))
            return false;
    return true;
}

/* When a preset chose the solvers, the textbook pair runs only on the mazes that the report's
 * answer is about. A repeat measures the same pairs of solver and workload as the earlier run. */
bool takes_workload(const sweep_plan *plan, const bench_solver *solver, const workload *target) {
    static const char *answer_mazes[] = {"backtracker", TURNED_FAMILY, "serpentine"};
    static const char *textbook_pair[] = {"stack-textbook", "recursive-textbook"};
    if (!plan->has_usual_solvers || solver == plan->request.solvers.items)
        return true;
    if (plan->request.earlier)
        return !earlier_size(plan, target) ||
               result_at(earlier_size(plan, target), solver->info.label);
    return strings_has(&STRINGS_IN(answer_mazes), target->maze) ||
           !strings_has(&STRINGS_IN(textbook_pair), solver->info.name);
}

static void apply_preset(preset_id id, arguments *settings) {
    bool has_programs = option_text(settings, "program");
    const preset *chosen = has_programs ? &program_presets[id] : &presets[id];
    bool is_race = option_text(settings, "fail-if-slower");
    if (is_race && !option_text(settings, "preset")) {
        add_default(settings, "sizes", "64,128,256");
        add_default(settings, "budget", "10");
    }
    bool has_workloads = option_text(settings, "maze") || option_text(settings, "file");
    if (chosen->loops && !has_workloads && !option_text(settings, "sizes") &&
        !option_text(settings, "max-size") && rules_in(settings).min_size <= LOOPS_SIDE)
        add_default(settings, "loops", chosen->loops);
    if (!has_workloads)
        add_each(settings, "maze", USUAL_FAMILIES);
    /* A user's solver may assume where the start and the goal are, so it gets no turned mazes. */
    if (!has_workloads && !has_programs && !option_text(settings, "plugin"))
        add_option(settings, "maze", TURNED_FAMILY);
    add_default(settings, "sizes", chosen->sizes);
    add_default(settings, "budget", chosen->budget);
    /* A built-in solver's time cannot be compared with a program's or a flood fill's. */
    if (!is_race && !has_programs && !option_text(settings, "solver") &&
        !is_flood_fill(answer_form_named(option_text(settings, "answer"))))
        add_each(settings, "solver", USUAL_SOLVERS);
    add_default(settings, "step-limit", chosen->step_limit ? chosen->step_limit : STEP_LIMIT);
}

void complete_sweep_settings(run_request *request, preset_id chosen) {
    if (option_text(request->typed, "timeout"))
        add_default(&request->settings, "step-limit", "none");
    /* A run that is older than the step limit records none, so its repeat uses only the time-out.
     */
    if (!request->earlier)
        apply_preset(chosen, &request->settings);
    else if (option_text(request->typed, "preset"))
        THROW("--from and --preset both give the settings; give one");
    else
        add_recorded_settings(request);
}
