/* What a stress run does unless it is told otherwise. */
#include "bench/measure/worker/process.h"
#include "bench/runs/stress/stress.h"
#include "bench/support/units.h"

#include <stdlib.h>
#include <string.h>

#define LEAST_OWN_STACK_BYTES (16.0 * 1024)
#define MOST_OWN_STACK_BYTES (1024.0 * 1024 * 1024)

double stack_of_interest(double user_stack_bytes) {
    bool is_testable =
        user_stack_bytes >= LEAST_OWN_STACK_BYTES && user_stack_bytes <= MOST_OWN_STACK_BYTES;
    return is_testable ? user_stack_bytes : USUAL_STACK_BYTES;
}

/* Each maze costs a program a process, and its runtime may ignore the stack that it is given. So it
 * runs just as its user would run it, and with no built-in solver beside it. */
static void add_program_defaults(arguments *settings, const char *own_stack) {
    bool has_other_solvers = option_text(settings, "solver") || option_text(settings, "plugin");
    if (has_other_solvers && !option_text(settings, "depth"))
        add_default(settings, "stack", own_stack);
    add_default(settings, "mazes", "5");
}

/* A gate is about the user's own stack, and one size. */
void add_stress_defaults(arguments *settings) {
    static const default_option families[] = {
        {"maze", "backtracker"}, {"maze", "serpentine"}, {"maze", "room"}, {0}};
    const char *required_side = option_text(settings, "require-safe");
    const char *own_stack = show_byte_option(stack_of_interest((double)user_stack_limit()));
    bool has_programs = option_text(settings, "program");
    if (has_programs)
        add_program_defaults(settings, own_stack);
    else if (!option_text(settings, "depth"))
        add_default(settings, "stack",
                    required_side ? own_stack : intern_format("64K,128K,1M,8M,64M,%s", own_stack));
    if (!option_text(settings, "file"))
        add_defaults(settings, families);
    if (required_side)
        add_default(settings, "sizes", required_side);
    bool is_about_own_code = is_flood_fill(answer_form_named(option_text(settings, "answer"))) ||
                             required_side || option_text(settings, "file") ||
                             option_text(settings, "depth");
    if (!has_programs && (!is_about_own_code || !option_text(settings, "plugin")))
        add_default(settings, "solver", "recursive,relax,stack,relax-stack");
}

void plan_limit(stress_plan *plan, double limit) {
    size_t place = 0;
    while (place < plan->limit_count && plan->limits[place] < limit)
        place++;
    if (place < plan->limit_count && plan->limits[place] == limit)
        return;
    memmove(&plan->limits[place + 1], &plan->limits[place],
            (plan->limit_count - place) * sizeof *plan->limits);
    plan->limits[place] = limit;
    plan->limit_count++;
}

bool plan_stress_file(stress_plan *plan, const char *path, mb_maze maze, mb_error *error) {
    const char *label = file_label(path);
    for (size_t i = 0; i < plan->file_count; i++) {
        if (same_text(plan->files[i].label, label)) {
            mb_maze_free(&maze);
            return true;
        }
    }
    plan->files = must(realloc(plan->files, (plan->file_count + 1) * sizeof *plan->files));
    stress_file *added = &plan->files[plan->file_count++];
    *added = (stress_file){.label = label, .known.maze = maze};
    return mb_shortest_length(&added->known.maze, &added->known.shortest, error) == MB_OK;
}

void stress_plan_free(stress_plan *plan) {
    for (size_t i = 0; i < plan->file_count; i++)
        mb_maze_free(&plan->files[i].known.maze);
    free(plan->files);
    strings_free(&plan->families);
}
