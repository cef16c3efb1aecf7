/* This file makes a solver of the command that --program gives. */
#include "bench/measure/program/program.h"

#include "bench/support/secrets.h"

bench_solver load_program(const char *command, const program_protocol *protocol) {
    program *loaded = alloc_permanent(1, sizeof *loaded);
    loaded->protocol = *protocol;
    loaded->words = split_words("program", command);
    learn_secrets(command);
    const strings public_words = words_without_secrets(&loaded->words);
    const char *name = name_for_command(&public_words);
    const solver_info info = {
        .kind = SOLVER_PROGRAM,
        .label = name,
        .name = name,
        .command = {.file = intern(command), .has_input_filter = protocol->filter.count > 0},
        .answer = protocol->output.answer,
        .unverified = protocol->output.answer == ANSWER_NONE};
    return (bench_solver){.info = info,
                          .own_name = name,
                          .run = run_program,
                          .program = loaded,
                          .input = &loaded->protocol.input};
}
