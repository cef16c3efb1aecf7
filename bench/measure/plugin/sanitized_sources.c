/* Finding which files are the user's own, so that a sanitizer's report can point at the user's
 * line. */
/* Which files of a sanitized build the user wrote. No path tells: a compiler's own headers may lie
 * anywhere, as under a conda environment, and a user's code may lie in /usr/src. The compiler
 * knows, and its -MM lists a source and all that it includes but for the system's headers. */
#include "bench/measure/plugin/sanitized.h"

#include "bench/support/shell_words.h"
#include "bench/support/tool.h"

#include <pthread.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    const char *program; /* the sanitized build */
    strings files;
} source_list;

/* The compiler prints a rule for make: a target, and then files with spaces between them. Within a
 * name, a space or a '#' follows a backslash, and a '$' is doubled. */
static strings words_of_rule(const char *rule) {
    strings words = {0};
    while (*(rule += strspn(rule, " \n"))) {
        text_buffer word = {0};
        for (; *rule && *rule != ' ' && *rule != '\n'; rule++) {
            if (starts_with(rule, "\\ ") || starts_with(rule, "\\#") || starts_with(rule, "$$"))
                rule++;
            text_add(&word, "%c", *rule);
        }
        strings_add(&words, text_finish(&word));
    }
    return words;
}

static const char *compiler_command(const bench_solver *solver) {
    if (same_text(strrchr(solver->info.command.file, '.'), ".c"))
        return solver->info.command.cc ? solver->info.command.cc : "cc";
    return solver->info.command.cxx ? solver->info.command.cxx : "c++";
}

static strings ask_compiler(const bench_solver *solver) {
    const solver_info *info = &solver->info;
    strings command = {0};
    add_expanded_words(&command, compiler_command(solver));
    strings_add(&command, intern_format("-I%s", scratch_folder()));
    strings_add(&command, intern_format("%s%s", *solver->info.command.file == '/' ? "" : "./",
                                        solver->info.command.file));
    add_expanded_words(
        &command, intern_format("%s -w -MM", info->command.cflags ? info->command.cflags : ""));
    tool_result rule = run_tool(&command);
    strings files = words_of_rule(rule.succeeded ? rule.output : "");
    strings_add(&files, solver->info.command.file);
    return files;
}

/* The compiler is asked once for each build, and only when there is a report to read. */
static strings sources_of(const bench_solver *solver) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static PERMANENT_ARRAY_OF(source_list) known;
    strings files = {0};
    pthread_mutex_lock(&lock);
    FOR_EACH (list, &known)
        if (same_text(list->program, solver->sanitized_program))
            files = list->files;
    pthread_mutex_unlock(&lock);
    if (files.count > 0)
        return files;
    files = ask_compiler(solver);
    pthread_mutex_lock(&lock);
    APPEND(&known, (source_list){.program = solver->sanitized_program, .files = files});
    pthread_mutex_unlock(&lock);
    return files;
}

static bool is_same_file(const char *one, const char *other) {
    struct stat a, b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool is_users_file(const bench_solver *solver, const char *path) {
    if (starts_with(path, scratch_folder())) /* our own headers */
        return false;
    strings files = sources_of(solver);
    FOR_EACH (file, &files)
        if (is_same_file(*file, path))
            return true;
    return false;
}
