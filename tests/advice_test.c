/* Each piece of advice about a maze file is taken from the message, followed, and must then give
 * the right length with no further warning. */
#include "src/pcg32.h"
#include "tests/shell.h"

#include <stdio.h>

typedef struct {
    const char *make;    /* a command that writes the file `given` */
    const char *options; /* with which it is first solved */
    const char *lead;    /* the words that come before the advice */
    int length;
    const char *more; /* what the advice leaves to the user */
} advice;

#define TEXT(lines) "printf '" lines "' >given"
#define TYPED(name) "cp \"$FIXTURES/typed/" name "\" given"
#define SAMPLE_AS(how) "convert \"$FIXTURES/png/one_bit.png\" " how

static const char *or_nothing(const char *text) {
    return text ? text : "";
}

static const char *text_after(const char *text, const char *lead) {
    const char *found = strcasestr(text, lead);
    if (!found)
        fail_msg("'%s' is missing from: %s", lead, text);
    return found + strlen(lead);
}

/* The first line says how the file was read, or why it was not. */
static const char *after_first_line(const char *text) {
    return text_after(text, "\n");
}

static const char *advice_for(const advice *each) {
    expect(0, "rm -f given maze.*; %s", each->make);
    const char *said = expect(0, "mazebench solve given %s || true", or_nothing(each->options)).err;
    return text_after(said, each->lead);
}

static void assert_solved(const char *file, const char *options, int length) {
    printed solved = expect(0, "mazebench solve %s %s", file, options);
    assert_contains(solved.out, intern_format("a path of length %d,", length));
    assert_string_equal(after_first_line(solved.err), "");
}

static void pass_options(const advice *each) {
    const char *options = text_after(advice_for(each), "pass "), *end = options;
    while (*end && !(strchr(".,", end[0]) && (end[1] == ' ' || end[1] == '\n')))
        end++;
    assert_solved("given",
                  intern_format("%s %.*s %s", or_nothing(each->options), (int)(end - options),
                                options, or_nothing(each->more)),
                  each->length);
}

static void run_command(const advice *each) {
    const char *command = text_after(advice_for(each), "run: "),
               *after = text_after(command, "FILE");
    expect(0, "%.*sgiven%.*s", (int)(after - strlen("FILE") - command), command,
           (int)strcspn(after, "\n"), after);
    assert_solved("maze.*",
                  intern_format("%s %s", or_nothing(each->options), or_nothing(each->more)),
                  each->length);
}

/* A converter is another project's program, which the machine may lack. */
static void require(const char *probe) {
    if (strcmp(expect(0, "%s >/dev/null 2>&1 && echo yes || true", probe).out, "yes\n") != 0)
        skip_because(intern_format("`%s` fails on this machine", probe));
}

/* All the lines that follow a refusal, of which the first must give the length. */
typedef struct {
    const char *make, *options, *lines;
    int length;
} refusal;

static const char *first_try(const char *said) {
    const char *options = text_after(said, "\ntry: ");
    return intern_format("%.*s", (int)strcspn(options, "\n"), options);
}

static void assert_refusals(const refusal *cases, size_t count) {
    for (const refusal *each = cases; each < cases + count; each++) {
        const char *said =
            expect(2, "rm -f given; %s; mazebench solve given %s", each->make, each->options).err;
        assert_string_equal(after_first_line(said), each->lines);
        if (*each->lines)
            assert_solved("given", first_try(said), each->length);
    }
}

