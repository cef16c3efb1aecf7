#include "cli/programs.h"

#include "bench/measure/program/program.h"
#include "bench/support/units.h"
#include "gen/turning.h"

static const char *const program_options[] = {"input", "symbols", "header"};

bool check_program_options(const arguments *args, mb_error *error) {
    for (size_t i = 0; i < COUNT_OF(program_options) && !option_text(args, "program"); i++)
        if (option_text(args, program_options[i]))
            return REFUSE(error, "--%s is about a --program, and there is none",
                          program_options[i]);
    return true;
}

static const char *protocol_words(const arguments *args) {
    text_buffer words = {0};
    for (size_t i = 0; i < COUNT_OF(program_options); i++) {
        const char *value = option_text(args, program_options[i]);
        if (value)
            text_add(&words, " --%s %s", program_options[i], shell_word(value));
    }
    return text_finish(&words);
}

bool get_program(const arguments *args, const char *command_text, answer_form answer,
                 bench_solver *solver, mb_error *error) {
    program_protocol protocol = {.answer = answer};
    if (!parse_input_form(option_text(args, "input"), option_text(args, "symbols"),
                          option_text(args, "header"), answer, &protocol.input, error) ||
        !load_program(command_text, &protocol, solver, error))
        return false;
    solver->protocol_words = protocol_words(args);
    return true;
}

bool check_programs_can_take(const lineup *solvers, const char *path, const mb_maze *maze,
                             mb_error *error) {
    mb_error objection;
    FOR_EACH (solver, solvers)
        if (!can_be_given(solver, maze, &objection))
            return REFUSE(error, "%s: %s", file_label(path), objection.message);
    return true;
}

bool check_programs_can_take_family(const lineup *solvers, const char *family, mb_error *error) {
    for (size_t i = 0; i < solvers->count && is_turned(family); i++)
        if (!takes_endpoints(&solvers->items[i]))
            return REFUSE(error,
                          "%s moves the start and the goal, and the input of %s does not show "
                          "both; show them with --symbols or --header, or leave out turned=1",
                          family, solvers->items[i].label);
    return true;
}
