/* This file runs the trials of programs. For each solve it writes the maze to a file, launches the
 * program, and reads the answer or diagnoses the failure. */
#include "bench/measure/program/launch.h"
#include "bench/measure/program/program.h"
#include "bench/measure/worker/process.h"
#include "bench/support/jobs.h"
#include "bench/support/safe_file.h"
#include "bench/support/shortage.h"
#include "bench/support/tool.h"
#include "bench/support/units.h"
#include "src/grid.h"

#include <math.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    /* These leave room for any answer in any layout, and for a trace of every step. */
    OUTPUT_BYTES = 1 * MEBIBYTE,
    OUTPUT_BYTES_PER_TILE = 64,
    ADDRESSES_PER_OUTPUT_BYTE = 16,
    ERROR_BYTES = 16 * MEBIBYTE,
    ERROR_BYTES_PER_TILE = 1024,

    /* To see whether more stack cures a crash, the largest of these sizes is tried. */
    LARGER_STACK_BYTES = 256 * MEBIBYTE,
    LARGER_STACK_BYTES_PER_TILE = 1024,
    LARGER_STACK_FACTOR = 16,
    LARGER_STACK_TIMEOUTS = 4,
    /* The start of a stack moves by less than this between runs. A stack that is smaller by this
     * much therefore overflows again, even if the first overflow was narrow. */
    STACK_JITTER_BYTES = 12 << 10,

    FILTER_TIMEOUTS = 6
};

/* This holds the state of one solve. */
typedef struct {
    const trial *plan;
    const mb_maze *maze;
    int64_t shortest; /* as in a known_maze */
    const char *maze_path, *filtered_path;
    shared_block block;
    launch *task; /* in the block */
    child_end worker;
    reading taken;
} program_run;

/* Writes `text`, or the maze if `text` is NULL, to a file and returns the path. The file is written
 * again for each solve, because the previous solve may have changed it. */
static const char *write_file(const program_run *run, const char *name, const span *text) {
    const char *path = intern_format("%s/%s%zu.txt", scratch_folder(), name, job_slot());
    FILE *stream = fopen(path, "we");
    if (stream && text)
        fwrite(text->begin, 1, span_size(*text), stream);
    else if (stream)
        write_input(stream, run->plan->solver->input, run->maze);
    if (!close_written(stream))
        THROW("cannot write %s: %m", path);
    return path;
}

/* Returns how much output a program may print. The buffer is mapped before the run, so under ulimit
 * -v it must leave room for everything else. */
static size_t room_for_output(size_t tiles) {
    struct rlimit addresses;
    getrlimit(RLIMIT_AS, &addresses);
    size_t wanted = OUTPUT_BYTES + OUTPUT_BYTES_PER_TILE * tiles;
    size_t most = addresses.rlim_cur / ADDRESSES_PER_OUTPUT_BYTE;
    return wanted < most ? wanted : most;
}

static void prepare_launch(program_run *run, const strings *words) {
    size_t tiles = tile_count(run->maze);
    const char *input = run->filtered_path ? run->filtered_path : run->maze_path;
    shared_free(&run->block);
    run->block = create_launch(words, input, room_for_output(tiles));
    run->task = run->block.bytes;
    run->task->orders.most_error_bytes = ERROR_BYTES + ERROR_BYTES_PER_TILE * tiles;
}

static void clean_up(program_run *run) {
    if (run->maze_path)
        unlink(run->maze_path);
    if (run->filtered_path)
        unlink(run->filtered_path);
    shared_free(&run->block);
}

static ending launch_under(program_run *run, solve_limits limits) {
    run->worker = run_launch(&run->block, limits);
    return explain_ending(run->task, run->worker);
}

static size_t larger_stack(size_t stack_bytes, const mb_maze *maze) {
    double wanted = fmax(LARGER_STACK_BYTES, (double)LARGER_STACK_FACTOR * (double)stack_bytes);
    wanted = fmax(wanted, (double)LARGER_STACK_BYTES_PER_TILE * (double)tile_count(maze));
    return (size_t)fmin(ceil(wanted / MEBIBYTE) * MEBIBYTE, (double)most_stack_allowed());
}

