/* Finding a plug-in's code, and asking a worker what the plug-in declares. */
#include "bench/measure/plugin/plugin.h"

#include "bench/measure/trial.h"
#include "bench/support/clock.h"
#include "bench/support/shell_words.h"
#include "bench/support/tool.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define LOADING_TIMEOUT_NS (10 * SECOND)

typedef struct {
    char library[PATH_MAX];
    char error[1024];
    char name[64];
    uint32_t flags;
    bool counts_steps;
    bool is_wrapper, uses_path, uses_watch;
    bool lacks_plugin; /* it loads, but has no mb_plugin */
    bool opened;       /* whether the dynamic linker could load it at all */
} plugin_description;

void describe_plugin(void *block) {
    plugin_description *description = block;
    opened_plugin plugin = {0};
    set_deadline(LOADING_TIMEOUT_NS);
    const char *error = open_plugin(description->library, &plugin);
    const mb_solver *solver = plugin.solver;
    if (error) {
        snprintf(description->error, sizeof description->error, "%s", error);
        description->opened = dlopen(description->library, RTLD_NOW | RTLD_NOLOAD) != NULL;
        description->lacks_plugin = description->opened && !solver;
        return;
    }
    snprintf(description->name, sizeof description->name, "%s", solver->name);
    description->flags = solver->flags;
    description->counts_steps = solver->solve_traced != NULL;
    description->is_wrapper = plugin.wrapper != NULL;
    description->uses_path = plugin.wrapper && plugin.wrapper->mb_path_note;
    description->uses_watch = plugin.wrapper && plugin.wrapper->mb_watch_note;
}

void check_unchanged(const char *library) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static strings libraries, stamps;
    struct stat file = {0};
    stat(library, &file);
    const char *stamp =
        intern_format("%ju %jd %jd.%ld", (uintmax_t)file.st_ino, (intmax_t)file.st_size,
                      (intmax_t)file.st_mtim.tv_sec, file.st_mtim.tv_nsec);
    pthread_mutex_lock(&lock);
    size_t index = strings_find_or_add(&libraries, library);
    if (index == stamps.count)
        strings_add(&stamps, stamp);
    bool is_same = same_text(stamps.items[index], stamp);
    pthread_mutex_unlock(&lock);
    if (!is_same)
        THROW("%s changed while it was being measured", library);
}

/* Returns the name of the sanitizer that a library was built with, or NULL. Such a library cannot
 * be loaded: a sanitizer's runtime must be in a program from the start, and has its own malloc. */
static const char *sanitizer_in(const char *library) {
    static const struct {
        const char *symbol, *option;
    } marks[] = {{"__asan_init", "address"}, {"__hwasan_init", "hwaddress"},
                 {"__tsan_init", "thread"},  {"__msan_init", "memory"},
                 {"liblsan.so", "leak"},     {"__ubsan_handle_", "undefined"}};
    FILE *stream = fopen(library, "re");
    const char *option = NULL;
    char *text = NULL;
    size_t room = 0;
    while (stream && !option && getdelim(&text, &room, '\0', stream) > 0)
        for (size_t i = 0; i < COUNT_OF(marks); i++)
            if (starts_with(text, marks[i].symbol))
                option = marks[i].option;
    free(text);
    if (stream)
        fclose(stream);
    return option;
}

static const char *why_it_did_not_load(const plugin_description *description, bool was_compiled,
                                       child_end end) {
    if (is_on_noexec_mount(description->library))
        return was_compiled ? "it was compiled into the temporary folder, but " NOEXEC_MOUNT
                              "; set TMPDIR to another"
                            : NOEXEC_MOUNT "; copy it to another";
    const char *sanitizer = sanitizer_in(description->library);
    if (sanitizer && !description->opened)
        return intern_format("it was built with -fsanitize=%s, and a sanitizer cannot be loaded "
                             "into a running program. Build it without, or give `check` the "
                             "source, which it runs under sanitizers itself",
                             sanitizer);
    if (end.fate != CHILD_RETURNED)
        return "it crashes, hangs or exits as it is loaded";
    return intern(description->error);
}

