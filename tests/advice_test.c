/* Each piece of advice about a maze file is taken from the message, followed, and must then give
 * the right length with no further warning. */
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

static const char *advice_for(const advice *each) {
    expect(0, "rm -f given maze.*; %s", each->make);
    const char *said = expect(0, "mazebench solve given %s || true", or_nothing(each->options)).err;
    return text_after(said, each->lead);
}

static void assert_solved(const char *file, const char *options, int length) {
    printed solved = expect(0, "mazebench solve %s %s", file, options);
    assert_contains(solved.out, intern_format("a path of length %d,", length));
    if (strstr(solved.err, "warning"))
        fail_msg("with %s: %s", options, solved.err);
}

static void pass_options(const advice *each) {
    const char *options = text_after(advice_for(each), "pass "), *end = options;
    while (*end && !(end[0] == '.' && (end[1] == ' ' || end[1] == '\n')))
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
        skip();
}

TEST(options_for_symbols_settle_the_doubt) {
    const advice cases[] = {
        {TYPED("star-is-floor.txt"), NULL, "If only '#' is", 6},
        {TYPED("x-is-exit.txt"), NULL, "If 'X' is the exit", 4},
        {TYPED("b-is-block.txt"), NULL, "If 'B' is a wall", 8},
        {TYPED("b-is-block.txt"), NULL, "If only 'G' is", 4},
        {TYPED("zero-wall-space-floor.txt"), NULL, "If '0' is the wall", 8},
        {TEXT("S*G\\n.#.\\n...\\n"), NULL, "If all are", 6},
        {TEXT("SBG\\n.#.\\n...\\n"), NULL, "If 'B' is a wall", 6},
        {TEXT("####\\n#@G#\\n####\\n"), NULL, "If '@' is the start", 1},
        {TEXT("####\\n#Se#\\n####\\n"), "--wall '#'", "If it is the goal", 1},
        {TEXT("0 0 0\\n1 1 0\\n0 1 0\\n"), "--start 1,0 --goal 2,1", "If 0 is the wall", 2},
        {TEXT("type octile\\nheight 2\\nwidth 3\\nmap\\nW.W\\nWWW\\n"), "--start 0,0 --goal 0,2",
         "on the water", 4}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        pass_options(&cases[i]);
}

TEST(options_for_headers_and_rows_give_the_grid) {
    const advice cases[] = {
        {TYPED("trimmed-right-exit.txt"), NULL, "were trimmed", 5},
        {TEXT("#S##\\n\\n##G#\\n"), NULL, "were trimmed", 3},
        {TEXT("+-+-+\\n|S|G|\\n+ + +\\n\\n+-+-+\\n"), NULL, "were trimmed", 6},
        {TEXT("S,,1,1\\n1,\\n1,,,G\\n"), NULL, "If they end in wall", 5},
        {TYPED("start-goal-without-size.txt"), NULL, "begins after", 3, "--start 0,0 --goal 1,2"},
        {TYPED("start-goal-without-size.txt"), "--wall '#' --start 0,0 --goal 1,2", "begins after",
         3},
        {TYPED("size-and-start-on-one-line.txt"), NULL, "begins after", 3,
         "--start 1,1 --goal 1,4"},
        {TEXT("2\\n3\\nS..\\n#.G\\n"), NULL, "begins after", 3},
        {TEXT("9 9\\n0 0\\n1 2\\n..#\\n#..\\n"), NULL, "begins after", 3, "--start 0,0 --goal 1,2"},
        {TEXT("a,b,c\\nS,1,1\\n0,0,G\\n1,1,1\\n"), NULL, "begins after", 3},
        {TEXT("0,1,2,3\\nS,1,1,1\\n0,0,G,1\\n"), "--wall 1", "begins after", 3},
        {TEXT("Maze [10 x 10]\\nS..\\n#.G\\n"), NULL, "begins after", 3},
        {TEXT("#abc#\\n#S#G#\\n"), "--wall '#'", "If it is a row", 4},
        {TEXT("3 2\\n0 1\\n0 0\\n...\\n...\\n"), NULL, "For ROW COL", 1},
        {TEXT("3 2\\n0 0\\n2 1\\n...\\n...\\n"), NULL, "For COL ROW", 3},
        {TEXT("2\\n1 1\\n1 1\\n+-+-+\\n|   |\\n+ + +\\n|   |\\n+-+-+\\n"), "--start 1,1",
         "in cells", 4}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        pass_options(&cases[i]);
}

TEST(options_for_images_give_the_maze) {
    const advice cases[] = {
        {TYPED("grey-walls.png"), NULL, "If only white is floor", 18},
        {TYPED("red-start-blue-goal.png"), "--start 1,1 --goal 5,5", "If only black is wall", 16},
        {TYPED("white-margin.png"), NULL, "has a margin", 16}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        pass_options(&cases[i]);
    assert_contains(
        expect(0, "mazebench stats \"$FIXTURES/typed/grid-lines.png\" --threshold 128 --crop").err,
        "many pixels per tile");
}

TEST(commands_take_out_one_maze_as_text) {
    const advice cases[] = {
        {TYPED("several-cases.txt"), NULL, "several mazes", 2},
        {TEXT("Maze 1\\nS.\\n#G\\nMaze 2\\nS..\\n#.G\\n"), NULL, "several mazes", 2},
        {TEXT("1011\\n1001\\n1101\\n\\n1101\\n1001\\n1011\\n"), NULL, "several mazes", 3},
        {TEXT("..#\\n#..\\n...\\n\\n...\\n.#.\\n...\\n"), "--start 0,0 --goal 2,2",
         "may hold several", 4},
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
                            {SAMPLE_AS("jpeg:given"), NULL, "JPEG", 8, "--threshold 128"},
                            {SAMPLE_AS("-sample 700% png:given"), NULL, "7 pixels per tile", 8},
                            {SAMPLE_AS("-sample 300% -bordercolor white -border 4 png:given"),
                             "--crop", "3 pixels per tile", 8}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        run_command(&cases[i]);
}

TEST(jq_takes_the_grid_out_of_an_object) {
    require("jq --version");
    run_command(&(advice){TYPED("object.json"), "--wall 1 --start 0,0 --goal 2,2", "JSON", 4});
}

TEST(numpy_saves_its_array_as_text) {
    require("python3 -c 'import numpy'");
    run_command(&(advice){TYPED("array.npy"), NULL, ".npy", 18});
}

/* A row of typed/expected.tsv: the file, its options, the outcome, and what the message names. */
static void assert_outcome(char *row) {
    const char *file = strsep(&row, "\t"), *options = strsep(&row, "\t");
    const char *outcome = strsep(&row, "\t"), *named = strsep(&row, "\t");
    printed solved =
        expect(0, "options='%s'; mazebench solve - $options <\"$FIXTURES/typed/%s\"; echo exit $?",
               options, file);
    if (strcmp(outcome, "refused") == 0) {
        assert_string_equal(solved.out, "exit 2\n");
        assert_contains(solved.err, named);
    } else if (*named) {
        assert_null(strstr(solved.out, "exit 2"));
        assert_contains(text_after(solved.err, "warning: "), named);
    } else {
        assert_contains(solved.out, intern_format("a path of length %s,", outcome));
        assert_null(strstr(solved.err, "warning"));
    }
}

TEST(each_kind_of_file_has_its_outcome) {
    size_t size, count = 0;
    char *table = contents_of(FIXTURES "/typed/expected.tsv", &size), *rest = table;
    strsep(&rest, "\n");
    for (; rest && *rest; count++)
        assert_outcome(strsep(&rest, "\n"));
    assert_true(count > 40);
    free(table);
}

int main(void) {
    const struct CMUnitTest tests[] = {SHELL_TEST(options_for_symbols_settle_the_doubt),
                                       SHELL_TEST(options_for_headers_and_rows_give_the_grid),
                                       SHELL_TEST(options_for_images_give_the_maze),
                                       SHELL_TEST(commands_take_out_one_maze_as_text),
                                       SHELL_TEST(imagemagick_makes_a_png_that_reads),
                                       SHELL_TEST(jq_takes_the_grid_out_of_an_object),
                                       SHELL_TEST(numpy_saves_its_array_as_text),
                                       SHELL_TEST(each_kind_of_file_has_its_outcome)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
