/* The sweep behind `mazebench bench`: every solver on every family and size. */
#ifndef BENCH_RUNS_SWEEP_SWEEP_H
#define BENCH_RUNS_SWEEP_SWEEP_H

#include "bench/measure/callgrind/callgrind.h"
#include "bench/measure/rules.h"
#include "bench/measure/trial.h"
#include "bench/runs/run.h"

enum {
    LOOPS_SIDE = 64 /* of the mazes of --loops */
};

/* One family at one size, or one file. */
typedef struct {
    const char *maze; /* interned */
    maze_size size;
    bool seeded;
    const known_maze *file; /* NULL for a family */
} workload;

typedef struct {
    run_request request;
    PERMANENT_ARRAY_OF(workload) workloads; /* within a family, in order of growing size */
    bool has_usual_solvers; /* a preset or an earlier run chose the solvers and the mazes */
    maze_rules rules;
    const char *order;
    solve_limits
        limits;        /* a time-out of 0 means the default; the step limit grows past side 2048 */
    size_t mazes;      /* for each size; 0 lets the size and the ratios decide */
    size_t rounds;     /* 0 lets the budget decide */
    int64_t budget_ns; /* for the rounds or the further mazes of one workload */
    bool is_race;
    double race_threshold; /* the slowdown that fails a race, as a fraction */
    const char *callgrind; /* Valgrind's version if instructions are counted, or else NULL */
} sweep_plan;

run_work run_sweep;

/* Returns whether a solver is measured on the workload. The baseline always is. See presets.c. */
bool takes_workload(const sweep_plan *plan, const bench_solver *solver, const workload *target);

/* These functions, in plan.c, add workloads to the plan. A family is not added twice at one size.
 */
void plan_family(sweep_plan *plan, const char *family, const size_list *sizes);
void plan_loops(sweep_plan *plan, const char *loops);
void plan_file(sweep_plan *plan, const users_maze *file);

/* Returns the same workload in the run that is being repeated, or NULL if there is none. */
const workload_results *earlier_size(const sweep_plan *plan, const workload *target);

/* Throws unless the plan has two solvers and no fixed number of rounds, as a race needs. */
void check_race_plan(const sweep_plan *plan);

typedef enum {
    PRESET_QUICK,
    PRESET_DEFAULT,
    PRESET_FULL,
    PRESET_COUNT
} preset_id;

extern const char *const preset_names[PRESET_COUNT];

/* Returns whether the user left the choice of solvers and mazes to a preset or an earlier run. */
bool has_usual_solvers(const arguments *typed);

/* Completes the typed settings with the earlier run's settings, or else with the preset's. See
 * presets.c. */
void complete_sweep_settings(run_request *request, preset_id chosen);

#endif
