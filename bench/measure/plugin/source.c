/* Compiling a plug-in that came as source, in each build that a command needs. */
#include "bench/measure/plugin/plugin.h"

#include "bench/support/embedded.h"
#include "bench/support/jobs.h"
#include "bench/support/safe_file.h"
#include "bench/support/shell_words.h"
#include "bench/support/tool.h"
#include "build_info.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

extern const embedded_file public_headers[], driver_files[];

#define STACK_PROBES "-fstack-clash-protection"
#define GCC_VECTORISING "-ftree-vectorize -fvect-cost-model=dynamic" /* see cmake/flags.cmake */

/* Passing NULL to memcpy with a length of 0 is undefined but harmless, so that check is off. */
#define SANITIZERS                                                                                 \
    "-g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize=nonnull-attribute "     \
    "-fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS "                                             \
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"

/* With hidden names, a helper is called as it would be in a program of the user's own. */
#define AS_LIBRARY "-shared -fPIC -fvisibility=hidden -Wl,-z,defs"

/* A watched build leaves ThreadSanitizer's functions undefined, for the worker to supply. gcc links
 * the real ones whenever it sees the option, so -Wp hands the option straight to its compiler. */
#define AS_WATCHED_LIBRARY "-shared -fPIC -fvisibility=hidden -w -O0 -fno-lto " STACK_PROBES
#define GCC_WATCHING "-Wp,-fsanitize=thread"
#define CLANG_WATCHING "-fsanitize=thread -fno-sanitize-link-runtime" CLANG_QUIET_FLAG

/* clang 14 ignores STACK_PROBES on aarch64, and would warn of it. */
#define CLANG_QUIET_FLAG " -Qunused-arguments"

/* Where addresses are highly randomised, a position-independent program may be loaded on top of
 * AddressSanitizer's heap. */
#define AS_PROGRAM "-no-pie -w -fvisibility=hidden -Wl,--wrap=main"

#define COMPILER_BYTES 400e6
#define COMPILER_ADVICE "; install a compiler, or name one in $%s"

#ifdef __aarch64__
#define NOP_BYTES 4
#else
#define NOP_BYTES 1
#endif

typedef struct {
    bench_solver *solver;
    const char *compiler; /* as shell words */
    const char *cflags;   /* as shell words; "" for none */
    bool is_cpp;
    bool is_clang;
    tool_result results[BUILD_COUNT]; /* zeroed for a build that was not compiled */
    _Atomic bool has_failed;          /* once set, no further build is started */
} compilation;

static bool is_cpp_file(const char *path) {
    static const char *extensions[] = {".cpp", ".cc", ".cxx", ".C"};
    return strings_has(&STRINGS_IN(extensions), strrchr(path, '.'));
}

bool is_source_file(const char *path) {
    return same_text(strrchr(path, '.'), ".c") || is_cpp_file(path);
}

bool names_optimisation_level(const char *cflags) {
    strings words = {0};
    add_expanded_words(&words, cflags ? cflags : "");
    for (size_t i = 0; i < words.count; i++) {
        bool is_for_linker = i > 0 && same_text(words.items[i - 1], "-Xlinker");
        if (starts_with(words.items[i], "-O") && !is_for_linker)
            return true;
    }
    return false;
}

static void unpack(const embedded_file *files, const char *folder) {
    mkdir(folder, 0700);
    for (; files->name; files++)
        save_text(intern_format("%s/%s", folder, files->name), files->text);
}

static void find_compiler(compilation *recipe) {
    solver_info *info = &recipe->solver->info;
    const char *variable = recipe->is_cpp ? "CXX" : "CC";
    const char *chosen = getenv(variable);
    recipe->compiler = recipe->is_cpp ? "c++" : "cc";
    if (chosen && *chosen) {
        recipe->compiler = chosen;
        if (recipe->is_cpp)
            info->command.cxx = intern(chosen);
        else
            info->command.cc = intern(chosen);
    }
    strings words = {0};
    if (!add_expanded_words(&words, recipe->compiler) || words.count == 0)
        THROW("'%s' is not a command" COMPILER_ADVICE, recipe->compiler, variable);
    strings_add(&words, "--version");
    tool_result result = run_tool(&words);
    if (!result.started)
        THROW("%s" COMPILER_ADVICE, result.output, variable);
    info->compiler = text_before(result.output, "\n");
    recipe->is_clang = strstr(info->compiler, "clang") != NULL;
}

/* Returns the flags that affect the code of the built-in solvers, adapted to the user's compiler.
 */
static const char *built_in_flags(const compilation *recipe) {
    static const char *const left_out[] = {"-W",         "-fsanitize",       "-fno-sanitize",
                                           "--coverage", "-ftree-vectorize", "-fvect-cost-model"};
    strings all = {0};
    strings kept = {0};
    split_shell_words(&all, BUILD_FLAGS);
    for (size_t i = 0; i < all.count; i++) {
        bool wanted = true;
        for (size_t j = 0; j < COUNT_OF(left_out); j++)
            wanted = wanted && !starts_with(all.items[i], left_out[j]);
        if (wanted)
            strings_add(&kept, shell_word(all.items[i]));
    }
    if (!recipe->is_clang)
        strings_add(&kept, GCC_VECTORISING);
    return strings_join(&kept, " ");
}

static const char *with_cflags(const compilation *recipe, const char *flags) {
    return *recipe->cflags ? intern_format("%s %s", flags, recipe->cflags) : flags;
}

