#include "cli/solvers.h"

#include "bench/measure/program/program.h"
#include "gen/turning.h"

static const option_spec options[] = {PROGRAM_OPTIONS, {0}};

bool check_program_options(const arguments *args, mb_error *error) {
    FOR_OPTIONS (spec, options)
        if (spec->name && option_text(args, spec->name) && !option_text(args, "program"))
            return REFUSE(error, "--%s is about a --program, and there is none", spec->name);
    return true;
}

static const char *protocol_words(const arguments *args) {
    text_buffer words = {0};
    FOR_OPTIONS (spec, options)
        if (spec->name && !same_text(spec->name, "program"))
            text_add(&words, "%s", option_words(spec->name, option_text(args, spec->name)));
    return text_finish(&words);
}

static bool get_protocol(const arguments *args, program_protocol *protocol, mb_error *error) {
    output_form *output = &protocol->output;
    const char *filter = option_text(args, "input-filter");
    if (option_text(args, "no-path") && is_flood_fill(output->answer))
        return REFUSE(error, "--no-path: --answer %s looks for no path",
                      answer_form_name(output->answer));
    if (!parse_input_form(value_of(args, "input").choice, option_text(args, "symbols"),
                          option_text(args, "header"), output->answer, &protocol->input, error))
        return false;
    protocol->input.base = output->base = (uint32_t)value_of(args, "base").whole;
    protocol->input.ends_are_agreed = option_text(args, "ends");
    return compile_pattern("match", option_text(args, "match"), &output->match, error) &&
           compile_pattern("no-path", option_text(args, "no-path"), &output->no_path, error) &&
           (!filter || split_words("input-filter", filter, &protocol->filter, error));
}

bool get_program(const arguments *args, const char *command_text, answer_form answer,
                 bench_solver *solver, mb_error *error) {
    program_protocol protocol = {.output.answer = answer};
    if (!get_protocol(args, &protocol, error)) {
        strings_free(&protocol.filter);
        return false;
    }
    if (!load_program(command_text, &protocol, solver, error))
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