TEST(a_rare_symbol_is_an_end_and_a_frequent_one_fills_the_missing_role) {
    const refusal cases[] = {
        {TYPED("two-three.txt"), "", "try: --start 2 --goal 3\ntry: --start 3 --goal 2\n", 6},
        {TYPED("x-to-y.txt"), "", "try: --start X --goal Y\ntry: --start Y --goal X\n", 6},
        {TYPED("mouse-exit.txt"), "", "try: --start m --goal e\n", 6},
        {TYPED("other-floor.txt"), "", "try: --wall '#' --start S --goal E\n", 6},
        {TEXT("SW.\\n.W.\\n..G\\n"), "", "try: --wall W --start S --goal G\n", 4},
        {TEXT("0,-1,0\\n0,-1,0\\n0,0,0\\n"), "", "try: --wall -1 --start 0,0 --goal 2,2\n", 4},
        {TEXT("SFFF\\nFHFH\\nFFFH\\nHFFG\\n"), "", "try: --wall H --start S --goal G\n", 6},
        {TEXT("00000\\n0S1T0\\n01010\\n00000\\n"), "", "try: --wall 0 --start S --goal T\n", 2},
        {TEXT("#####\\n#S.\\047#\\n#.#.#\\n#####\\n"), "", "try: --start S --goal ''\\'''\n", 2},
        {TEXT("#####\\n#..$#\\n#.#.#\\n#####\\n"), "--start 1,2", "try: --start 1,2 --goal '$'\n",
         1},
        {TEXT("S,1,exit\\n0,1,0\\n0,0,0\\n"), "", "try: --wall 1 --start S --goal 0,2\n", 6},
        {TEXT("S.G\\n.#.\\n..S\\n"), "", "try: --start 0,0 --goal G\ntry: --start 2,2 --goal G\n",
         2},
        {TYPED("green-start-red-goal.png"), "",
         "try: --threshold 1 --start 1,1 --goal 3,1\ntry: --threshold 1 --start 3,1 --goal 1,1\n",
         6}};
    assert_refusals(cases, COUNT_OF(cases));
}

TEST(unmarked_ends_are_the_opening_or_the_corners) {
    const refusal cases[] = {
        {TYPED("corners-mostly-zero.txt"), "", "try: --start 0,0 --goal 2,3\n", 5},
        {TYPED("corners-two-openings.txt"), "",
         "try: --wall 0 --start 0,0 --goal 5,6\ntry: --wall 0\n", 11},
        {TEXT("#####\\n#...#\\n#.#.#\\n#...#\\n#####\\n"), "", "try: --start 1,1 --goal 3,3\n", 4},
        {TEXT("#####\\n#F..#\\n###.#\\n....#\\n#####\\n"), "", "try: --start 3,0 --goal F\n", 7}};
    assert_refusals(cases, COUNT_OF(cases));
}

TEST(other_settings_are_tried_too) {
    const refusal cases[] = {
        {TEXT("0 0 0\\n1 1 0\\n0 1 0\\n"), "--start 1,0 --goal 2,1",
         "try: --wall 0 --start 1,0 --goal 2,1\n", 2},
        {TEXT("2\\n3\\nS..\\n#.G\\n"), "", "try: --skip-lines 2 --start S --goal G\n", 3},
        {TEXT("a,b,c\\nS,1,1\\n0,0,G\\n1,1,1\\n"), "", "try: --skip-lines 1 --start S --goal G\n",
         3},
        {TEXT("Maze [10 x 10]\\nS..\\n#.G\\n"), "", "try: --skip-lines 1 --start S --goal G\n", 3},
        {TEXT("+-+-+\\n|S|G|\\n+ + +\\n\\n+-+-+\\n"), "",
         "try: --short-rows open --start S --goal G\n", 6},
        {TEXT("3 2\\n0 1\\n0 0\\n...\\n..#\\n"), "",
         "try: --start 0,1 --goal 0,0\ntry: --start 1,0 --goal 0,0\n", 1},
        {TYPED("red-start-blue-goal.png"), "--start 1,1 --goal 5,5",
         "try: --threshold 1 --start 1,1 --goal 5,5\n", 16},
        {TEXT("#abc#\\n#S#G#\\n"), "--wall '#'",
         "try: --skip-lines 0 --wall '#' --start S --goal G\n", 4},
        {TYPED("grey-walls.png"), "", "try: --threshold 151\n", 18},
        {TYPED("white-margin.png"), "", "try: --crop\n", 16}};
    assert_refusals(cases, COUNT_OF(cases));
}

TEST(advice_that_would_not_work_is_dropped) {
    const refusal cases[] = {{TEXT("2 0 0\\n0 0 3\\n"), "", ""},   /* no wall */
                             {TEXT("#..\\n.#.\\n...\\n"), "", ""}, /* a corner on a wall */
                             {TYPED("pandas-index.csv"), "--wall 0", ""}};
    assert_refusals(cases, COUNT_OF(cases));
    const char *const endings[][3] = {
        {"pandas-index.csv", "--wall 0", "save the sheet without them.\n"},
        {"cell-objects.json", "", "give the rest with --start and --goal.\n"}};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const char *said = expect(0, "mazebench solve \"$FIXTURES/typed/%s\" %s || true",
                                  endings[i][0], endings[i][1])
                               .err;
        assert_string_equal(text_after(said, endings[i][2]), "");
    }
}

