/* The sweep behind `mazebench bench`: every solver on every family and size. */
#ifndef BENCH_RUNS_SWEEP_SWEEP_H
#define BENCH_RUNS_SWEEP_SWEEP_H

#include "bench/measure/callgrind/callgrind.h"
#include "bench/measure/trial.h"
#include "bench/runs/run.h"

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
    const char *order;
    solve_limits limits; /* a time-out of 0 is the default; steps are for sides up to 2048 */
    size_t mazes;        /* per size; 0: by the size */
    size_t rounds;       /* 0: by the budget */
    int64_t budget_ns;   /* for the timed rounds of one subject */
    bool is_race;
    double race_threshold; /* as a share */
    const char *callgrind; /* its version, if instructions are to be counted; or NULL */
} sweep_plan;

run_work run_sweep;

/* presets.c: whether a solver is measured on that subject. The baseline always is. */
bool takes_workload(const sweep_plan *plan, const bench_solver *solver, const workload *target);

/* plan.c. Each leaves out a subject that the plan has already. */
void plan_family(sweep_plan *plan, const char *family, const size_list *sizes);
void plan_loops(sweep_plan *plan, const char *loops);
void plan_file(sweep_plan *plan, const users_maze *file);

/* That subject in the run that this one repeats; NULL if there is none. */
const size_record *earlier_size(const sweep_plan *plan, const workload *target);

void check_race_plan(const sweep_plan *plan);

typedef enum {
    PRESET_QUICK,
    PRESET_DEFAULT,
    PRESET_FULL,
    PRESET_COUNT
} preset_id;

extern const char *const preset_names[PRESET_COUNT];

bool has_usual_solvers(const arguments *typed);

/* presets.c: adds to the settings that were typed those of the earlier run, or else the preset's.
 */
void settle_sweep_options(run_request *request, preset_id chosen);

#endif
