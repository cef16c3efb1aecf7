#include "bench/measure/program/program.h"

bench_solver load_program(const char *command, const program_protocol *protocol) {
    program *loaded = lasting(1, sizeof *loaded);
    loaded->protocol = *protocol;
    loaded->words = split_words("program", command);
    const char *name = name_for_command(&loaded->words);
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
