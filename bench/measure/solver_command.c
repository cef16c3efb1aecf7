/* Writing the shell command that runs a solver again. */
#include "bench/measure/solver_command.h"

#include "bench/measure/solver_info.h"
#include "bench/support/redact.h"
#include "bench/support/units.h"

const char *option_words(const char *option, const char *value) {
    return value ? intern_format(" --%s %s", option, shell_word_from_home(value)) : "";
}

const char *solver_words(const solver_info *solver) {
    if (is_built_in(solver))
        return intern_format("--solver %s", shell_word(solver->name));
    return intern_format("--%s %s%s%s%s", is_program(solver) ? "program" : "plugin",
                         shell_word_from_home(solver->command.file),
                         option_words("name", solver->command.given_name),
                         option_words("cflags", solver->command.cflags),
                         solver->command.protocol_words ? solver->command.protocol_words : "");
}

const char *command_for(const solver_info *solver, const char *words) {
    const char *command = intern_format("mazebench %s %s", words, solver_words(solver));
    if (solver->command.cc)
        return intern_format("CC=%s %s", shell_word_from_home(solver->command.cc), command);
    if (solver->command.cxx)
        return intern_format("CXX=%s %s", shell_word_from_home(solver->command.cxx), command);
    return command;
}
