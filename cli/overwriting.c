/* No command may write its output over one of its inputs. */
#include "bench/measure/program/program.h"
#include "cli/command.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *file_options[] = {"plugin", "file", "scen"};
static const char *command_options[] = {"program", "input-filter", "cflags"};

/* A solver also reads files that no option names, such as headers and modules. */
static const char *source_endings[] = {".c",    ".h",  ".cc", ".cpp", ".cxx", ".hpp", ".so",
                                       ".java", ".py", ".js", ".go",  ".rs",  ".sh"};

/* Comparing inodes sees through links, and through other spellings of a path. */
static bool is_same_file(const char *input, const struct stat *output) {
    struct stat info;
    int failure = same_text(input, "-") ? fstat(STDIN_FILENO, &info) : stat(input, &info);
    return !failure && info.st_dev == output->st_dev && info.st_ino == output->st_ino;
}

/* Any word of a command may be a file, and so may the value in a word like --config=FILE. */
static void add_words(const char *option, const char *command_text, strings *inputs) {
    if (command_text[strspn(command_text, " \t\n")] == '\0')
        return;
    strings words = split_words(option, command_text);
    FOR_EACH (word, &words) {
        strings_add(inputs, *word);
        if (strchr(*word, '='))
            strings_add(inputs, strchr(*word, '=') + 1);
    }
}

static strings possible_inputs(const arguments *args) {
    strings inputs = {0};
    FOR_EACH (operand, &args->operands)
        strings_add(&inputs, *operand);
    for (size_t i = 0; i < args->names.count; i++) {
        const char *name = args->names.items[i];
        if (strings_has(&STRINGS_IN(file_options), name))
            strings_add(&inputs, args->values.items[i]);
        if (strings_has(&STRINGS_IN(command_options), name))
            add_words(name, args->values.items[i], &inputs);
    }
    return inputs;
}

void refuse_output_over_input(const arguments *args) {
    const char *path = option_text(args, "output");
    struct stat output;
    if (!path || stat(path, &output) != 0 || !S_ISREG(output.st_mode))
        return;
    strings inputs = possible_inputs(args);
    FOR_EACH (input, &inputs)
        if (is_same_file(*input, &output))
            THROW("-o %s would overwrite an input of this command; name another file", path);
    const char *ending = strrchr(path, '.');
    if (ending && strings_has(&STRINGS_IN(source_endings), ending))
        THROW("-o %s would overwrite a file of code; name another file", path);
}
