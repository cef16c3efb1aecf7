#include "bench/measure/program/program.h"

#include "bench/support/secrets.h"

bench_solver load_program(const char *command, const program_protocol *protocol) {
    program *loaded = lasting(1, sizeof *loaded);
    loaded->protocol = *protocol;
    loaded->words = split_words("program", command);
    learn_secrets(command);
    const strings public_words = words_without_secrets(&loaded->words);
    const char *name = name_for_command(&public_words);
    return (bench_solver){.label = name,
                          .name = name,
                          .own_name = name,
                          .file = intern(command),
                          .unverified = protocol->output.answer == ANSWER_NONE,
                          .run = run_program,
                          .answer = protocol->output.answer,
                          .input = &loaded->protocol.input,
                          .has_input_filter = protocol->filter.count > 0,
                          .program = loaded};
}