static segfault_place launch_traced(program_run *run, solve_limits limits) {
    limits.timeout_ns *= LARGER_STACK_TIMEOUTS;
    run->task->orders.is_traced = true;
    run_launch(&run->block, limits);
    run->task->orders.is_traced = false;
    return run->task->outcome.segfault;
}

/* bash says nothing when a command dies within a pipeline. A verified answer would reveal that
 * death. Where only finishing counts, a program that started other processes is therefore run again
 * under a tracer. */
static void look_for_hidden_death(program_run *run, solve_limits limits, ending *end) {
    bool may_hide_one = is_finished(end->status) && run->plan->solver->info.unverified &&
                        run->task->outcome.had_children;
    if (!may_hide_one || run->plan->pass == PASS_TIMED)
        return;
    segfault_place place = launch_traced(run, limits);
    if (place == SEGFAULT_UNTRACED)
        end->may_hide_death = true;
    else if (place != SEGFAULT_UNSEEN)
        *end = (ending){.status = STATUS_CRASHED,
                        .why = "a process that it started died of SIGSEGV",
                        .bare_segfault = true};
}

/* Finds where a SIGSEGV struck, when a larger stack did not cure it or is not allowed. `tried` is a
 * phrase that says which of the two happened. */
static void locate_segfault(program_run *run, const char *tried, bool recurs_on_larger_stack,
                            ending *end) {
    solve_limits limits = run->plan->limits;
    size_t stack_bytes = limits.stack_bytes ? limits.stack_bytes : user_stack_limit();
    if (stack_bytes > 2 * (size_t)STACK_JITTER_BYTES && stack_bytes != UNLIMITED_STACK)
        limits.stack_bytes = stack_bytes - STACK_JITTER_BYTES;
    switch (launch_traced(run, limits)) {
    case SEGFAULT_THREAD_STACK:
        end->status = STATUS_STACK_OVERFLOW;
        end->why =
            "it died of SIGSEGV at the end of a thread's own stack, whose size the program sets";
        break;
    case SEGFAULT_MAIN_STACK:
        end->status = STATUS_STACK_OVERFLOW;
        end->outgrew_stack = !recurs_on_larger_stack;
        end->why =
            intern_format("it died of SIGSEGV at the end of its stack; %s%s", tried,
                          recurs_on_larger_stack ? ", so it may be a recursion without end" : "");
        break;
    case SEGFAULT_ELSEWHERE:
        end->why = intern_format("%s; %s, and it is a bad address", end->why, tried);
        break;
    case SEGFAULT_UNSEEN:
    case SEGFAULT_UNTRACED:
        end->why = intern_format("%s; %s, so it may be a bad address, a recursion without end, or "
                                 "the overflow of a thread's own stack",
                                 end->why, tried);
        break;
    }
}

/* A wild pointer and an overflow raise the same signal, but a larger stack cures only the
 * overflow. */
static void diagnose_segfault(program_run *run, ending *end) {
    solve_limits limits = run->plan->limits;
    size_t stack_bytes = limits.stack_bytes ? limits.stack_bytes : user_stack_limit();
    if (stack_bytes == 0 || stack_bytes == UNLIMITED_STACK) {
        locate_segfault(run, "its stack had no limit", true, end);
        return;
    }
    limits.stack_bytes = larger_stack(stack_bytes, run->maze);
    if (limits.stack_bytes <= stack_bytes) {
        locate_segfault(run, "ulimit -Hs allows no larger one (ulimit -Ss leaves that alone)",
                        false, end);
        return;
    }
    limits.timeout_ns *= LARGER_STACK_TIMEOUTS;
    if (limits.memory_bytes)
        limits.memory_bytes += limits.stack_bytes;
    ending retry = launch_under(run, limits);
    look_for_hidden_death(run, limits, &retry);
    const char *larger =
        intern_format("a stack of %s", show_byte_option((double)limits.stack_bytes));
    if (retry.status == STATUS_OK) {
        end->status = STATUS_STACK_OVERFLOW;
        end->outgrew_stack = true;
        end->why = intern_format("it died of SIGSEGV; %s cures that", larger);
        return;
    }
    const char *tried = retry.bare_segfault ? intern_format("%s does not cure it", larger)
                                            : intern_format("on %s it ends as %s", larger,
                                                            status_name(retry.status));
    bool is_below_hard_limit = limits.stack_bytes < most_stack_allowed();
    locate_segfault(run, tried, retry.bare_segfault && is_below_hard_limit, end);
}