TEST(a_scenario_is_offered_no_ends) {
    const char *solve = "mazebench solve \"$FIXTURES/typed/x-to-y.txt\" --scen none.scen %s";
    expect(0, "echo version 1 >none.scen");
    const char *options = first_try(expect(2, solve, "").err);
    assert_string_equal(options, "--wall 1");
    expect(0, solve, options);
}

TEST(a_long_file_name_leaves_the_advice_whole) {
    const char *said = expect(2, "cp \"$FIXTURES/typed/goal-t.txt\" given; mazebench solve "
                                 "$(printf './%%.0s' $(seq 600))given")
                           .err;
    assert_string_equal(after_first_line(said), "try: --start S --goal T\n");
}

TEST(a_maze_in_any_four_symbols_is_solved_by_the_first_try) {
    const char symbols[] = "!$&'()/:<=>?\\^`~CHKMTWcmw23456789";
    pcg32 random = pcg32_seeded(1, 0);
    for (int seed = 0; seed < 40; seed++) {
        mb_maze maze = generated("kruskal", 9 + seed % 3 * 2, 9 + seed % 4 * 2, (uint64_t)seed);
        int64_t length;
        assert_int_equal(mb_shortest_length(&maze, &length, NULL), MB_OK);
        size_t first = pcg32_next(&random) % strlen(symbols), step = 1 + pcg32_next(&random) % 8;
        FILE *file = fopen("given", "w");
        for (const char *tile = text_of(&maze); *tile; tile++) {
            size_t role = strcspn("#.SG", (char[]){*tile, '\0'});
            fputc(*tile == '\n' ? '\n' : symbols[(first + role * step) % strlen(symbols)], file);
            if (*tile != '\n')
                fputc(',', file);
        }
        fclose(file);
        assert_solved("given", first_try(expect(2, "mazebench solve given").err), (int)length);
        mb_maze_free(&maze);
    }
}

