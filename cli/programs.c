/* This file reads the options that describe a --program, and checks that its input can show each
 * maze. */
#include "cli/solvers.h"

#include "bench/measure/program/program.h"
#include "cli/rules.h"
#include "gen/turning.h"

static const option_spec options[] = {PROGRAM_OPTIONS, {0}};

void check_program_options(const arguments *args) {
    FOR_OPTIONS (spec, options)
        if (spec->name && option_text(args, spec->name) && !option_text(args, "program"))
            THROW("--%s is about a --program, and there is none", spec->name);
}

static const char *protocol_words(const arguments *args) {
    text_buffer words = {0};
    FOR_OPTIONS (spec, options)
        if (spec->name && !same_text(spec->name, "program"))
            text_add(&words, "%s", option_words(spec->name, option_text(args, spec->name)));
    return text_finish(&words);
}

static program_protocol get_protocol(const arguments *args, answer_form answer) {
    if (option_text(args, "no-path") && is_flood_fill(answer))
        THROW("--no-path: --answer %s looks for no path", answer_form_name(answer));
    program_protocol protocol = {.output.answer = answer};
    protocol.input = parse_input_form(value_of(args, "input").choice, option_text(args, "symbols"),
                                      option_text(args, "header"), answer);
    protocol.input.base = protocol.output.base = (uint32_t)value_of(args, "base").whole;
    protocol.input.ends_are_agreed = option_text(args, "ends");
    protocol.output.match = compile_pattern("match", option_text(args, "match"));
    protocol.output.no_path = compile_pattern("no-path", option_text(args, "no-path"));
    if (option_text(args, "input-filter"))
        protocol.filter = split_words("input-filter", option_text(args, "input-filter"));
    return protocol;
}

bench_solver get_program(const arguments *args, const char *command_text, answer_form answer) {
    program_protocol protocol = get_protocol(args, answer);
    bench_solver solver = load_program(command_text, &protocol);
    solver.info.command.protocol_words = protocol_words(args);
    return solver;
}

void check_programs_can_take(const solver_list *solvers, const char *path, const mb_maze *maze) {
    FOR_EACH (solver, solvers)
        if (why_maze_is_refused(solver, maze))
            THROW("%s: %s", file_label(path), why_maze_is_refused(solver, maze));
}

void check_workloads(const arguments *settings, const solver_list *solvers, const strings *families,
                     const users_mazes *files) {
    FOR_EACH (family, families)
        FOR_EACH (solver, solvers)
            if (is_turned(*family) && !takes_endpoints(solver) && !option_text(settings, "ends"))
                THROW("%s moves the start and the goal, and the input of %s does not show both; "
                      "show them with --symbols or --header, or leave out turned=1",
                      *family, solver->info.label);
    FOR_EACH (file, files) {
        check_file_obeys(settings, solvers, file->label, &file->known.maze);
        check_programs_can_take(solvers, file->label, &file->known.maze);
    }
}