static void take_metrics(const program_run *run, reading *taken) {
    const launch_outcome *outcome = &run->task->outcome;
    taken->metrics.time_ns = outcome->wall_ns;
    taken->metrics.cold_ns = outcome->wall_ns;
    taken->metrics.cpu_ns = outcome->cpu_ns;
    taken->metrics.page_faults = outcome->page_faults;
    taken->metrics.peak_rss_bytes = outcome->peak_rss_bytes;
    /* Time that the program sleeps, or loses to its own other threads, is not a disturbance. */
    double lost_ns = fmin(outcome->queued_ns, outcome->wall_ns - outcome->cpu_ns);
    taken->disturbed = run->worker.paused || lost_ns > LOST_SHARE * outcome->wall_ns;
}

static bool has_no_path(const program_run *run) {
    bool is_known = run->shortest != SHORTEST_UNCHECKED;
    return (is_known ? run->shortest : with_shortest(*run->maze).shortest) == MB_UNREACHABLE;
}

/* Returns whether the program rightly said that there is no path, but on standard error, which is
 * not searched after an exit code of 0. */
static bool says_no_path_on_errors(const program_run *run, const output_form *form) {
    return form->no_path && run->task->outcome.code == 0 && run->task->outcome.error_size > 0 &&
           has_no_path(run) && find_last_match(form->no_path, errors_of(run->task), NULL);
}

/* Reads the program's answer into `taken`, which then owns the moves. */
static ending take_answer(const program_run *run, reading *taken) {
    const output_form *form = &run->plan->solver->program->protocol.output;
    span output = output_of(run->task);
    /* A wrapper such as `2>&1 | cat` puts a crash report here, and hides the exit code. */
    if ((form->match || form->no_path) && reports_crash(output))
        return (ending){.status = STATUS_CRASHED,
                        .why = intern_format("it printed a crash report: %s", error_line(output))};
    const char *fault = read_answer(form, output, run->maze, &taken->solution);
    if ((fault || taken->solution.found) && says_no_path_on_errors(run, form)) {
        mb_solution_free(&taken->solution);
        fault = intern_format("%s; --no-path would match its standard error, but that is searched "
                              "only after an exit code other than 0",
                              fault ? fault : "its output means that there is a path");
    }
    if (fault)
        return (ending){.status = STATUS_WRONG, .why = fault};
    return (ending){.status = taken->solution.found ? STATUS_OK : STATUS_NO_PATH};
}

static const char *with_advice(const char *option, const strings *words, const program_run *run,
                               ending end) {
    if (!is_fault(end.status))
        return end.why;
    bool has_started = run->task->outcome.fate != LAUNCH_FAILED;
    const char *advice = advice_for_command(option, words, has_started);
    return advice ? intern_format("%s (%s)", end.why, advice) : end.why;
}

/* Runs --input-filter on the maze. The maze's own file is kept, because the filter may have printed
 * that file's name. */
static void filter_input(program_run *run, const strings *filter, reading *taken) {
    solve_limits limits = {.timeout_ns =
                               FILTER_TIMEOUTS *
                               usual_timeout_ns(&run->plan->solver->info, size_of(run->maze))};
    prepare_launch(run, filter);
    ending end = launch_under(run, limits);
    if (end.status == STATUS_TIMEOUT && run->worker.paused)
        end = launch_under(run, limits);
    if (end.only_exit_code)
        end.why = describe_exit_code(run->task);
    if (end.status != STATUS_OK) {
        rule_out_lack_of_files("--input-filter");
        rule_out_lack_of_processes("--input-filter");
        THROW("--input-filter failed on a maze of %ux%u: %s", run->maze->rows, run->maze->cols,
              end.why ? with_advice("input-filter", filter, run, end) : status_name(end.status));
    }
    span filtered = output_of(run->task);
    if (run->plan->keeps_answers)
        taken->filtered_input = first_lines(filtered);
    run->filtered_path = write_file(run, "input", &filtered);
}

