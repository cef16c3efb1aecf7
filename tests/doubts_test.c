/* A file that can be read in two ways gets the right answer, or none. */
#include "src/formats/raster.h"
#include "src/pcg32.h"
#include "tests/shell.h"

#include <stdio.h>

/* What `solve` makes of a file under some options, with no warning: a length, "none" for no path,
 * or nothing for a refusal. */
static const char *answer_to(const char *file, const char *options, const char **said) {
    printed run = expect(0, "mazebench solve - %s --json <%s || true", options, file);
    *said = run.err;
    const char *length = strstr(run.out, "\"length\": ");
    if (!length)
        return "";
    length += strlen("\"length\": ");
    return *length == 'n' ? "none" : text_before(length, ",");
}

/* The answer or, after a refusal, "try" and the answer that each of its lines gives. */
static const char *outcome_of(const char *file, const char *options) {
    const char *said, *again;
    const char *outcome = answer_to(file, options, &said);
    assert_null(strstr(said, "warning"));
    if (*outcome)
        return outcome;
    outcome = "try";
    for (const char *line = said; (line = strstr(line, "\ntry: "));) {
        line += strlen("\ntry: ");
        const char *answer = answer_to(file, text_before(line, "\n"), &again);
        if (!*answer)
            fail_msg("%sis followed by\n%s", said, again);
        outcome = intern_format("%s %s", outcome, answer);
    }
    return outcome;
}

TEST(each_typed_file_gets_its_length_or_an_offer_of_it) {
    size_t size, count = 0;
    char *table = contents_of(FIXTURES "/typed/doubts.tsv", &size), *rest = table;
    for (strsep(&rest, "\n"); rest && *rest; count++) {
        const char *file = intern_format("\"$FIXTURES/typed/%s\"", strsep(&rest, "\t"));
        const char *options = strsep(&rest, "\t"), *right = strsep(&rest, "\t");
        const char *expected_kind = strsep(&rest, "\n"), *outcome = outcome_of(file, options);
        if (strcmp(expected_kind, "offer") == 0) {
            assert_contains(intern_format("%s ", outcome), intern_format("try %s ", right));
            expect(2, "mazebench stats %s %s", file, options);
            expect(2, "mazebench bench --file %s %s --out run", file, options);
        } else {
            assert_string_equal(outcome, strcmp(expected_kind, "answer") == 0 ? right : "try");
        }
    }
    free(table);
    assert_int_equal(count, 17);
}

typedef struct {
    const char *text, *options, *outcome;
} sample;

static void assert_outcomes(const sample *samples, size_t count) {
    for (const sample *each = samples; each < samples + count; each++) {
        FILE *file = fopen("given", "w");
        fputs(each->text, file);
        fclose(file);
        const char *outcome = outcome_of("given", each->options);
        if (strcmp(outcome, each->outcome) != 0)
            fail_msg("%s%s gives '%s', not '%s'", each->text, each->options, outcome,
                     each->outcome);
    }
}

TEST(symbols_are_doubted_where_the_answer_depends_on_them) {
    const sample samples[] = {
        {"#####\n#S*G#\n#.#.#\n#...#\n#####\n", "", "try 2 6"},
        {"#####\n#S.G#\n#*#*#\n#####\n", "", "2"},
        {"######\n#S.xG#\n#..x.#\n#....#\n######\n", "", "7"}, /* without x, the room is empty */
        {"#####\n#S*G#\n#.#.#\n#...#\n#####\n", "--wall '#*'", "6"},
        {"#####\n#s*g#\n#*#.#\n#####\n", "", "try 2 none"},
        {"######\n#S.GE#\n######\n", "", "try 3 2"},
        {"#####\n#GSE#\n#####\n", "", "1"},
        {"######\n#S..T#\n######\n", "--wall '#'", "try 3 none"},
        {"######\n#S..T#\n######\n", "--wall '#' --goal border", "none"},
        {"X x  x\n  x xx\n      \nxSx  x\n", "--start 1,1", "try 2 1"},
        {"#####\n#SkG#\n#####\n", "--wall '#'", "2"},
        {"S 1 0\n0 1 1\n1 0 G\n", "", "try 4 none"},
        {"S 0 1\n1 0 1\n1 0 G\n", "", "4"},
        {"1 1 1 1 1\n1 S 1 G 1\n1 1 1 1 1\n", "", "none"},
        {"1 1 1 1 1\n1 S 0 1 1\n1 1 1 G 1\n1 1 1 1 1\n", "", "try 3 none"},
        {"0000\n0S10\n00G0\n", "--start 0,0", "4"}};
    assert_outcomes(samples, COUNT_OF(samples));
}

