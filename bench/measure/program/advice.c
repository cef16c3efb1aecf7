/* This file gives advice for a command that failed because of how it was typed. */
#include "bench/measure/program/program.h"

#include "bench/support/shell_words.h"
#include "bench/support/units.h"

#include <stdio.h>
#include <unistd.h>

/* Each language has a tool that runs or compiles its source files. */
static const struct {
    const char *extension, *tool;
    bool compiles;
} languages[] = {{".c", "cc -O2", true},    {".cpp", "c++ -O2", true}, {".cc", "c++ -O2", true},
                 {".cxx", "c++ -O2", true}, {".C", "c++ -O2", true},   {".rs", "rustc -O", true},
                 {".go", "go build", true}, {".java", "java", false},  {".py", "python3", false},
                 {".js", "node", false},    {".rb", "ruby", false},    {".sh", "sh", false}};

/* Returns whether the file is executable, and is an ELF program or a script with a #! line. */
static bool is_runnable(const char *path) {
    char start[5] = "";
    FILE *stream = fopen(path, "re");
    if (!stream)
        return false;
    bool has_start = fgets(start, sizeof start, stream) != NULL;
    fclose(stream);
    return has_start && access(path, X_OK) == 0 &&
           (starts_with(start, "#!") || starts_with(start, "\177ELF"));
}

static const char *as_path(const char *file) {
    return strchr(file, '/') ? file : intern_format("./%s", file);
}

static const char *advice_for_source(const char *option, const char *file) {
    const char *extension = strrchr(file, '.');
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        if (!same_text(extension, languages[i].extension))
            continue;
        const char *tool = languages[i].tool;
        if (!languages[i].compiles)
            return intern_format("it is source code, so give --%s %s", option,
                                 shell_word(intern_format("%s %s", tool, shell_word(file))));
        const char *product = as_path(intern_format("%.*s", (int)(extension - file), file));
        return intern_format(
            "it is source code, so compile it with `%s -o %s %s`, and give --%s %s", tool,
            shell_word(product), shell_word(file), option, shell_word(shell_word(product)));
    }
    return NULL;
}

static const char *word_for_a_shell(const strings *words) {
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        bool is_assignment = i == 0 && strchr(word, '=');
        bool is_operator = *word && (strchr("|&;<>$~", *word) || strncmp(word, "2>", 2) == 0);
        if (is_assignment || is_operator)
            return word;
    }
    return NULL;
}

const char *advice_for_command(const char *option, const strings *words, bool has_started) {
    const char *file = words->items[0];
    bool is_here = access(file, F_OK) == 0 && (!has_started || strchr(file, '/'));
    if (is_here && !is_runnable(file) && advice_for_source(option, file))
        return advice_for_source(option, file);
    if (is_here && is_runnable(file) && !strchr(file, '/'))
        return intern_format("for the file in this folder, write %s", shell_word(as_path(file)));
    const char *word = word_for_a_shell(words);
    if (!word)
        return NULL;
    return intern_format(
        "the command runs without a shell, so %s means nothing special; sh -c gives it one",
        shell_word(word));
}
