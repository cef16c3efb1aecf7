/* The trial_runner of programs. */
#include "bench/measure/program/ending.h"
#include "bench/measure/program/program.h"
#include "bench/measure/program/words.h"
#include "bench/measure/worker/process.h"
#include "bench/support/scratch.h"
#include "bench/support/units.h"
#include "src/grid.h"
#include "bench/support/jobs.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define MEBIBYTE ((size_t)1 << 20)
#define LOST_SHARE 0.05 /* of its time: a run that waited longer for a processor is disturbed */

enum {
    /* Room for any answer in any layout, and for a trace of every step. */
    OUTPUT_BYTES = 1 * MEBIBYTE,
    OUTPUT_BYTES_PER_TILE = 64,
    ERROR_BYTES = 16 * MEBIBYTE,
    ERROR_BYTES_PER_TILE = 1024,

    /* The stack that would cure an overflow is the largest of these. */
    LARGER_STACK_BYTES = 256 * MEBIBYTE,
    LARGER_STACK_BYTES_PER_TILE = 1024,
    LARGER_STACK_FACTOR = 16,
    LARGER_STACK_TIMEOUTS = 4
};

/* One solve. */
typedef struct {
    const trial *plan;
    const mb_maze *maze;
    const char *input_path;
    shared_block block;
    launch *job; /* in the block */
    child_end worker;
} program_run;

/* It is written anew for each solve, whatever the last did to it. */
static bool create_input(program_run *run, mb_error *error) {
    const char *folder;
    if (!scratch_folder(&folder, error))
        return false;
    run->input_path = intern_format("%s/maze%zu.txt", folder, job_slot());
    FILE *stream = fopen(run->input_path, "we");
    if (!stream)
        return REFUSE(error, "cannot write a program's input in %s: %m", folder);
    write_input(stream, &run->plan->solver->program->protocol.input, run->maze);
    bool failed = ferror(stream);
    if (fclose(stream) != 0 || failed)
        return REFUSE(error, "cannot write a program's input in %s: %m", folder);
    return true;
}

static bool post_command(const program_run *run, launch_orders *orders, mb_error *error) {
    const program *which = run->plan->solver->program;
    size_t used = 0;
    for (size_t i = 0; i < which->words.count && used < sizeof orders->words; i++) {
        char *word = fill_in_path(which->words.items[i], run->input_path);
        used += 1 + snprintf(orders->words + used, sizeof orders->words - used, "%s", word);
        free(word);
    }
    orders->word_count = which->words.count;
    snprintf(orders->standard_input, sizeof orders->standard_input, "%s",
             which->takes_path ? "/dev/null" : run->input_path);
    return used < sizeof orders->words || REFUSE(error, "--program: a command may have at most %s",
                                                 show_bytes(MOST_COMMAND_BYTES));
}

static bool prepare(program_run *run, mb_error *error) {
    size_t tiles = tile_count(run->maze);
    size_t most_output = OUTPUT_BYTES + OUTPUT_BYTES_PER_TILE * tiles;
    if (!can_be_given(run->plan->solver, run->maze, error) || !create_input(run, error) ||
        !shared_create(sizeof(launch) + most_output + 1, &run->block, error))
        return false;
    run->job = run->block.bytes;
    run->job->orders.most_output_bytes = most_output;
    run->job->orders.most_error_bytes = ERROR_BYTES + ERROR_BYTES_PER_TILE * tiles;
    return post_command(run, &run->job->orders, error);
}

static void clean_up(program_run *run) {
    if (run->input_path)
        unlink(run->input_path);
    shared_free(&run->block);
}

static bool launch_under(program_run *run, solve_limits limits, ending *end, mb_error *error) {
    launch *job = run->job;
    job->orders.stack_bytes = limits.stack_bytes;
    job->orders.memory_bytes = limits.memory_bytes;
    job->orders.timeout_ns = limits.timeout_ns;
    job->outcome = (launch_outcome){.fate = LAUNCH_UNFINISHED};
    if (!run_job(run->plan->host, JOB_LAUNCH, &run->block, false, &run->worker, error))
        return false;
    *end = explain_ending(job, run->worker);
    return true;
}

static size_t most_stack_allowed(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    return limit.rlim_max;
}

static size_t larger_stack(size_t stack_bytes, const mb_maze *maze) {
    double wanted = fmax(LARGER_STACK_BYTES, (double)LARGER_STACK_FACTOR * (double)stack_bytes);
    wanted = fmax(wanted, (double)LARGER_STACK_BYTES_PER_TILE * (double)tile_count(maze));
    return (size_t)fmin(ceil(wanted / MEBIBYTE) * MEBIBYTE, (double)most_stack_allowed());
}

