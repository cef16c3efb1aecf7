/* These tests cover a program's command, its input and its answer. */
#include "bench/measure/program/program.h"
#include "src/pcg32.h"
#include "tests/support.h"

#define BENT "S.#\n#..\n##G\n" /* solved by RDRD */

static void split_and_join(void *context) {
    const char **text = context;
    strings words = split_words("program", *text);
    *text = strings_join(&words, "|");
}

static const char *words_of(const char *command) {
    return try_call(split_and_join, &command) ? command : intern(last_error.message);
}

static void parse_symbols_and_header(void *context) {
    const char **texts = context;
    parse_input_form(INPUT_JUDGE, texts[0], texts[1], ANSWER_MOVES);
}

TEST(a_command_is_split_as_by_a_shell_and_nothing_is_expanded) {
    assert_string_equal(words_of("  python3 \t mine.py\n"), "python3|mine.py");
    assert_string_equal(words_of("a 'b c' \"d e\" f\\ g"), "a|b c|d e|f g");
    assert_string_equal(words_of("a '' b"), "a||b");
    assert_string_equal(words_of("a'b'\"c\"d"), "abcd");
    assert_string_equal(words_of("'it'\\''s' \"it's\" '\\n'"), "it's|it's|\\n");
    assert_string_equal(words_of("\"\\\" \\\\ \\$ \\n\""), "\" \\ $ \\n");
    assert_string_equal(words_of("a \\\n b\\\nc d\\"), "a|bc|d\\");
    assert_string_equal(words_of("$HOME ~ * `id` $(id) a;b"), "$HOME|~|*|`id`|$(id)|a;b");
    assert_contains(words_of("a 'b"), "a ' is never closed");
    assert_contains(words_of("a \"b\\\""), "a \" is never closed");
    assert_contains(words_of(" "), "give a command");
}

static const char *name_of(const char *command) {
    bench_solver solver = load_program(command, &(program_protocol){0});
    return solver.info.name;
}

TEST(a_program_is_named_after_its_script_or_class) {
    assert_string_equal(name_of("python3 -u '" FIXTURES "/maze_a.txt' fast"), "maze_a");
    assert_string_equal(name_of("python3 absent/mine.py"), "mine");
    assert_string_equal(name_of("python3 bfs.py"), "bfs-py");
    assert_string_equal(name_of("./bfs"), "bfs-program");
    assert_string_equal(name_of("java -cp out Maze"), "Maze");
    assert_string_equal(name_of("./solver Fast {}"), "solver");
    assert_string_equal(name_of("node -e 'console.log(1)'"), "node");
    assert_string_equal(name_of("'./=1+1, x'"), "program__1_1__x");
}

static input_form form_of(input_kind kind, const char *symbols, const char *header) {
    input_form form = parse_input_form(kind, symbols, header, ANSWER_MOVES);
    return form;
}

static void assert_input(input_form form, const char *expected) {
    mb_maze maze = maze_from("#S#.\n#..G\n", NULL, NULL, NULL);
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    write_input(stream, &form, &maze);
    fclose(stream);
    assert_string_equal(text, expected);
    free(text);
    mb_maze_free(&maze);
}

TEST(each_form_of_input_is_written) {
    assert_input(form_of(INPUT_JUDGE, NULL, NULL), "2 4\n#A#.\n#..B\n");
    assert_input(form_of(INPUT_TEXT, NULL, NULL), "#S#.\n#..G\n");
    assert_input(form_of(INPUT_MATRIX, NULL, NULL), "1 0 1 0\n1 0 0 0\n");
    assert_input(form_of(INPUT_MATRIX, "1023", "{cols},{rows}"), "4,2\n0 2 0 1\n0 1 1 3\n");
    assert_input(form_of(INPUT_JUDGE, " █SE", ""), "█S█ \n█  E\n");
    assert_input(
        form_of(INPUT_JUDGE, ".#..", "1%s\\n{start_row} {start_col} {goal_row} {goal_col}"),
        "1%s\n0 1 1 3\n#.#.\n#...\n");
}

