/* These tests check every "at most", "up to", "every", "no" and "always" in a sweep's report
 * against the rows of seeded random runs that contain failures. A text that has such a word but no
 * check also fails. */
#include "bench/report/sweep/parts.h"
#include "src/pcg32.h"
#include "tests/made_up_run.h"

#include <math.h>
#include <regex.h>

enum {
    RUN_COUNT = 150,
    MAZE_COUNT = 3,
    SAFE_SIDE = 100
};

static const char *solvers[] = {"stack", "recursive", "relax", "bfs", "mine"};
static const char *families[] = {"prim", CYCLIC, TURNED, "serpentine", "room"};

static pcg32 chance;

static double draw(uint32_t count) {
    return pcg32_below(&chance, count);
}

/* The first maze stands for the typical maze, and so is seldom the worst. */
static void add_random_cell(const char *maze, double side, const char *solver) {
    metrics *typical = add_ratio(maze, side, solver, solver == solvers[0] ? 1 : 0.9 + draw(8) / 10);
    sweep_row *summary = (sweep_row *)made_up_summary.rows + made_up_summary.count - 1;
    summary->status = STATUS_NO_PATH;
    for (int seed = 1; seed <= MAZE_COUNT; seed++) {
        sweep_row *run = add_maze(seed);
        run->status = same_text(maze, "room") && draw(20) > 0 ? STATUS_NO_PATH : STATUS_OK;
        if (draw(25) == 0)
            run->status = (run_status)draw(STATUS_OK);
        run->metrics.length =
            run->status == STATUS_OK ? 100 + (draw(12) == 0 ? draw(3000) : 0) : NAN;
        run->metrics.stack_bytes = 200 + draw(draw(10) == 0 ? 20000000 : 500000);
        if (run->status < summary->status)
            summary->status = run->status;
        if (seed == 1) {
            typical->length_ratio = run->metrics.length / 100;
            typical->stack_bytes = run->metrics.stack_bytes;
        }
    }
    if (!is_finished(summary->status))
        *typical = no_metrics();
}

static void make_random_run(void) {
    begin_run();
    for (size_t family = 0; family < COUNT_OF(families); family++)
        for (int side = 64; side <= 128 && (draw(2) == 0 || made_up_runs.count == 0); side *= 2)
            for (size_t solver = 0; solver < COUNT_OF(solvers); solver++)
                add_random_cell(families[family], side, solvers[solver]);
    save_run(intern_format(", \"recursive_safe_side\": %d", SAFE_SIDE));
}

/* Each of the checks below gets the text that its pattern captured. */

static const sweep_index *reported;

static void stack_at_most(const char *const *found) {
    double unit = *found[3] == 'M' ? 1 << 20 : *found[3] == 'K' ? 1 << 10 : 1;
    char digits[16] = "";
    for (const char *letter = found[2]; *letter; letter++)
        if (*letter != ',')
            digits[strlen(digits)] = *letter;
    double most = 0;
    FOR_ROWS (sweep_row, run, &made_up_runs)
        if (same_text(run->solver, found[1]) && is_finished(run->status))
            most = fmax(most, run->metrics.stack_bytes);
    assert_between(strtod(digits, NULL) * unit, most, most * 1.02);
}

/* A `size` of NULL means any maze. */
static void assert_longest_path(const char *solver, const workload_results *size,
                                const char *bound) {
    double most = 0;
    FOR_ROWS (sweep_row, run, &made_up_runs)
        if (same_text(run->solver, solver) &&
            (!size || size == find_size(reported, run->maze, run->rows, run->cols)))
            most = fmax(most, run->metrics.length / 100);
    assert_between(strtod(bound, NULL), most, most * 1.02);
}

static bool has_detour(const char *solver) {
    FOR_ROWS (sweep_row, run, &made_up_runs)
        if (same_text(run->solver, solver) && run->metrics.length > 100)
            return true;
    return false;
}

static bool is_solved_by_all_with_detours(const sweep_row *maze) {
    FOR_ROWS (sweep_row, run, &made_up_runs)
        if (SAME_WORKLOAD(run, maze) && same_text(run->seed, maze->seed) &&
            run->status != STATUS_OK && has_detour(run->solver))
            return false;
    return true;
}

/* A row gives a bound on the shared mazes, and then "the same" or a bound on all mazes. */
static void paths_up_to(const char *const *found) {
    double most = 0;
    FOR_ROWS (sweep_row, run, &made_up_runs)
        if (same_text(run->solver, found[1]) && is_solved_by_all_with_detours(run))
            most = fmax(most, run->metrics.length / 100);
    const char *shared = starts_with(found[2], "up to ") ? found[2] + strlen("up to ") : "0";
    assert_between(strtod(shared, NULL), most, most * 1.02);
    bool is_same = same_text(found[3], "the same");
    assert_longest_path(found[1], NULL, is_same ? shared : found[3] + strlen("up to "));
}

static void headline_paths_up_to(const char *const *found) {
    assert_longest_path(found[2], reported->cases.items[reported->cases.count > 1], found[1]);
}

static void every_path_is_shortest(const char *const *found) {
    FOR_ROWS (sweep_row, run, &made_up_runs)
        if (strstr(found[1], run->solver)) {
            assert_false(run->metrics.length > 100);
            assert_true(run->status != STATUS_WRONG && run->status != STATUS_UNVERIFIED);
        }
}

static void no_path_on(const char *const *found) {
    FOR_ROWS (sweep_row, run, &made_up_runs)
        if (strstr(found[1], place_of(find_size(reported, run->maze, run->rows, run->cols))))
            assert_int_not_equal(run->status, STATUS_OK);
}

