/* A solver as the harness knows it: what it claims, what it can do, and how it is run.
 *
 * It holds no pointer to the solver's code, which only workers load. A run's record has the same
 * type for its solvers, without the part that runs them. */
#ifndef BENCH_MEASURE_SOLVER_H
#define BENCH_MEASURE_SOLVER_H

#include "bench/measure/answer_form.h"
#include "bench/measure/builds.h"
#include "bench/measure/mazes.h"

/* The most call stack that Linux gives a program unless asked for more. */
#define USUAL_STACK_BYTES (8.0 * 1024 * 1024)

struct input_form;
struct program;
struct trial;
struct reading_list;

/* Carries out a trial, and leaves its answers for run_trial to verify. Each kind of solver has
 * one: run_in_worker serves built-in solvers and plug-ins. */
typedef struct reading_list trial_runner(const struct trial *plan);

/* How we compiled a plug-in. All is NULL for one that came ready-built. */
typedef struct {
    const char *compiler;           /* the first line of its --version */
    const char *cc, *cxx;           /* $CC or $CXX, if it chose the compiler */
    const char *cflags;             /* the user's, if any, with their variables expanded */
    const char *typed_cflags;       /* before that; a record has only their fingerprint */
    const char *typed_fingerprint;  /* in a record, if expanding them changed them */
    const char *flags[BUILD_COUNT]; /* of each build that was made, the user's included */
    const char *sanitized;          /* a program for run_sanitized, if one was made */
    build_purpose purpose;
} plugin_source;

/* All text is interned. */
typedef struct {
    const char *label;      /* in results: its name, with #2 and so on for a repeat */
    const char *name;       /* what --solver calls it; no two files share one */
    const char *own_name;   /* what it calls itself */
    const char *given_name; /* by --name, or NULL */
    const char
        *file;      /* as the user gave it; NULL for a built-in solver, "" if a run does not say */
    uint32_t flags; /* MB_SHORTEST, MB_RECURSIVE */

    /* What it can do. A whole program can do none of these. */
    bool warms_up; /* it solves again and again in one process, and only its search is measured */
    bool counts_steps;
    bool shows_stack; /* it runs on our guarded stack, which can be read */

    answer_form answer;
    maze_size max_size;        /* no maze that it is given may be larger; zeroed for no limit */
    bool unverified;           /* its answers are not checked: only finishing counts */
    const char *unchecked;     /* what to tell the user if less than a whole path is verified */
    const char *why_uncounted; /* in a record: why it lacks Callgrind's counts, if it does */

    trial_runner *run;
    size_t built_in;                    /* its index in the registry */
    const char *libraries[BUILD_COUNT]; /* a plug-in's shared objects; NULL where it has none */
    plugin_source source;
    const char *hash;        /* the SHA-256 of a plug-in's `file` */
    const char *fingerprint; /* in a record: of its command or cflags, if they were redacted */
    const char *flaw;        /* why it cannot be run; only `check` keeps such a one */

    const struct input_form *input; /* how it reads a maze as text; NULL if it gets an mb_maze */
    bool has_input_filter;
    const struct program *program; /* NULL unless it is a --program; `file` is then its command */
    const char *protocol_words;    /* its --answer, --input and the like, each after a space */
} bench_solver;

/* Returns false if there is no built-in solver of that name. */
bool find_built_in(const char *name, bench_solver *solver);

/* The built-in solver that makes the same search on an explicit stack; NULL if there is none. */
const char *twin_name(const bench_solver *solver);

/* The flags of the build of that name, if we compiled it; otherwise "". */
const char *flags_of_build(const bench_solver *solver, const char *name);

/* " --OPTION VALUE" for a shell, or "" if the value is NULL. */
const char *option_words(const char *option, const char *value);

/* The shell words that name it again: --solver NAME, or --plugin or --program with its options. */
const char *solver_words(const bench_solver *solver);

/* "mazebench WORDS" and then the solver's, with any CC= that it takes to give the same build. */
const char *command_for(const bench_solver *solver, const char *words);

/* The size, with each side cut down to the solver's max_size. */
maze_size within_max_size(const bench_solver *solver, maze_size size);

static inline bool takes_size(const bench_solver *solver, maze_size size) {
    return tiles_in(within_max_size(solver, size)) == tiles_in(size);
}

/* Whether it can be given a start and a goal of our choosing, as far as it needs them. */
bool takes_endpoints(const bench_solver *solver);

/* NULL if the maze is not too large for it, and it can be told all that it needs to know of it. */
const char *objection_to_maze(const bench_solver *solver, const mb_maze *maze);

static inline bool is_built_in(const bench_solver *solver) {
    return solver->file == NULL;
}

/* A user's solver may recurse without saying so. */
static inline bool may_recurse(const bench_solver *solver) {
    return !is_built_in(solver) || (solver->flags & MB_RECURSIVE);
}

static inline bool has_build(const bench_solver *solver, build_id build) {
    return build == BUILD_DEFAULT || is_built_in(solver) || solver->libraries[build];
}

/* LAYOUT_COUNT, or 1 for code that came ready-built. */
static inline size_t layout_count(const bench_solver *solver) {
    return has_build(solver, (build_id)(LAYOUT_COUNT - 1)) ? LAYOUT_COUNT : 1;
}

/* lineup.c: the solvers of one command, each under a label of its own. */

enum {
    MAX_SOLVERS = 64
};

/* It starts zeroed. Its solvers never move, and last until the program ends. */
typedef struct {
    bench_solver *items;
    size_t count;
} lineup;

/* Returns NULL if no solver has it. */
const bench_solver *find_label(const lineup *solvers, const char *label);

/* The first of NAME, NAME#2, NAME#3 and so on that is in neither lineup. */
const char *unused_label(const char *name, const lineup *one, const lineup *other);

/* Adds a solver. A second with the same label is labelled NAME#2, and so on. */
void lineup_add(lineup *solvers, const bench_solver *solver);

#endif