/* A wild pointer and an overflow die of the same signal, but more stack cures only one of them. */
static bool diagnose_segfault(program_run *run, ending *end, mb_error *error) {
    solve_limits limits = run->plan->limits;
    size_t stack_bytes = limits.stack_bytes ? limits.stack_bytes : user_stack_limit();
    if (stack_bytes == 0)
        return true; /* it had no limit */
    limits.stack_bytes = larger_stack(stack_bytes, run->maze);
    if (limits.stack_bytes <= stack_bytes) {
        end->why = intern_format("%s; ulimit -Hs allows no larger stack, which would tell an "
                                 "overflow from another fault",
                                 end->why);
        return true;
    }
    limits.timeout_ns *= LARGER_STACK_TIMEOUTS;
    if (limits.memory_bytes)
        limits.memory_bytes += limits.stack_bytes;
    ending retry;
    if (!launch_under(run, limits, &retry, error))
        return false;
    const char *larger = show_byte_option((double)limits.stack_bytes);
    if (retry.status == STATUS_OK) {
        end->status = STATUS_STACK_OVERFLOW;
        end->why = intern_format("it died of SIGSEGV; a stack of %s cures that", larger);
    } else if (retry.bare_segfault) {
        end->why = intern_format("%s; a stack of %s does not cure it, so it is a bad address or "
                                 "a recursion without end",
                                 end->why, larger);
    } else {
        end->why = intern_format("%s; on a stack of %s it ends as %s, so it may be an overflow",
                                 end->why, larger, status_name(retry.status));
    }
    return true;
}

static void take_figures(const program_run *run, reading *taken) {
    const launch_outcome *outcome = &run->job->outcome;
    taken->metrics.time_ns = outcome->wall_ns;
    taken->metrics.cold_ns = outcome->wall_ns;
    taken->metrics.cpu_ns = outcome->cpu_ns;
    taken->metrics.page_faults = outcome->page_faults;
    taken->metrics.peak_rss_bytes = outcome->peak_rss_bytes;
    /* Time that it chooses to spend asleep is its own, and so is time lost to its other threads. */
    double lost_ns = fmin(outcome->queued_ns, outcome->wall_ns - outcome->cpu_ns);
    taken->disturbed = run->worker.paused || lost_ns > LOST_SHARE * outcome->wall_ns;
}

/* The reading owns its moves. */
static void take_answer(const program_run *run, reading *taken, ending *end) {
    program_answer answer;
    mb_error fault;
    if (!read_answer(run->plan->solver->program->protocol.answer, output_of(run->job), run->maze,
                     &answer, &fault)) {
        *end = (ending){.status = STATUS_WRONG, .why = intern(fault.message)};
        return;
    }
    end->status = answer.found ? STATUS_OK : STATUS_NO_PATH;
    taken->solution.found = answer.found;
    taken->solution.path = (mb_path){.moves = answer.moves, .length = answer.length};
}

static const char *with_shell_advice(const program *which, ending end) {
    const char *word = word_for_a_shell(&which->words);
    if (!word || !is_fault(end.status))
        return end.why;
    return intern_format("%s (the command runs without a shell, so %s means nothing special; sh -c "
                         "gives it one)",
                         end.why, shell_word(word));
}

static bool judge(program_run *run, reading *taken, mb_error *error) {
    ending end;
    if (!launch_under(run, run->plan->limits, &end, error))
        return false;
    taken->paused = run->worker.paused;
    taken->last_words = last_lines(errors_of(run->job));
    if (end.status == STATUS_OK) {
        take_figures(run, taken);
        take_answer(run, taken, &end);
    } else if (end.bare_segfault && !diagnose_segfault(run, &end, error)) {
        return false;
    }
    taken->status = end.status;
    taken->why = with_shell_advice(run->plan->solver->program, end);
    return true;
}

bool run_program(const trial *plan, reading_list *readings, mb_error *error) {
    if (plan->limits.stack_bytes > most_stack_allowed())
        return REFUSE(error, "--stack %s: ulimit -Hs allows a program only %s",
                      show_byte_option((double)plan->limits.stack_bytes),
                      show_byte_option((double)most_stack_allowed()));
    size_t mazes = plan->maze_count - plan->filler_count; /* filler would warm nothing */
    for (size_t i = 0; i < mazes * (1 + plan->repeats); i++) {
        APPEND(readings, empty_reading(STATUS_SKIPPED, i % mazes, i / mazes));
        program_run run = {.plan = plan, .maze = &plan->mazes[i % mazes].maze};
        bool ok = prepare(&run, error) && judge(&run, last_reading(readings), error);
        clean_up(&run);
        if (!ok || !is_finished(last_reading(readings)->status))
            return ok;
    }
    return true;
}