/* Returns whether a worker could load the library as a plug-in. */
static bool try_loading(const char *library, plugin_description *description, child_end *end) {
    *description = (plugin_description){0};
    snprintf(description->library, sizeof description->library, "%s", library);
    check_unchanged(description->library);
    *end = run_small_task(NULL, TASK_DESCRIBE_PLUGIN, description, sizeof *description);
    return end->fate == CHILD_RETURNED && *description->name;
}

/* Gives a wrapper its watched build. Without one, it is measured like a plug-in that has no
 * solve_traced. */
static void add_watched_build(bench_solver *solver, bool uses_watch) {
    const char *library = compile_watched(solver);
    plugin_description description = {0};
    child_end end;
    if (!library || !try_loading(library, &description, &end)) {
        fprintf(stderr, "mazebench: %s has no steps or depth, because its watched build %s%s\n",
                solver->info.command.file, library ? "does not load. " : "does not compile.",
                description.error);
        return;
    }
    solver->watched_library = library;
    find_search_style(solver);
    solver->counts_steps = uses_watch;
    if (!uses_watch)
        solver->watched_library = NULL;
}

/* Loads the default build in a worker. Fills in the solver's name and flags, or its `load_error`.
 */
static void ask_worker(bench_solver *solver) {
    bool was_compiled = is_source_file(solver->info.command.file);
    plugin_description description;
    child_end end;
    if (try_loading(solver->libraries[BUILD_DEFAULT], &description, &end)) {
        solver->info.name = intern(description.name);
        solver->info.flags = description.flags;
        solver->counts_steps = description.counts_steps;
        solver->returns_number = description.is_wrapper && !description.uses_path;
        if (description.is_wrapper && was_compiled)
            add_watched_build(solver, description.uses_watch);
    } else if (description.lacks_plugin && was_compiled) {
        print_wrapper_template(solver->info.command.file);
        solver->load_error = "it has no MB_WRAP, and does not define mb_plugin";
    } else {
        solver->load_error = why_it_did_not_load(&description, was_compiled, end);
    }
}

/* Fills in the solver's libraries. Returns NULL, or what is wrong with the plug-in's file. */
static const char *find_code(bench_solver *solver) {
    char path[PATH_MAX];
    if (!realpath(solver->info.command.file, path))
        return intern(strerror(errno));
    if (is_source_file(solver->info.command.file))
        return compile_plugin(solver);
    solver->libraries[BUILD_DEFAULT] = intern(path);
    return NULL;
}

/* A run records the flags that the compiler got, and not the name of a variable. Flags that cannot
 * be expanded stay as they are, and compile_plugin refuses them. */
static const char *expanded(const char *cflags) {
    const char *expansion = cflags ? expand_shell_words(cflags) : NULL;
    return expansion ? expansion : cflags;
}

bench_solver load_plugin(const char *file, const char *cflags, build_purpose purpose) {
    const solver_command command = {
        .file = intern(file), .cflags = expanded(cflags), .typed_cflags = cflags};
    bench_solver solver = {
        .info = {.kind = SOLVER_PLUGIN, .name = intern(basename(file)), .command = command},
        .run = run_in_worker,
        .purpose = purpose};
    solver.load_error = find_code(&solver);
    if (!solver.load_error)
        ask_worker(&solver);
    if (!solver.load_error && purpose == FOR_CHECKING && is_source_file(file))
        compile_sanitized(&solver);
    solver.info.label = solver.info.name;
    solver.own_name = solver.info.name;
    solver.info.hash = solver.load_error ? NULL : sha256_of(file);
    return solver;
}

void check_loaded(const bench_solver *solver) {
    if (solver->load_error)
        THROW("--plugin %s: %s", solver->info.command.file, solver->load_error);
}