static void no_path_in_table(const char *const *found) {
    const workload_results *size = reported->cases.items[strtol(found[1], NULL, 10)];
    FOR_ROWS (sweep_row, run, &made_up_runs)
        if (same_text(run->maze, size->maze->name) && run->rows == size->rows &&
            same_text(run->solver, found[2]))
            assert_int_equal(run->status, STATUS_NO_PATH);
}

static void no_clear_difference(const char *const *found) {
    (void)found;
    size_t unclear = 0;
    FOR_ROWS (sweep_row, row, &made_up_summary)
        unclear += row->solver != intern(solvers[0]) && row->metrics.ratio_low <= 1 &&
                   row->metrics.ratio_high >= 1;
    assert_true(unclear > 0);
}

static void safe_up_to(const char *const *found) {
    assert_int_equal(strtol(found[1], NULL, 10), SAFE_SIDE);
    FOR_ROWS (sweep_row, run, &made_up_runs)
        if (same_text(run->solver, "recursive") && run->rows <= (double)SAFE_SIDE)
            assert_true(run->metrics.stack_bytes <= USUAL_STACK_BYTES);
}

static struct {
    const char *pattern;
    void (*check)(const char *const *found);
    regex_t compiled;
    size_t uses;
} claims[] = {
    {.pattern = "^solver: ([a-z]+); at most: ([0-9.,]+) ([KMB])", .check = stack_at_most},
    {.pattern = "^solver: ([a-z]+); on the [^:]*: ([^;]*); its longest detour anywhere: ([^,]*),",
     .check = paths_up_to},
    {.pattern = "up to ([0-9.]+)\xC3\x97 with ([a-z]+)", .check = headline_paths_up_to},
    {.pattern = "^Every path from (.*) was a shortest one", .check = every_path_is_shortest},
    {.pattern = "^There is no path on (.*), so", .check = no_path_on},
    {.pattern = "^case ([0-9]); maze: [^;]*; solver: ([a-z]+);.*; path: no path",
     .check = no_path_in_table},
    {.pattern = "no clear difference", .check = no_clear_difference},
    {.pattern = "on any maze up to side ([0-9]+)", .check = safe_up_to}};

static regex_t bounding_word;

/* Checks one claim and returns the text without that claim, or NULL if the text holds no claim. */
static const char *check_a_claim(const char *text) {
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        regmatch_t parts[4];
        if (regexec(&claims[i].compiled, text, COUNT_OF(parts), parts, 0) != 0)
            continue;
        const char *found[COUNT_OF(parts)] = {0};
        for (size_t k = 0; k < COUNT_OF(parts) && parts[k].rm_so >= 0; k++)
            found[k] =
                intern_format("%.*s", parts[k].rm_eo - parts[k].rm_so, text + parts[k].rm_so);
        claims[i].check(found);
        claims[i].uses++;
        return intern_format("%.*s%s", parts[0].rm_so, text, text + parts[0].rm_eo);
    }
    return NULL;
}

static void check_text(const char *text) {
    while (text && regexec(&bounding_word, text, 0, NULL, 0) == 0) {
        const char *rest = check_a_claim(text);
        if (!rest)
            fail_msg("nothing checks this: %s", text);
        text = rest;
    }
}

static void check_texts(const strings *texts) {
    FOR_EACH (text, texts)
        check_text(*text);
}

/* A row is read as "heading: field; ...", and in the answer after the number of its maze. */
static void check_text_table(const text_table *listing, bool is_answer) {
    check_text(listing->title);
    size_t columns = strlen(listing->alignment);
    int maze = -1;
    for (size_t row = 1; row < text_table_row_count(listing); row++) {
        const char *const *fields = listing->fields.items + row * columns;
        text_buffer text = {0};
        maze += strstr(fields[0], ", side ") != NULL;
        if (is_answer)
            text_add(&text, "case %d; ", maze);
        for (size_t column = 0; column < columns; column++)
            text_add(&text, "%s: %s; ", listing->fields.items[column], fields[column]);
        check_text(text_finish(&text));
    }
}

static void check_section(const section *part, bool is_answer) {
    check_texts(&part->sentences);
    FOR_EACH (listing, &part->text_tables)
        check_text_table(*listing, is_answer);
    FOR_EACH (figure, &part->charts) {
        check_text((*figure)->heading);
        check_texts(&(*figure)->background); /* its notes define terms, and hold no findings */
    }
}

static void check_report(void) {
    report_content said = {0};
    run_record *run = load_record("run", NULL);
    reported = &run->sweep;

    add_sweep_content(run, &said);
    check_section(&said.answer, true);
    check_section(&said.full, false);
    FOR_EACH (part, &said.sections) {
        check_section(*part, false);
        assert_true((*part)->sentences.count <= 3 || same_text((*part)->question, "Why?"));
    }
    check_texts(&said.warnings);
    check_texts(&said.caveats);
}

TEST(each_bound_holds_for_each_row) {
    const char *words = "\\<(at most|up to|every|no|always|never)\\>";
    assert_int_equal(regcomp(&bounding_word, words, REG_EXTENDED | REG_ICASE | REG_NOSUB), 0);
    for (size_t i = 0; i < COUNT_OF(claims); i++)
        assert_int_equal(regcomp(&claims[i].compiled, claims[i].pattern, REG_EXTENDED), 0);
    for (uint64_t seed = 1; seed <= RUN_COUNT; seed++) {
        chance = pcg32_seeded(seed, 0);
        make_random_run();
        check_report();
    }
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        if (claims[i].uses == 0)
            fail_msg("no run gave: %s", claims[i].pattern);
        regfree(&claims[i].compiled);
    }
    regfree(&bounding_word);
}

int main(void) {
    const struct CMUnitTest tests[] = {SHELL_TEST(each_bound_holds_for_each_row)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    begin_run(); /* frees the last run */
    return failures;
}
