#include "bench/measure/program/program.h"

#include "bench/measure/program/words.h"

#include <string.h>

static program *all_programs;

bool load_program(const char *command, const program_protocol *protocol, bench_solver *solver,
                  mb_error *error) {
    program *loaded = zeroed(1, sizeof *loaded);
    *loaded = (program){.protocol = *protocol, .next = all_programs};
    all_programs = loaded;
    if (!split_words(command, &loaded->words, error))
        return false;
    for (size_t i = 0; i < loaded->words.count; i++)
        loaded->takes_path |= strstr(loaded->words.items[i], PATH_PLACEHOLDER) != NULL;
    const char *name = name_for_command(&loaded->words);
    *solver = (bench_solver){.label = name,
                             .name = name,
                             .own_name = name,
                             .file = intern(command),
                             
                             .unverified = protocol->answer == ANSWER_NONE,
                             .run = run_program,
                             .answer = protocol->answer, .input = &loaded->protocol.input,
                             .program = loaded};
    return true;
}
