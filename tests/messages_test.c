/* The very words of what the library says about a maze file. */
#include "tests/support.h"

TEST(a_faulty_row_is_not_taken_for_a_header) {
    const char *const cases[][2] = {
        {"S,NaN\n0,G\n", "unknown symbol 'NaN' (1 tile). --wall names the walls and makes all else "
                         "open; --start and --goal set the start and the goal."},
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

TEST(only_an_option_with_no_effect_gets_a_warning) {
    const struct {
        const char *text;
        mb_read_options options;
        const char *warning;
    } cases[] = {{"S.G\n", {.wall = "W"}, "no tile has a symbol given to --wall."},
                 {"S.G\n", {.goal = "T"}, "no tile has the symbol given to --goal."},
                 {"+-+-+\n|S G|\n+-+-+\n", {.wall = "W"}, "--wall has no effect on this format."},
                 {"####\n#SG#\n#####\n####\n", {0}, ""},
                 {"type tile\nheight 3\nwidth 3\nmap\n@.@\n@.@\n@.@\n", {0}, ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        mb_maze maze;
        mb_read_notes notes;
        assert_int_equal(mb_maze_parse(cases[i].text, strlen(cases[i].text), &cases[i].options,
                                       &maze, &notes, NULL),
                         MB_OK);
        assert_string_equal(notes.warning, cases[i].warning);
        mb_maze_free(&maze);
    }
}

TEST(a_doubt_gives_its_cause_and_each_reading) {
    const char *text = "#####\n#S**#\n###*#\n#G**#\n#####\n";
    mb_maze maze;
    mb_error error;
    assert_int_equal(mb_maze_parse(text, strlen(text), NULL, &maze, NULL, &error), MB_ERROR_INPUT);
    assert_string_equal(
        error.message,
        "several symbols may be wall: '#' (18 tiles), '*' (5). The answer depends on it, so choose "
        "a reading.\ttry: --wall '#' --start S --goal G\ttry: --wall '#*' --start S --goal G");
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
        cmocka_unit_test(only_an_option_with_no_effect_gets_a_warning),
        cmocka_unit_test(a_doubt_gives_its_cause_and_each_reading),
        cmocka_unit_test(advice_is_whole_however_many_symbols_are_unknown)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