TEST(the_layout_is_doubted_where_the_answer_depends_on_it) {
    const sample samples[] = {
        {"#S##\n\n##G#\n", "", "try 3 none"},
        {"####\n#S*\n###\n#G*\n####\n", "", "try 6 none"}, /* both doubts must go the other way */
        {"S,#,G\n,#,\n,,\n", "", "try 6 none"},
        {"S,#,G\n,#,\n,,\n", "--crop", "none"},
        {"S,#,G\n,#,\n,,\n", "--start 0,0", "6"},
        {",S,#,G\n,,#,\n", "--start 0,0 --goal 1,1", "2"},
        {"S#G\n # \n   \n", "", "try 6 none"},
        {",,,,,\n#,S,#,G,#,\n#,,#,,#,\n#,,,,#,\n#,#,#,#,#,\n", "", "6"},
        {"2,3,\nS,#,G\n,#,\n,,\n", "", "none"},
        {"3,3,\nS,#,G\n,#,\n,,\n", "", "6"},
        {"0,1,2,3\nS,0,0,G\n0,0,0,0\n", "--wall 1", "3"},
        {"0,1,2,3\nS,9,G,0\n0,9,0,0\n0,0,0,0\n", "--wall 9", "try 6 4"}};
    assert_outcomes(samples, COUNT_OF(samples));
}

TEST(the_ends_are_doubted_where_the_answer_depends_on_them) {
    const sample samples[] = {{"start 1 2\n#.##\n#..#\n#..#\n##.#\n", "", "try 2 4"},
                              {"Maze 40 40\n#.##\n#..#\n#..#\n##.#\n", "", "4"},
                              {"1 4\n0 0\nE..E\n", "", "try 3 0"},
                              {"#E#\n#.#\n#.#\n", "--start 0,1", "try 2 0"},
                              {"#G#\n#.#\n#.#\n", "--start 0,1", "0"}};
    assert_outcomes(samples, COUNT_OF(samples));
}

TEST(walls_with_no_ends_are_doubted_too) {
    expect(2, "printf '0 0 0 0 0\\n0 1 1 1 0\\n0 1 0 1 0\\n0 1 1 1 0\\n0 0 0 0 0\\n' | mazebench "
              "stats -");
    expect(0, "printf '0 0 0 0 0\\n0 1 0 0 0\\n0 0 0 1 0\\n0 0 0 0 0\\n' | mazebench stats -");
}

/* Whatever is offered, the true reading is among the offers, or is the answer. */
TEST(a_generated_maze_with_a_usual_wall_as_its_floor_gets_no_wrong_length) {
    const char *const alphabets[] = {"#*SG", "01SG", "0 SE", "B.SG",
                                     "#.SX", "#.@G", "X*AB", "#1SG"};
    for (uint32_t seed = 0; seed < 32; seed++) {
        mb_maze maze = generated("kruskal:loops=0.1", 7 + seed % 3 * 2, 9 + seed % 5 * 2, seed);
        FILE *file = fopen("given", "w");
        for (const char *tile = text_of(&maze); *tile; tile++) {
            size_t role = strcspn("#.SG", (char[]){*tile, '\0'});
            fputc(*tile == '\n' ? '\n' : alphabets[seed % COUNT_OF(alphabets)][role], file);
        }
        fclose(file);
        int64_t length;
        assert_int_equal(mb_shortest_length(&maze, &length, NULL), MB_OK);
        assert_contains(intern_format(" %s ", outcome_of("given", "")),
                        intern_format(" %d ", (int)length));
        mb_maze_free(&maze);
    }
}

/* Open borders, no walls and several goals are what `check` saves. */
TEST(any_maze_that_we_write_with_its_ends_opens) {
    pcg32 random = pcg32_seeded(1, 0);
    const mb_format formats[] = {MB_FORMAT_TEXT, MB_FORMAT_CSV, MB_FORMAT_JSON};
    for (uint32_t i = 0; i < 900; i++) {
        mb_maze maze, read;
        assert_int_equal(mb_maze_create(1 + i % 7, 2 + i % 5, &maze, NULL), MB_OK);
        for (uint32_t at = 0; at < maze.rows * maze.cols; at++)
            if (at < 2 || pcg32_next(&random) % 4 <= i % 4)
                maze.tiles[mb_tile_at(&maze, at / maze.cols, at % maze.cols)] = MB_OPEN;
        assert_int_equal(mb_maze_set_start(&maze, 0, 0, NULL), MB_OK);
        assert_int_equal(mb_maze_set_goals(&maze, MB_GOALS_BORDER, NULL), MB_OK);
        FILE *stream = tmpfile();
        assert_int_equal(mb_maze_write(stream, &maze, formats[i % 3], NULL), MB_OK);
        rewind(stream);
        assert_int_equal(mb_maze_read(stream, NULL, &read, NULL, NULL), MB_OK);
        assert_string_equal(text_of(&read), text_of(&maze));
        fclose(stream);
        mb_maze_free(&maze);
        mb_maze_free(&read);
    }
}