TEST(a_bad_form_of_input_is_refused) {
    const char *cases[][3] = {{".#A", NULL, "four characters"},
                              {".#ABC", NULL, "four characters"},
                              {"..AB", NULL, "must differ"},
                              {NULL, "{width}", "the fields are"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(try_call(parse_symbols_and_header, (void *)cases[i]));
        assert_contains(last_error.message, cases[i][2]);
    }
}

TEST(the_usual_endpoints_are_those_of_every_generator) {
    for (size_t i = 0; mb_generator_at(i); i++)
        for (uint32_t cols = 3; cols < 9; cols++) {
            mb_maze maze = generated(mb_generator_at(i)->name, 12 - cols, cols, 1);
            assert_int_equal(maze.start, usual_start(&maze));
            assert_int_equal(maze.goals[0], usual_goal(&maze));
            mb_maze_free(&maze);
        }
}

static const char *objection(input_form form, const char *text, const char *goal) {
    mb_maze maze = maze_from(text, NULL, NULL, goal);
    const char *found = why_form_cannot_show(&form, &maze);
    mb_maze_free(&maze);
    return found ? found : "";
}

TEST(a_maze_is_refused_if_the_input_would_hide_its_start_or_goal) {
    input_form matrix = form_of(INPUT_MATRIX, NULL, NULL);
    assert_string_equal(objection(matrix, "#S#\n#.#\n#G#\n", NULL), "");
    assert_string_equal(objection(matrix, "#S#\n#.#\n...\n", "last-row"), "");
    assert_contains(objection(matrix, BENT, NULL), "does not show the start");
    assert_contains(objection(matrix, "#S#\n#G#\n#.#\n", NULL), "does not show the goal");
    input_form placed =
        form_of(INPUT_MATRIX, NULL, "{start_row} {start_col} {goal_row} {goal_col}");
    assert_string_equal(objection(placed, BENT, NULL), "");
    assert_string_equal(objection(placed, "S.\n..\n", "0,0"), "");
    assert_contains(objection(placed, "SG\nG.\n", NULL), "this maze has 2");
    assert_contains(objection(form_of(INPUT_JUDGE, NULL, NULL), "S.\n..\n", "0,0"), "also a goal");
}

/* Returns "NO", the moves, a length, or the fault. */
static const char *reading_of_bytes(output_form form, span output) {
    mb_maze maze = maze_from(BENT, NULL, NULL, NULL);
    mb_solution answer;
    const char *fault = read_answer(&form, output, &maze, &answer);
    const char *text = "NO";
    if (fault)
        text = fault;
    else if (answer.found)
        text = answer.path.moves ? intern(answer.path.moves)
                                 : intern_format("%zu", answer.path.length);
    free(answer.path.moves);
    mb_maze_free(&maze);
    return text;
}

static const char *reading_of(answer_form form, const char *output) {
    return reading_of_bytes((output_form){form}, span_of(output));
}

static void assert_all_read(answer_form form, const char *expected, const char *const *outputs) {
    for (; *outputs; outputs++)
        assert_string_equal(reading_of(form, *outputs), expected);
}

static void assert_none_read(answer_form form, const char *const *outputs) {
    for (; *outputs; outputs++)
        assert_contains(reading_of(form, *outputs), "it printed ");
}

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

TEST(moves_are_read_in_any_case_and_spacing) {
    assert_all_read(ANSWER_MOVES, "RDRD",
                    LIST("YES\n4\nRDRD\n", "yes 4 rdrd", "4\r\nRDRD\r\n", "Yes\nR D R D", "\n RDRD",
                         "YES4RD\nRD", "\xEF\xBB\xBFYES 4 RDRD"));
    assert_all_read(ANSWER_MOVES, "NO", LIST("NO", " no\r\n\n"));
    assert_none_read(ANSWER_MOVES, LIST("", "YES", "YES 4", "NO RDRD", "NOPE", "Path: RDRD",
                                        "RDRD 4", "RDRD done", "-1", "1 2 RDRD", "YES YES RDRD",
                                        "99999999999999999999999 RDRD"));
    assert_string_equal(reading_of(ANSWER_MOVES, "YES 5 RDRD"),
                        "it gives the length as 5, but its moves number 4");
}

TEST(tiles_are_read_in_any_brackets_and_from_either_end) {
    assert_all_read(ANSWER_TILES, "RDRD",
                    LIST("[(0, 0), (0, 1), (1, 1), (1, 2), (2, 2)]", "0 0\n0 1\n1 1\n1 2\n2 2\n",
                         "[[2,2],[1,2],[1,1],[0,1],[0,0]]", "{0,0};{0,1};{1,1};{1,2};{2,2}",
                         "<0,0> <0,1> <1,1> <1,2> <2,2>", "yes (0,0)->(0,1)->(1,1)->(1,2)->(2,2)",
                         "[0][0] [0][1] [1][1] [1][2] [2][2]"));
    assert_string_equal(reading_of(ANSWER_TILES, "1 2 1 1 0 1 0 0"), "RDR");
    assert_all_read(ANSWER_TILES, "NO", LIST("no", "-1", "[]", "[ ]\n", "None", "null"));
    assert_none_read(ANSWER_TILES,
                     LIST("", "YES", ",", "5\n0 0\n0 1", "[(0, 0), (0, 1)", "0 0) 0 1", "0.0 0.1"));
    assert_contains(reading_of(ANSWER_TILES, "0 0 1 1"),
                    "from 0,0 to 1,1, which are not neighbours");
    assert_contains(reading_of(ANSWER_TILES, "0 0 0 0"), "not neighbours");
    assert_contains(reading_of(ANSWER_TILES, "0 1 1 1"), "neither is the start, 0,0");
}

TEST(a_length_or_a_yes_is_read) {
    assert_all_read(ANSWER_LENGTH, "4", LIST("4", " 4\n", "YES\n4"));
    assert_all_read(ANSWER_LENGTH, "NO", LIST("-1\n", "No"));
    assert_none_read(ANSWER_LENGTH,
                     LIST("", "4 4", "4.0", "-2", "-10", "YES", "YES -1", "4 moves"));
    assert_all_read(ANSWER_YES_NO, "0", LIST("YES", "yes\n"));
    assert_all_read(ANSWER_YES_NO, "NO", LIST("no\n"));
    assert_none_read(ANSWER_YES_NO, LIST("", "1", "YES NO", "yesterday", "not"));
}

TEST(patterns_pick_the_answer_out_of_other_text) {
    const struct {
        answer_form form;
        const char *match, *no_path, *output, *expected;
    } cases[] = {
        {ANSWER_LENGTH, "is ([0-9]+)", NULL, "It is 3.\nNo, it is 14.\n", "14"},
        {ANSWER_LENGTH, "^([0-9]+)$", NULL,
         "\xEF\xBB\xBF"
         "12\r\nrow 7\r\n",
         "12"},
        {ANSWER_LENGTH, "^[0-9]", NULL, "45\n", "4"},
        {ANSWER_MOVES, "([URDL]*)", NULL, "path: RDRD\nbye\n", "RDRD"},
        {ANSWER_LENGTH, "is (.*)", NULL, "It is -1", "NO"},
        {ANSWER_LENGTH, NULL, "stuck", "I am stuck", "NO"},
        {ANSWER_LENGTH, NULL, "stuck", "4", "4"},
        {ANSWER_YES_NO, "found", NULL, "found", "0"},
        {ANSWER_YES_NO, "found", NULL, "lost", "NO"},
        {ANSWER_YES_NO, NULL, "lost", "S..G", "0"},
        {ANSWER_YES_NO, "found", "not", "not found",
         "it printed 'not found', in which both --match and --no-path match"},
        {ANSWER_YES_NO, "found", "not", "?",
         "it printed '?', in which neither --match nor --no-path matches"},
        {ANSWER_AREA, "is (.*)", NULL, "4", "it printed '4', in which --match finds nothing"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        output_form form = {cases[i].form};
        form.match = compile_pattern("match", cases[i].match);
        form.no_path = compile_pattern("no-path", cases[i].no_path);
        span output = span_of(cases[i].output);
        assert_string_equal(reading_of_bytes(form, output), cases[i].expected);
    }
}

/* Returns what a pattern picks out of a text, or "no match". */
static const char *picked_by(const char *pattern, const char *text) {
    span group;
    if (!find_last_match(compile_pattern("match", pattern), span_of(text), &group))
        return "no match";
    return intern_format("%.*s", (int)span_size(group), group.begin);
}

TEST(a_pattern_matches_characters_in_any_output) {
    assert_string_equal(picked_by("L.nge: (\\d+)", "Länge: 12"), "12");
    assert_string_equal(picked_by("^\\w+ (.)", "Länge →!"), "→");
    assert_string_equal(picked_by("L.nge: (.+)", "L\xE4nge: 1\xE4"), "1\xE4");
    assert_string_equal(picked_by("Länge: (\\d+)", "L\xE4nge: 12"), "12");
    assert_string_equal(picked_by("L\xE4nge: (\\d+)", "L\xE4nge: 12"), "12");
    /* A surrogate, an overlong form, a code past the last, and a character that is cut short. */
    assert_string_equal(picked_by("^.{11}ä(\\d+).$", "\xED\xA0\x80\xC0\x80\xF4\x90\x80\x80\xE2\x82"
                                                     "ä34\xF0"),
                        "34");
}

TEST(a_negated_class_stops_at_the_end_of_a_line) {
    assert_string_equal(picked_by("path: ([^ ]+)", "path: RRD\nbye"), "RRD");
    assert_string_equal(picked_by("\\[([^]]+)", "[0 1\n2]"), "0 1");
    assert_string_equal(picked_by("=([^-x]+)", "=A 1\n2"), "A 1");
    assert_string_equal(picked_by("=([^[:alpha:][^]+)", "=1n\n"), "1");
    assert_string_equal(picked_by("=([[^]+)", "=[^\n"), "[^");
    assert_string_equal(picked_by("\\Q[^\\E(.)]", "[^4]"), "4");
    assert_string_equal(picked_by("path:\\s+(R+)", "path:\nRR"), "RR");
}

static void search_without_end(void *text) {
    picked_by("^(R|RR)+ done", text);
}

TEST(a_long_line_is_searched_or_else_the_error_is_ours) {
    static char line[1000001];
    memset(line, 'R', sizeof line - 1);
    assert_string_equal(picked_by("([URDL]+) done", intern_format("%s\nDD done", line)), "DD");
    assert_string_equal(picked_by("([URDL]+) done", line), "no match");
    assert_string_equal(picked_by("((U|R|D|L)+) done", intern_format("%s done", line)), line);
    assert_false(try_call(search_without_end, (void *)intern_format("%.200s, done", line)));
    assert_contains(last_error.message, "could not search the 206 B that the program printed");
}

TEST(positions_may_count_from_one) {
    input_form form =
        form_of(INPUT_JUDGE, NULL, "{rows} {cols} {start_row} {start_col} {goal_row} {goal_col}");
    form.base = 1;
    assert_input(form, "2 4 1 2 2 4\n#A#.\n#..B\n");
    assert_string_equal(reading_of_bytes((output_form){ANSWER_TILES, 1}, span_of("2 2 1 2 1 1")),
                        "RD");
    assert_contains(reading_of(ANSWER_TILES, "1 1 1 2 2 2 2 3 3 3"), "; --base 1 counts from 1");
    input_form matrix = form_of(INPUT_MATRIX, NULL, NULL);
    matrix.base = 1;
    assert_contains(objection(matrix, BENT, NULL), "takes it to be 1,2, but it is 1,1;");
}

/* Returns the advice that follows the fault. */
static const char *advice_for_tiles(const char *maze_text, uint32_t base, const char *tiles) {
    mb_maze maze = maze_from(maze_text, NULL, NULL, NULL);
    mb_solution answer;
    const char *fault =
        read_answer(&(output_form){ANSWER_TILES, base}, span_of(tiles), &maze, &answer);
    mb_maze_free(&maze);
    assert_contains(fault, "neither is the start");
    return strchr(fault, ';') ? strchr(fault, ';') : "";
}

TEST(a_list_of_tiles_gets_only_advice_that_would_mend_it) {
    const char *mirrored = "#S\nG.\n"; /* the goal is the start with its row and column swapped */
    const char *wide = "#S..\n###G\n";
    const char *lacks_start = "; the list must include the start itself";
    assert_string_equal(advice_for_tiles(mirrored, 0, "1 1 1 0"), lacks_start);
    assert_string_equal(advice_for_tiles(mirrored, 1, "2 1 2 2"), lacks_start);
    assert_string_equal(advice_for_tiles("S.\n#G\n", 0, "0 1 1 1"), lacks_start);
    assert_string_equal(advice_for_tiles(wide, 0, "1 0 2 0 3 0 3 1"), "; the row comes first");
    assert_string_equal(advice_for_tiles(wide, 0, "2 1 3 1 4 1 4 2"),
                        "; the row comes first; --base 1 counts from 1");
    assert_string_equal(advice_for_tiles(wide, 1, "0 1 0 2 0 3 1 3"),
                        "; it counts from 0, so leave out --base 1");
    assert_string_equal(advice_for_tiles(wide, 0, "1 0 2 0"), "");
}

TEST(unreadable_output_is_quoted_beside_what_was_expected) {
    assert_string_equal(reading_of(ANSWER_YES_NO, "Found it!\n\033[0m\xff\n"),
                        "it printed 'Found it!\\n?[0m?', where --answer yes-no expects YES or NO");
    assert_contains(reading_of(ANSWER_MOVES, "12\n"), "; --answer length would read it");
    assert_contains(reading_of(ANSWER_MOVES, "[(0,0),(0,1)]"), "; --answer tiles would read it");
    assert_contains(reading_of(ANSWER_MOVES, " \n"), "it printed nothing");
    static const char with_zero[] = "RD\0RD";
    assert_contains(reading_of_bytes((output_form){ANSWER_MOVES}, (span){with_zero, with_zero + 5}),
                    "'RD?RD'");
}

TEST(no_output_is_read_past_its_end) {
    const char *pieces[] = {"YES", "NO", "Y", "-", "1", "0", " ", "(", ")", ",", "R", "->", "\xe2"};
    pcg32 rng = pcg32_seeded(1, 0);
    for (int i = 0; i < 3000; i++) {
        const char *text = "";
        for (uint32_t count = pcg32_below(&rng, 8); count > 0; count--)
            text = intern_format("%s%s", text, pieces[pcg32_below(&rng, COUNT_OF(pieces))]);
        answer_form form = pcg32_below(&rng, ANSWER_FORM_COUNT);
        span cut = span_of(intern_format("%s1R)ES", text));
        cut.end = cut.begin + strlen(text);
        assert_string_equal(reading_of_bytes((output_form){form}, cut), reading_of(form, text));
    }
}

static const char *telling(const char *report) {
    return error_line(span_of(report));
}

TEST(the_line_that_names_an_error_is_found_among_its_frames) {
    assert_string_equal(telling("Traceback:\n  File \"a.py\"\n    raise KeyError\nKeyError: 1\n"),
                        "KeyError: 1");
    assert_string_equal(telling("Exception in thread \"main\" X\n\tat A.onError(A.java:1)\n"),
                        "Exception in thread \"main\" X");
    assert_string_equal(telling("TypeError: x\n    at f (a.js:1)\n\nNode.js v20\n"),
                        "TypeError: x");
    assert_string_equal(telling("one\ntwo\n\n"), "two");
    assert_string_equal(telling(""), "");
}

TEST(a_runtimes_report_of_a_crash_is_told_from_a_programs_own_words) {
    const char *unhandled[] = {
        "Exception in thread \"main\" java.lang.IllegalStateException: no path",
        "Exception in thread Thread-1 (solve):",
        "thread 'main' panicked at src/main.rs:4:7:",
        "thread '<unnamed>' (41) panicked at 'no path', a.rs:1:2",
        "terminate called after throwing an instance of 'int'",
        "libc++abi: terminating due to uncaught exception of type int",
        "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602",
        "==7==ERROR: LeakSanitizer: detected memory leaks",
        "WARNING: ThreadSanitizer: data race (pid=7)",
        "==7==WARNING: MemorySanitizer: use-of-uninitialized-value",
        "a.c:3:9: runtime error: signed integer overflow",
        "\033[1ma.c:3:9:\033[1m\033[31m runtime error: \033[1m",
        "WARNING: DATA RACE"};
    const char *tracebacks[] = {"row? Traceback (most recent call last):",
                                "  File \"a.py\", line 3\n    print(\"no path\"",
                                "IndexError: list index out of range",
                                "java.lang.Error\n\tat Maze.main(Unknown Source)",
                                "Error: no path\n    at solve (/a.js:1:7)",
                                "throw 'no path'\n^\nno path\n\nNode.js v20.1.0",
                                "panic: no path",
                                "goroutine 1 [running]:\nmain.main()",
                                "a: a.c:4: main: Assertion `found' failed.",
                                "Unhandled exception. System.Exception: no path",
                                "a.rb:1:in `<main>': no path (RuntimeError)"};
    const char *own_words[] = {"no path",
                               "Error: no path",
                               "Error: \"no path\"",
                               "fatal error: stuck",
                               "don't panic: stuck",
                               "runtime error: no path",
                               "stuck\n  at 3:4",
                               "\tat (3, 4)",
                               "exit status 1",
                               "2027/01/02 10:00:00 no path",
                               "Traceback of the path: RRD"};
    for (size_t i = 0; i < COUNT_OF(unhandled); i++)
        if (!reports_unhandled_error(span_of(unhandled[i])) ||
            !reports_crash(span_of(unhandled[i])))
            fail_msg("missed: %s", unhandled[i]);
    for (size_t i = 0; i < COUNT_OF(tracebacks); i++)
        if (reports_unhandled_error(span_of(tracebacks[i])) ||
            !reports_crash(span_of(tracebacks[i])))
            fail_msg("not taken for a traceback: %s", tracebacks[i]);
    for (size_t i = 0; i < COUNT_OF(own_words); i++)
        if (reports_crash(span_of(own_words[i])))
            fail_msg("taken for a crash: %s", own_words[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_command_is_split_as_by_a_shell_and_nothing_is_expanded),
        cmocka_unit_test(a_program_is_named_after_its_script_or_class),
        cmocka_unit_test(each_form_of_input_is_written),
        cmocka_unit_test(a_bad_form_of_input_is_refused),
        cmocka_unit_test(the_usual_endpoints_are_those_of_every_generator),
        cmocka_unit_test(a_maze_is_refused_if_the_input_would_hide_its_start_or_goal),
        cmocka_unit_test(moves_are_read_in_any_case_and_spacing),
        cmocka_unit_test(tiles_are_read_in_any_brackets_and_from_either_end),
        cmocka_unit_test(a_length_or_a_yes_is_read),
        cmocka_unit_test(patterns_pick_the_answer_out_of_other_text),
        cmocka_unit_test(a_pattern_matches_characters_in_any_output),
        cmocka_unit_test(a_negated_class_stops_at_the_end_of_a_line),
        cmocka_unit_test(a_long_line_is_searched_or_else_the_error_is_ours),
        cmocka_unit_test(positions_may_count_from_one),
        cmocka_unit_test(a_list_of_tiles_gets_only_advice_that_would_mend_it),
        cmocka_unit_test(a_runtimes_report_of_a_crash_is_told_from_a_programs_own_words),
        cmocka_unit_test(unreadable_output_is_quoted_beside_what_was_expected),
        cmocka_unit_test(no_output_is_read_past_its_end),
        cmocka_unit_test(the_line_that_names_an_error_is_found_among_its_frames)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