/* Returns the flags of a build, or NULL if the purpose does not need that build. The user's flags
 * override ours, except for the flag that defines the build, such as -O3. */
static const char *flags_for(const compilation *recipe, build_purpose purpose, build_id build) {
    bool is_layout = (int)build < LAYOUT_COUNT;
    if (purpose == FOR_TIMING && is_layout) {
        const char *flags = with_cflags(recipe, built_in_flags(recipe));
        int nops = (int)build * LAYOUT_STEP / NOP_BYTES;
        return nops ? intern_format("%s -fpatchable-function-entry=%d,%d", flags, nops, nops)
                    : flags;
    }
    if (build == BUILD_DEFAULT)
        return with_cflags(recipe, "-O2 " STACK_PROBES);
    if (purpose == FOR_CALLS && build == BUILD_O0)
        return intern_format("%s -O0 -finstrument-functions", with_cflags(recipe, STACK_PROBES));
    if (purpose == FOR_STRESS && !is_layout)
        return intern_format("%s -%s", with_cflags(recipe, STACK_PROBES), build_name(build));
    return NULL;
}

/* Runs the compiler. The flags follow the source file, because a -l option must come after it. */
static tool_result compile(const compilation *recipe, const char *flags, const char **product) {
    static _Atomic int serial;
    const char *file = recipe->solver->info.command.file;
    *product = intern_format("%s/build%d", scratch_folder(), ++serial);
    strings words = {0};
    add_expanded_words(&words, recipe->compiler);
    strings_add(&words, intern_format("-I%s", scratch_folder()));
    bool reads_as_option = *file == '-' || *file == '@';
    strings_add(&words, intern_format("%s%s", reads_as_option ? "./" : "", file));
    if (!add_expanded_words(&words, intern_format("%s -pthread -lm -o", flags)))
        THROW("--cflags '%s' has an open quote, or a substitution such as $(...) that cannot be "
              "expanded",
              recipe->cflags);
    strings_add(&words, *product);
    tool_result result = run_tool(&words);
    if (!result.started)
        THROW("%s", result.output);
    return result;
}

static void compile_library(void *context, size_t build) {
    compilation *recipe = context;
    const char *flags = recipe->solver->info.build_flags[build];
    if (!flags || (recipe->has_failed && build != BUILD_DEFAULT))
        return;
    const char *all_flags =
        intern_format(AS_LIBRARY "%s %s", recipe->is_clang ? CLANG_QUIET_FLAG : "", flags);
    recipe->results[build] = compile(recipe, all_flags, &recipe->solver->libraries[build]);
    if (!recipe->results[build].succeeded)
        recipe->has_failed = true;
}

static const char *describe_failure(const compilation *recipe, build_id build) {
    const char *crash = describe_crash(recipe->compiler, recipe->results[build].status);
    if (crash)
        return intern_format("the compiler %s", crash);
    return intern_format("it does not compile with %s %s", recipe->compiler,
                         recipe->solver->info.build_flags[build]);
}

/* Prints the warnings of the default build, and the errors of the first build that failed. Returns
 * why that build failed, or NULL if none did. */
static const char *report_builds(const compilation *recipe) {
    for (build_id build = BUILD_DEFAULT; build < BUILD_COUNT; build++) {
        const tool_result *result = &recipe->results[build];
        if (!result->started)
            continue;
        if (build == BUILD_DEFAULT || !result->succeeded)
            fputs(result->output, stderr);
        if (!result->succeeded)
            return describe_failure(recipe, build);
    }
    return NULL;
}

static compilation recipe_for(bench_solver *solver) {
    const char *cflags = solver->info.command.cflags;
    compilation recipe = {.solver = solver,
                          .cflags = cflags ? cflags : "",
                          .is_cpp = is_cpp_file(solver->info.command.file)};
    find_compiler(&recipe);
    return recipe;
}

/* Returns the path of a build that a command can do without, or NULL if it does not compile. */
static const char *compile_optional(const compilation *recipe, const char *flags) {
    const char *product;
    tool_result result = compile(recipe, flags, &product);
    if (result.succeeded)
        return product;
    fputs(result.output, stderr);
    return NULL;
}

void compile_sanitized(bench_solver *solver) {
    compilation recipe = recipe_for(solver);
    const char *driver =
        intern_format("%s/driver.%s", scratch_folder(), recipe.is_cpp ? "cpp" : "c");
    const char *flags =
        intern_format("%s %s -O0 " SANITIZERS " " AS_PROGRAM, shell_word(driver), recipe.cflags);
    unpack(driver_files, scratch_folder());
    save_text(driver, embedded_text(driver_files, "driver.c"));
    solver->sanitized_program = compile_optional(&recipe, flags);
}

const char *compile_watched(bench_solver *solver) {
    compilation recipe = recipe_for(solver);
    return compile_optional(&recipe,
                            intern_format("%s " AS_WATCHED_LIBRARY " %s", recipe.cflags,
                                          recipe.is_clang ? CLANG_WATCHING : GCC_WATCHING));
}

const char *compile_plugin(bench_solver *solver) {
    compilation recipe = recipe_for(solver);
    unpack(public_headers, intern_format("%s/mazebench", scratch_folder()));
    for (build_id build = BUILD_DEFAULT; build < BUILD_COUNT; build++)
        solver->info.build_flags[build] = flags_for(&recipe, solver->purpose, build);
    run_in_parallel(compile_library, &recipe, BUILD_COUNT, COMPILER_BYTES);
    return report_builds(&recipe);
}
