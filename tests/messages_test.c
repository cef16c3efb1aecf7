/* The very words of what the library says about a maze file. */
#include "tests/support.h"

TEST(a_faulty_row_is_not_taken_for_a_header) {
    const char *const cases[][2] = {
        {"S,NaN\n0,G\n", "unknown symbol 'NaN' (1 tile). --wall names the walls and makes all else "
                         "open; --start and --goal name the ends."},
        {"S,,0\n0,0,G\n", "an empty field, in a sheet that has a symbol for floor. Give every tile "
                          "a symbol, or name that one as a wall with --wall."},
        {"1 1 1\n1 0\n1 S G\n1 1 1\n", "this row has 2 tiles, but the first row has 3."},
        {"#?#\nS.G\n###\n", "unknown symbol '?' (1 tile).\ttry: --wall '#' --start S --goal G"},
        {"D3\n96\nD3\n\n0,0\n0,1\n",
         "the hex cell 'D' and its neighbour to the north, '9', disagree on the wall between them "
         "(north is 1, east 2, south 4 and west 8)."}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        mb_maze maze;
        mb_error error;
        assert_int_equal(mb_maze_parse(cases[i][0], strlen(cases[i][0]), NULL, &maze, NULL, &error),
                         MB_ERROR_INPUT);
        assert_string_equal(error.message, cases[i][1]);
    }
}

TEST(a_warning_is_given_just_where_there_is_doubt) {
    const char *zero = "the border is mostly 0. If 0 is the wall in this file, pass --wall 0.";
    const struct {
        const char *text;
        mb_read_options options;
        const char *warning;
        bool zero_may_be_wall;
    } cases[] = {
        {"0000\n0S10\n00G0\n", {0}, zero, true},
        {"0000\n0S10\n00G0\n", {.start = "1,1"}, zero, true},
        {"0000\n0S10\n00G0\n", {.start = "0,0"}, ""},
        {"0000\n0S10\n00G0\n", {.goal = "2,3"}, ""},
        {"3 3\n0 0\n2 2\n010\n010\n000\n", {0}, ""},
        {"00000\n0S100\n000G0\n", {0}, zero, false}, /* --wall 0 gives no path */
        {"S00\n010\n00G\n", {0}, ""},
        {"#####\n#SkG#\n#####\n", {.wall = "#"}, ""},
        {"#####\n#SkT#\n#####\n", {"#", "S", "T"}, ""},
        {"######\n#S..T#\n######\n",
         {.wall = "#"},
         "a lone symbol is read as floor, but may mark an end: 'T' (1 tile). To settle it, pass "
         "--wall '#' --start S --goal T."},
        {"####\n#SG#\n#####\n####\n",
         {0},
         "line 3 is longer than most, at 5 tiles; short rows end in wall. If spaces were trimmed, "
         "pass --short-rows open."},
        {"#.###\n#...#\n#..\n#...#\n###.#\n",
         {0}, /* a third opening would hide the start */
         "line 3 is the first row short of 5 tiles; short rows end in wall."}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        mb_maze maze;
        mb_read_notes notes;
        assert_int_equal(mb_maze_parse(cases[i].text, strlen(cases[i].text), &cases[i].options,
                                       &maze, &notes, NULL),
                         MB_OK);
        assert_string_equal(notes.warning, cases[i].warning);
        assert_int_equal(notes.zero_may_be_wall, cases[i].zero_may_be_wall);
        mb_maze_free(&maze);
    }
}

TEST(likely_mistakes_get_a_warning) {
    const char *const cases[][2] = {
        {"####\n#S\n#.G#\n", "line 2"},
        {"0 0 0\n0 S 1\n0 0 0\n", "--wall 0"},
        {"type hex\nheight 3\nwidth 3\nmap\n@.@\n@.@\n@.@\n", "type 'hex'"},
        {"start 1 1\n#.##\n#..#\n#..#\n##.#\n", "line 1 was passed over"},
        {"0 0\n1 1\nS.#\n#.G\n", "looks like a size or a position"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        mb_maze maze;
        mb_read_notes notes;
        assert_int_equal(mb_maze_parse(cases[i][0], strlen(cases[i][0]), NULL, &maze, &notes, NULL),
                         MB_OK);
        assert_contains(notes.warning, cases[i][1]);
        mb_maze_free(&maze);
    }
}

TEST(advice_is_whole_however_many_symbols_are_unknown) {
    char text[2048] = "####\n#23#\n";
    for (int i = 0; i < 100; i++) { /* Cyrillic letters, each twice */
        const char letter[] = {(char)(0xD0 + i / 64), (char)(0x80 + i % 64), '\0'};
        append_text(text, sizeof text, "#%s%s#\n", letter, letter);
    }
    mb_maze maze;
    mb_error error;
    assert_int_equal(mb_maze_parse(text, strlen(text), NULL, &maze, NULL, &error), MB_ERROR_INPUT);
    assert_contains(error.message, "unknown symbols '2' (1 tile), '3' (1), 'Ѐ' (2), ");
    assert_contains(error.message, " and 44 more.\t");
    assert_contains(error.message, "\ttry: --wall '#' --start 2 --goal 3\t");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_faulty_row_is_not_taken_for_a_header),
        cmocka_unit_test(a_warning_is_given_just_where_there_is_doubt),
        cmocka_unit_test(likely_mistakes_get_a_warning),
        cmocka_unit_test(advice_is_whole_however_many_symbols_are_unknown)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
