/* The default settings of a stress run. */
#include "bench/measure/worker/process.h"
#include "bench/runs/stress/stress.h"
#include "bench/support/units.h"

/* A program needs a new process for each maze, and its runtime may ignore the stack that it is
 * given. So by default a program gets few mazes, the stack that its user would give it, and no
 * built-in solver beside it. */
static void add_program_defaults(const arguments *typed, arguments *settings,
                                 const char *own_stack) {
    bool has_other_solvers = option_text(typed, "solver") || option_text(typed, "plugin");
    if (has_other_solvers && !option_text(settings, "depth"))
        add_default(settings, "stack", own_stack);
    add_default(settings, "mazes", "5");
}

/* With --require-safe, the defaults are the user's own stack and the required size alone. */
void add_stress_defaults(const arguments *typed, arguments *settings) {
    static const default_option families[] = {
        {"maze", "backtracker"}, {"maze", "serpentine"}, {"maze", "room"}, {0}};
    const char *required_size = option_text(settings, "require-safe");
    const char *own_stack = show_byte_option(stack_of_interest((double)user_stack_limit()));
    bool has_programs = option_text(settings, "program");
    if (has_programs)
        add_program_defaults(typed, settings, own_stack);
    else if (!option_text(settings, "depth"))
        add_default(settings, "stack",
                    required_size ? own_stack : intern_format("64K,128K,1M,8M,64M,%s", own_stack));
    if (!option_text(settings, "file"))
        add_defaults(settings, families);
    if (required_size)
        add_default(settings, "sizes", required_size);
    bool is_about_own_code = is_flood_fill(answer_form_named(option_text(settings, "answer"))) ||
                             required_size || option_text(settings, "file") ||
                             option_text(settings, "depth");
    if (!has_programs && (!is_about_own_code || !option_text(settings, "plugin")))
        add_default(settings, "solver", "recursive,relax,stack,relax-stack");
}