static void prepare(program_run *run, reading *taken) {
    const program *which = run->plan->solver->program;
    const char *objection = why_maze_is_refused(run->plan->solver, run->maze);
    if (objection)
        THROW("%s", objection);
    run->maze_path = write_file(run, "maze", NULL);
    if (which->protocol.filter.count > 0)
        filter_input(run, &which->protocol.filter, taken);
    prepare_launch(run, &which->words);
}

/* Some programs exit with a code of their own after they answer. Others stop through their runtime,
 * as sys.exit("no path") does, which writes to standard error. */
static void excuse_exit_code(const program_run *run, ending *end) {
    const output_form *form = &run->plan->solver->program->protocol.output;
    if (find_last_match(form->match, output_of(run->task), NULL) ||
        find_last_match(form->no_path, output_of(run->task), NULL))
        *end = (ending){.status = STATUS_OK};
    else if (find_last_match(form->no_path, errors_of(run->task), NULL))
        *end = (ending){.status = STATUS_NO_PATH};
}

/* If the maze has no path, the program's error message may be its way of saying so. */
static void suggest_no_path(const program_run *run, ending *end) {
    const output_form *form = &run->plan->solver->program->protocol.output;
    if (form->no_path || is_flood_fill(form->answer))
        return;
    if (*error_line(errors_of(run->task)) && has_no_path(run))
        end->why = intern_format("%s; if that means no path, give --no-path, which is then matched "
                                 "against standard error too",
                                 end->why);
}

static void run_and_read_answer(program_run *run, reading *taken) {
    ending end = launch_under(run, run->plan->limits);
    taken->paused = run->worker.paused;
    if (run->plan->keeps_answers) {
        taken->last_error_lines = last_lines(errors_of(run->task));
        taken->last_output = last_lines(output_of(run->task));
    }
    if (end.only_exit_code)
        excuse_exit_code(run, &end);
    if (end.only_exit_code) {
        end.why = describe_exit_code(run->task);
        suggest_no_path(run, &end);
    }
    if (is_finished(end.status))
        take_metrics(run, taken);
    if (is_finished(end.status) && run->plan->keeps_output)
        taken->output = check_alloc(strndup(run->task->output, run->task->outcome.output_size));
    if (end.status == STATUS_OK)
        end = take_answer(run, taken);
    look_for_hidden_death(run, run->plan->limits, &end);
    if (end.bare_segfault)
        diagnose_segfault(run, &end);
    taken->status = end.status;
    taken->outgrew_stack = end.outgrew_stack;
    taken->may_hide_death = end.may_hide_death;
    taken->why = with_advice("program", &run->plan->solver->program->words, run, end);
}

static void solve_maze(void *context) {
    program_run *run = context;
    prepare(run, &run->taken);
    run_and_read_answer(run, &run->taken);
}

reading_list run_program(const trial *plan) {
    if (plan->limits.stack_bytes > most_stack_allowed())
        THROW("--stack %s: ulimit -Hs allows a program only %s",
              plan->limits.stack_bytes == UNLIMITED_STACK
                  ? "unlimited"
                  : show_byte_option((double)plan->limits.stack_bytes),
              show_byte_option((double)most_stack_allowed()));
    size_t mazes =
        plan->maze_count - plan->warm_up_count; /* warm-up mazes cannot warm a new process */
    reading_list readings = {0};
    for (size_t i = 0; i < mazes * (1 + plan->repeats); i++) {
        const known_maze *known = &plan->mazes[i % mazes];
        program_run run = {.plan = plan,
                           .maze = &known->maze,
                           .shortest = known->shortest,
                           .taken = empty_reading(STATUS_SKIPPED, i % mazes, i / mazes)};
        bool has_run = try_call(solve_maze, &run);
        clean_up(&run);
        APPEND(&readings, run.taken);
        if (!has_run) {
            readings_free(&readings);
            rethrow();
        }
        if (!is_finished(run.taken.status))
            break;
    }
    return readings;
}