TEST(options_in_prose_mend_the_error) {
    const advice cases[] = {
        {TEXT("type octile\\nheight 2\\nwidth 3\\nmap\\nW.W\\nWWW\\n"), "--start 0,0 --goal 0,2",
         "on the water", 4},
        {TYPED("start-goal-without-size.txt"), NULL, "begins after", 3, "--start 0,0 --goal 1,2"},
        {TYPED("size-and-start-on-one-line.txt"), NULL, "begins after", 3,
         "--start 1,1 --goal 1,4"},
        {TEXT("9 9\\n0 0\\n1 2\\n..#\\n#..\\n"), NULL, "begins after", 3, "--start 0,0 --goal 1,2"},
        {TEXT("0,S,0\\n1,0,0\\n2,0,1\\n3,0,G\\n"), "--wall 1", "row labels", 4},
        {TEXT("S.#\\n#.G\\n2 3\\n"), "--wall '#' --short-rows wall", "below the grid", 3}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        pass_options(&cases[i]);
}

TEST(commands_take_out_one_maze_as_text) {
    const advice cases[] = {
        {TYPED("several-cases.txt"), NULL, "several mazes", 2},
        {TEXT("Maze 1\\nS.\\n#G\\nMaze 2\\nS..\\n#.G\\n"), NULL, "several mazes", 2},
        {TEXT("1011\\n1001\\n1101\\n\\n1101\\n1001\\n1011\\n"), NULL, "several mazes", 3},
        {TEXT("..#\\n#..\\n...\\n\\n...\\n.#.\\n...\\n"), "--start 0,0 --goal last-row",
         "may hold several", 3},
        {TEXT("```\\nS.G\\n```\\nAnd solved:\\n```\\nSooG\\n```\\n"), NULL, "several fenced", 2},
        {"for seed in 1 2; do mazebench gen serpentine --size 5 --seed $seed; echo; done >given",
         NULL, "several mazes", 6},
        {"echo S.G | iconv -t UTF-16 >given", NULL, "UTF-16", 2},
        {"echo S.G | gzip >given", NULL, "gzip", 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        run_command(&cases[i]);
}

TEST(imagemagick_makes_a_png_that_reads) {
    require("convert -version");
    const advice cases[] = {{SAMPLE_AS("bmp:given"), NULL, "BMP", 8},
                            {SAMPLE_AS("gif:given"), NULL, "GIF", 8},
                            {SAMPLE_AS("pgm:given"), NULL, "PGM", 8},
                            {SAMPLE_AS("pbm:given"), NULL, "PBM", 8},
                            {SAMPLE_AS("-compress none pbm:given"), NULL, "PBM", 8},
                            {SAMPLE_AS("tiff:given"), NULL, "TIFF", 8},
                            {SAMPLE_AS("jpeg:given"), NULL, "JPEG", 8, "--threshold 128"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        run_command(&cases[i]);
}

TEST(a_command_ends_its_message) {
    const char *const cases[][2] = {
        {"P1\\n2 2\\n0 1\\n0 0\\n", "convert FILE maze.png\n"},
        {"```\\nS.G\\n```\\n```\\nSG\\n```\\n", "head -n 3 FILE >maze.txt\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *said = expect(2, "printf '%s' | mazebench solve -", cases[i][0]).err;
        assert_string_equal(text_after(said, "run: "), cases[i][1]);
    }
}

TEST(a_command_overwrites_no_file) {
    expect(0, "echo S.G | gzip >maze.txt; cp maze.txt copy; echo mine >new-maze.txt; ln -s nowhere "
              "maze-2.txt");
    assert_contains(expect(2, "mazebench solve maze.txt").err, "<FILE >new-maze-2.txt\n");
    assert_contains(expect(2, "mazebench solve - <maze.txt").err, "<FILE >maze-3.txt\n");
    assert_contains(expect(2, "mkdir away; cd away; mazebench solve ../maze.txt").err,
                    "<FILE >new-maze.txt\n");
}

TEST(jq_takes_the_grid_out_of_an_object) {
    require("jq --version");
    run_command(&(advice){TYPED("object.json"), "--wall 1 --start 0,0 --goal 2,2", "JSON", 4});
}

TEST(numpy_saves_its_array_as_text) {
    /* scripts/setup.sh installs NumPy for the system's Python, which may not be the first one. */
    setenv("PATH", intern_format("%s:/usr/bin:%s", BUILD_FOLDER, getenv("PATH")), 1);
    require("python3 -c 'import numpy'");
    run_command(&(advice){TYPED("array.npy"), NULL, ".npy", 18});
}

/* A row of a table: the file, its options, the outcome, and what the message names. */
static void assert_outcome(char *row, bool follows_advice) {
    const char *file = strsep(&row, "\t"), *options = strsep(&row, "\t");
    const char *outcome = strsep(&row, "\t"), *named = strsep(&row, "\t");
    const char *input = intern_format("- <\"$FIXTURES/typed/%s\"", file);
    const char *solve = intern_format("options='%s'; mazebench solve %s $options", options, input);
    if (strcmp(outcome, "refused") == 0 || strcmp(outcome, "named") == 0) {
        printed refused = expect(2, "%s", solve);
        assert_string_equal(refused.out, "");
        assert_contains(refused.err, named);
    } else if (follows_advice) {
        assert_solved(input, first_try(expect(2, "%s", solve).err), atoi(outcome));
    } else {
        assert_solved(input, intern_format("$(echo '%s')", options), atoi(outcome));
    }
}

static size_t assert_table(const char *path, bool follows_advice) {
    size_t size, count = 0;
    char *table = contents_of(path, &size), *rest = table;
    strsep(&rest, "\n");
    for (; rest && *rest; count++)
        assert_outcome(strsep(&rest, "\n"), follows_advice);
    free(table);
    return count;
}

TEST(each_kind_of_file_has_its_outcome) {
    assert_int_equal(assert_table(FIXTURES "/typed/expected.tsv", false), 33);
    assert_int_equal(assert_table(FIXTURES "/typed/advice.tsv", true), 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_rare_symbol_is_an_end_and_a_frequent_one_fills_the_missing_role),
        SHELL_TEST(unmarked_ends_are_the_opening_or_the_corners),
        SHELL_TEST(other_settings_are_tried_too),
        SHELL_TEST(advice_that_would_not_work_is_dropped),
        SHELL_TEST(a_scenario_is_offered_no_ends),
        SHELL_TEST(a_long_file_name_leaves_the_advice_whole),
        SHELL_TEST(a_maze_in_any_four_symbols_is_solved_by_the_first_try),
        SHELL_TEST(options_in_prose_mend_the_error),
        SHELL_TEST(commands_take_out_one_maze_as_text),
        SHELL_TEST(imagemagick_makes_a_png_that_reads),
        SHELL_TEST(a_command_ends_its_message),
        SHELL_TEST(a_command_overwrites_no_file),
        SHELL_TEST(jq_takes_the_grid_out_of_an_object),
        SHELL_TEST(numpy_saves_its_array_as_text),
        SHELL_TEST(each_kind_of_file_has_its_outcome)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