TEST(a_file_too_large_to_read_twice_is_refused_with_the_options) {
    const size_t side = 8200, size = side * (side + 1);
    char *text = malloc(size);
    memset(text, '#', size);
    for (size_t row = 1; row <= side; row++)
        text[row * (side + 1) - 1] = '\n';
    text[0] = 'S';
    text[1] = '*';
    text[2] = 'G';
    mb_maze maze;
    mb_error error;
    assert_int_equal(mb_maze_parse(text, size, NULL, &maze, NULL, &error), MB_ERROR_INPUT);
    assert_contains(error.message,
                    "too large to try every reading, so say which is right with --wall.");
    assert_int_equal(mb_maze_parse(text, size, &(mb_read_options){.wall = "#"}, &maze, NULL, NULL),
                     MB_OK);
    mb_maze_free(&maze);
    free(text);
}

typedef struct {
    const mb_maze *maze;
    uint32_t scale, margin;
} enlargement;

static void draw_enlarged(const void *context, uint32_t y, uint8_t *pixels) {
    const enlargement *image = context;
    const mb_maze *maze = image->maze;
    for (uint32_t x = 0; x < maze->cols * image->scale + 2 * image->margin; x++) {
        uint32_t row = (y - image->margin) / image->scale, col = (x - image->margin) / image->scale;
        pixels[x] = row < maze->rows && col < maze->cols &&
                    maze->tiles[mb_tile_at(maze, row, col)] == MB_WALL;
    }
}

/* A path of 6 tiles, from 0,1 to 4,3. */
static void save_enlarged(uint32_t scale, uint32_t margin) {
    static const uint32_t white_and_black[] = {0xFFFFFF, 0x000000};
    mb_maze maze = maze_from("#S###\n#...#\n###.#\n#...#\n###G#\n", NULL, NULL, NULL);
    uint32_t side = 5 * scale + 2 * margin;
    const raster image = {side, side,          white_and_black,
                          2,    draw_enlarged, &(enlargement){&maze, scale, margin}};
    FILE *file = fopen("given", "w");
    assert_int_equal(write_png(file, &image, NULL), MB_OK);
    fclose(file);
    mb_maze_free(&maze);
}

TEST(an_enlarged_image_is_read_tile_by_tile) {
    for (uint32_t scale = 1; scale <= 7; scale++) {
        save_enlarged(scale, 0);
        assert_string_equal(outcome_of("given", ""), "6");
        assert_string_equal(
            outcome_of("given", intern_format("--tile-size %u --start 1,1 --goal 3,1", scale)),
            "6");
        save_enlarged(scale, 4);
        assert_string_equal(outcome_of("given", ""), "try 6");
    }
    expect_refusal("mazebench solve given --tile-size 2", "does not divide");
}

TEST(a_length_in_pixels_says_so) {
    save_enlarged(3, 0);
    const char *ends = "given --start 0,3 --goal 14,9";
    assert_contains(expect(0, "mazebench solve %s", ends).out,
                    "length 20, from 0,3 to 14,9 (in pixels");
    assert_contains(expect(0, "mazebench solve %s --json", ends).out,
                    "\"length_unit\": \"pixels\"");
    assert_contains(expect(0, "mazebench stats %s", ends).out, "20 pixels");
    assert_null(strstr(expect(0, "mazebench solve given --json").out, "pixels"));
    assert_contains(
        expect(0,
               "mazebench stats \"$FIXTURES/typed/grid-lines.png\" --threshold 128 --crop --json")
            .out,
        "pixels");
    expect(0, "printf 'version 1\\n0 given 15 15 3 0 9 14 17\\n' >q.scen");
    assert_contains(expect(0, "mazebench solve given --scen q.scen").out, ",ok,20,17,");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(each_typed_file_gets_its_length_or_an_offer_of_it),
        SHELL_TEST(symbols_are_doubted_where_the_answer_depends_on_them),
        SHELL_TEST(the_layout_is_doubted_where_the_answer_depends_on_it),
        SHELL_TEST(the_ends_are_doubted_where_the_answer_depends_on_them),
        SHELL_TEST(walls_with_no_ends_are_doubted_too),
        SHELL_TEST(a_generated_maze_with_a_usual_wall_as_its_floor_gets_no_wrong_length),
        SHELL_TEST(any_maze_that_we_write_with_its_ends_opens),
        SHELL_TEST(a_file_too_large_to_read_twice_is_refused_with_the_options),
        SHELL_TEST(an_enlarged_image_is_read_tile_by_tile),
        SHELL_TEST(a_length_in_pixels_says_so)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
