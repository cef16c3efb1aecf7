#include "bench/runs/stress/stress.h"

#include "bench/measure/limit/allowance.h"
#include "bench/measure/limit/limit.h"
#include "bench/measure/worker/process.h"
#include "bench/results/safety.h"
#include "bench/runs/stress/edges.h"
#include "bench/runs/stress/ladder.h"

/* For the progress bar: what a byte of a limit costs, in solves of one tile. */
#define PROBE_WORK_PER_BYTE 0.3
#define EDGE_WORK_PER_BYTE 2.5


static const build_id builds[] = {BUILD_DEFAULT, BUILD_O0, BUILD_OS, BUILD_O3};

static bool record_conditions(stress_run *job) {
 run_facts *facts = &job->results->environment.facts;
    facts->user_stack_bytes = (double)user_stack_limit();
    if (job->plan->required_side)
        facts->required_side = (double)job->plan->required_side;
    if (job->plan->in_calls)
        return true;
    allowance measured;
    if (!measure_allowance(&measured, job->error))
        return false;
    job->allowance_bytes = measured.bytes;
    facts->program_starts = PROGRAM_STARTS;
    facts->least_start_bytes = measured.least_start_bytes;
    facts->most_start_bytes = measured.most_start_bytes;
    facts->printing_bytes = measured.printing_bytes;
    return true;
}

static bool probe_limits(stress_run *job, candidate *entrant) {
    progress_announce(&job->bar, intern_format("limits of %s, build %s", entrant->solver->label,
                                               build_name(entrant->build)));
    limit_row row = {.status = STATUS_OK};
    entrant->never_overflowed = true;
    for (size_t i = 0; i < job->plan->limit_count; i++) {
        double limit = job->plan->limits[i];
        if (row.status == STATUS_TIMEOUT) /* a larger stack would need longer probes still */
            row.stack_limit_bytes = limit;
        else if (!find_limit(entrant, limit, &row, job->error))
            return false;
        entrant->never_overflowed &= isnan(row.max_depth);
        table_add(run_table(job->results, &limits_format), &row);
        progress_advance(&job->bar, PROBE_WORK_PER_BYTE * limit);
    }
    return run_save(job->results, &limits_format, job->error);
}

/* Leaves in `entrant` the build that is to solve the mazes. */
static bool probe_solver(stress_run *job, const bench_solver *solver, candidate *entrant) {
    if (!may_recurse(solver)) {
        *entrant =
            (candidate){.solver = solver, .unit = job->plan->in_calls ? UNIT_NO_CALLS : UNIT_BYTES};
        return true;
    }
    if (job->plan->in_calls)
        return size_up_for_calls(solver, entrant, job->error) && probe_limits(job, entrant);
    for (size_t i = 0; i < COUNT_OF(builds); i++) {
        candidate built;
        if (!has_build(solver, builds[i]))
            continue;
        if (!size_up(solver, builds[i], &built, job->error) || !probe_limits(job, &built))
            return false;
        if (builds[i] == BUILD_DEFAULT)
            *entrant = built;
    }
    return true;
}

static bool try_file(stress_run *job, const stress_file *file) {
    progress_announce(&job->bar, file->label);
    record_maze_file(&job->results->environment, file->label, &file->known.maze);
    for (size_t solver = 0; solver < job->plan->solvers.count; solver++) {
        overflow_tally counts = full_tally(job, solver);
        counts.limit_count = job->plan->limit_count; /* every solver gets a margin to each */
        if (!tally_file(job, file, &counts))
            return false;
        add_tally(job, &counts, &files_format);
    }
    return run_save(job->results, &files_format, job->error);
}

static bool search_edges(stress_run *job, const candidate *entrant) {
    progress_announce(&job->bar, intern_format("edges of %s", entrant->solver->label));
    for (size_t i = 0; i < job->plan->limit_count; i++) {
        if (!find_edges(job, entrant, job->plan->limits[i]))
            return false;
        if (may_recurse(entrant->solver))
            progress_advance(&job->bar, EDGE_WORK_PER_BYTE * job->plan->limits[i]);
    }
    return true;
}

static bool save_verdicts(stress_run *job) {
    const stress_plan *plan = job->plan;
    evidence seen = gather_evidence(job->results);
    for (size_t solver = 0; solver < plan->solvers.count; solver++) {
        for (size_t i = 0; i < plan->limit_count; i++) {
            safety_row row = {.solver = plan->solvers.items[solver].label,
                              .stack_limit_bytes = plan->in_calls ? 0 : plan->limits[i],
                              .depth_limit = plan->in_calls ? plan->limits[i] : NAN,
                              .allowance_bytes = allowance_for(job, &plan->solvers.items[solver])};
            judge_safety(table_in(job->results, &limits_format), &seen, &row);
            table_add(run_table(job->results, &safety_format), &row);
        }
    }
    evidence_free(&seen);
    return run_save(job->results, &safety_format, job->error);
}

static double total_work(const stress_plan *plan) {
    double work_per_byte = 0;
    for (size_t s = 0; s < plan->solvers.count; s++) {
        const bench_solver *solver = &plan->solvers.items[s];
        if (!may_recurse(solver))
            continue;
        work_per_byte += EDGE_WORK_PER_BYTE;
        for (size_t i = 0; i < COUNT_OF(builds); i++)
            work_per_byte += has_build(solver, builds[i]) ? PROBE_WORK_PER_BYTE : 0;
    }
    double work = 0;
    for (size_t i = 0; i < plan->limit_count; i++)
        work += work_per_byte * plan->limits[i];
    for (size_t i = 0; i < plan->families.count; i++)
        work += ladder_work(plan, plan->families.items[i]);
    return work;
}

bool run_stress(const void *untyped_plan, run_record *results, mb_error *error) {
    const stress_plan *plan = untyped_plan;
    stress_run job = {.plan = plan,
                      .results = results,
                      .allowance_bytes = NAN,
                      .bar = progress_start(total_work(plan)),
                      .error = error};
    bool ok = run_save(results, &limits_format, error) &&
              run_save(results, &overflow_format, error) && record_conditions(&job);
    for (size_t i = 0; ok && i < plan->solvers.count; i++)
        ok = probe_solver(&job, &plan->solvers.items[i], &job.entrants[i]);
    for (size_t i = 0; ok && i < plan->file_count; i++)
        ok = try_file(&job, &plan->files[i]);
    for (size_t i = 0; ok && i < plan->families.count; i++)
        ok = climb_ladder(&job, plan->families.items[i]);
    for (size_t i = 0; ok && i < plan->solvers.count; i++)
        ok = search_edges(&job, &job.entrants[i]);
    progress_clear(&job.bar);
    return ok && save_verdicts(&job);
}

