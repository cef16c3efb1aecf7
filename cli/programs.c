#include "cli/programs.h"

#include "bench/measure/program/program.h"
#include "bench/support/units.h"
#include "gen/turning.h"

#include <string.h>

static const char *const protocol_options[] = {"input", "symbols", "header", "shortest"};

bool check_program_options(const arguments *args, mb_error *error) {
    for (size_t i = 0; i < COUNT_OF(protocol_options) && !option_text(args, "program"); i++)
        if (option_text(args, protocol_options[i]))
            return REFUSE(error, "--%s is about a --program, and there is none",
                          protocol_options[i]);
    return true;
}

static const char *protocol_words(const arguments *args, const program_protocol *protocol) {
    const char *words = "";
    for (size_t i = 0; i < COUNT_OF(protocol_options); i++) {
        const char *option = protocol_options[i];
        const char *value = option_text(args, option);
        if (value && strcmp(option, "shortest") == 0)
            words = intern_format("%s --%s", words, option);
        else if (value)
            words = intern_format("%s --%s %s", words, option, shell_word(value));
    }
    if (protocol->answer == ANSWER_MOVES)
        return words;
    return intern_format("%s --answer %s", words, answer_form_name(protocol->answer));
}

static bool get_protocol(const arguments *args, program_protocol *protocol, mb_error *error) {
    protocol->shortest = option_text(args, "shortest");
    if (!parse_input_form(option_text(args, "input"), option_text(args, "symbols"),
                          option_text(args, "header"), &protocol->input, error) ||
        !parse_answer_form(option_text(args, "answer"), &protocol->answer, error))
        return false;
    if (protocol->shortest &&
        (protocol->answer == ANSWER_YES_NO || protocol->answer == ANSWER_NONE))
        return REFUSE(error, "--shortest needs a length, and --answer %s gives none",
                      answer_form_name(protocol->answer));
    return true;
}

bool get_program(const arguments *args, const char *command_text, bench_solver *solver,
                 mb_error *error) {
    program_protocol protocol;
    if (!get_protocol(args, &protocol, error) ||
        !load_program(command_text, &protocol, solver, error))
        return false;
    solver->protocol_words = protocol_words(args, &protocol);
    return true;
}

bool check_programs_can_take(const lineup *solvers, const char *path, const mb_maze *maze,
                             mb_error *error) {
    mb_error objection;
    for (size_t i = 0; i < solvers->count; i++)
        if (!can_be_given(&solvers->items[i], maze, &objection))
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
