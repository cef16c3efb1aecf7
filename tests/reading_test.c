#include "bench/runs/scenario/scenario.h"
#include "src/grid.h"
#include "tests/support.h"

#include <glob.h>
#include <unistd.h>

/* The maze that every file in the folders of fixtures/ holds. */
static const char sample[] = "#S#####\n#...#.#\n###.#.#\n#.....#\n#####G#\n";

static void assert_sample(const char *name, const char *bytes, size_t size) {
    mb_maze maze;
    mb_error error;
    if (mb_maze_parse(bytes, size, NULL, &maze, NULL, &error) != MB_OK)
        fail_msg("%s: %s", name, error.message);
    if (strcmp(text_of(&maze), sample) != 0)
        fail_msg("%s is read as:\n%s", name, text_of(&maze));
    mb_maze_free(&maze);
}

static void assert_sample_however_saved(const char *name, const char *text) {
    const char *const savings[][3] = {/* the opening, each line's end, the last line's end */
                                      {"", "\r\n", "\r\n"}, {"\xEF\xBB\xBF", "\n", "\n"},
                                      {"", "\r", "\r"},     {"", "\n", ""},
                                      {"", "  \n", " \n"},  {"\n", "\n\n", "\n\n\n"}};
    for (size_t i = 0; i < COUNT_OF(savings); i++) {
        char saved[2048] = "";
        append_text(saved, sizeof saved, "%s", savings[i][0]);
        for (const char *line = text, *end; (end = strchr(line, '\n')); line = end + 1)
            append_text(saved, sizeof saved, "%.*s%s", (int)(end - line), line,
                        savings[i][end[1] ? 1 : 2]);
        assert_sample(intern_format("%s, saving %zu", name, i), saved, strlen(saved));
    }
}

TEST(every_format_gives_the_same_maze_however_it_is_saved) {
    glob_t files;
    assert_int_equal(chdir(FIXTURES), 0);
    assert_int_equal(glob("{grid,array,drawing,map,png}/*", GLOB_BRACE, NULL, &files), 0);
    for (char **path = files.gl_pathv; *path; path++) {
        size_t size;
        char *bytes = contents_of(*path, &size);
        assert_sample(*path, bytes, size);
        if (!strstr(*path, ".png"))
            assert_sample_however_saved(*path, bytes);
        free(bytes);
    }
    globfree(&files);
}

TEST(symbols_and_options_mean_what_the_manual_says) {
    const struct {
        const char *text, *wall, *start, *goal, *expected;
    } cases[] = {{"1#@%*X\nA0. 0F\n", NULL, "A", "F", "######\nS....G\n"},
                 {"S,0,E,,\n1,1,1,,\n", .expected = "S.G\n###\n"},
                 {"4 2 1\n0 1 3\n", "04", "2", "3", "#S.\n#.G\n"},
                 {"S.G.\n", NULL, "0,1", "0,3", ".S.G\n"},
                 {"2 2\n0 0\n1 1\n0 0\n0 0\n", NULL, "0,1", "1,0", ".S\nG.\n"},
                 {"#.##\n#S..\n####\n", .expected = "#G##\n#S.G\n####\n"},
                 {"######\n#.....\n#.....\n.....#\n######\n",
                  .expected = "######\n#....S\n#.....\nG....#\n######\n"},
                 {"####\n#S\n#.G#\n", .expected = "####\n#S##\n#.G#\n"},
                 {"####\n#S    \n#G##\n", .expected = "####\n#S..\n#G##\n"},
                 {"S\n.\nG", .expected = "S\n.\nG\n"},
                 {"1\n0\n0\n", NULL, "1,0", "last-row", "#\nS\nG\n"},
                 {"1.0 0.0 1.0\n0.0 0.5 0.0\n1.0 10. 1.0\n", "1", "0,1", "1,0", "#S#\nG..\n#.#\n"},
                 {"-1 0\n0 0\n", "-1", "0,1", "1,0", "#S\nG.\n"},
                 {"+--+--+\n|S  G |\n+--+  +\n|   G |\n+--+--+\n",
                  .expected = "#####\n#S.G#\n###.#\n#..G#\n#####\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        mb_maze maze = maze_from(cases[i].text, cases[i].wall, cases[i].start, cases[i].goal);
        assert_string_equal(text_of(&maze), cases[i].expected);
        mb_maze_free(&maze);
    }
}

/* Each text must give its maze with no warning. */
typedef struct {
    const char *text, *expected, *wall, *note;
    mb_read_setting settings[2];
} clean_reading;

static void assert_clean_readings(const clean_reading *cases, size_t count) {
    for (const clean_reading *each = cases; each < cases + count; each++) {
        mb_maze maze;
        mb_read_notes notes;
        mb_error error;
        if (mb_maze_parse_with(each->text, strlen(each->text),
                               &(mb_read_options){.wall = each->wall}, each->settings, &maze,
                               &notes, &error) != MB_OK)
            fail_msg("%s\n%s", each->text, error.message);
        if (strcmp(text_of(&maze), each->expected) != 0 || notes.warning[0])
            fail_msg("%s\nis read as\n%s%s", each->text, text_of(&maze), notes.warning);
        assert_contains(notes.how, each->note ? each->note : "");
        mb_maze_free(&maze);
    }
}

TEST(blanks_are_floor_where_the_file_has_no_other) {
    const clean_reading cases[] = {
        {"   \n#S#\n   \n#G#\n   \n", "#S#\n...\n#G#\n"},
        {"#S.\n   \n#G#\n", "#S.\n#G#\n"},
        {"#S#\n\n# #\n\n#G#\n", "#S#\n#.#\n#G#\n"},
        {"#S#\n\n#G#\n", "#S#\n...\n#G#\n", .settings = {{"short-rows", "open"}}},
        {"#S#\n \n#G#\n", "#S#\n.##\n#G#\n", .settings = {{"short-rows", "wall"}}},
        {",,,,\n,S,1,G,\n,,,,\n,1,,,\n,,,,\n", "S#G\n...\n#..\n"},
        {"S\t1\t1\n\t\t\n\t\tG\n", "S##\n...\n..G\n"},
        {"S;W;G\n;;\nW;;\n", "S#G\n...\n#..\n", .wall = "W"},
        {"S,0,G\n,,\n1,1,1\n", "S.G\n###\n"},
        {"S,,G\n,,\n0,0,0\n", "S.G\n...\n###\n", .wall = "0"},
        {"S    \n  #  \n    G\n", "S....\n..#..\n....G\n"},
        {"1,,1\nS,,G\n", "#.#\nS.G\n"},
        {" ,S,#\n ,#,G\n", ".S#\n.#G\n"},
        {"000S000\n0     0\n0000 00\n", "###S###\n#.....#\n####G##\n", .wall = "0"},
        {"# S # #\n#     #\n# # G #\n", "#S##\n#..#\n##G#\n"},
        {"+-+-+\n|S|G|\n+ + +\n     \n+-+-+\n", "#####\n#S#G#\n#.#.#\n.....\n#####\n"}};
    assert_clean_readings(cases, COUNT_OF(cases));
}

TEST(small_letters_and_emoji_are_tiles) {
    const clean_reading cases[] = {
        {"xxxx\nxsgx\nxxxx\n", "####\n#SG#\n####\n"},
        {"wwww\nwsew\nwwww\n", "####\n#SG#\n####\n", .wall = "w"},
        {"#####\n#SxG#\n#ess#\n#####\n", "#####\n#S.G#\n#...#\n#####\n", .wall = "#"},
        {"⬛️S⬛\n⬛⬜️⬛️\n⬛️G⬛️\n", "#S#\n#.#\n#G#\n", .wall = "⬛"},
        {"⬛S⬛\n⬛🧍🏽‍♀️⬛\n⬛G⬛\n", "#S#\n#.#\n#G#\n", .wall = "⬛️"},
        {"⬛️ S ⬛️\n⬛️ ⬜️ G\n", "#S#\n#.G\n", .wall = "⬛️"}};
    assert_clean_readings(cases, COUNT_OF(cases));
}

TEST(titles_are_passed_over_and_rows_are_not) {
    const char *maze = "#S##\n#.G#\n";
    const clean_reading cases[] = {
        {"My first maze\nby me\n\n#S##\n#.G#\n", maze, .note = "a title on line 2"},
        {"Maze\n====\n#S##\n#.G#\n", maze},
        {"Level 3\nxsxxxxx\nx....ex\n", "#S#####\n#....G#\n"},
        {"\"#S##\",\n\"# G#\"\n", maze, .wall = "#"},
        {"MAZE\n#S##\n#.G#\n", maze, .wall = "#", .note = "a title on line 1"},
        {"Лабиринт 1\n2 4\n#S##\n#.G#\n", maze},
        {"# Maze 10x10\n#S##\n#.G#\nGood luck\n", maze, .note = "a caption on line 4"},
        {"\"Level 3, easy\",,,\n1,S,1,1\n1,0,G,1\n", maze},
        {"sep=|\n1|S|1|1\n1|0|G|1\n", maze, .note = "sep="},
        {"Here it is:\n~~~text\n#S##\n#.G#\n~~~\nIt has 1 path.\n", maze,
         .note = "fence on line 2"},
        {"```json\n[[1,\"S\",1,1],[1,0,\"G\",1]]\n```\n", maze},
        {"~~~~\n#S##\n#.G#\n~~~~\n", "####\n#S##\n#.G#\n####\n", .wall = "~#"},
        {"WoSW\nWoGW\n", "#.S#\n#.G#\n", .wall = "W"},
        {"2 5\n#Sab#\n#cdG#\n", "#S..#\n#..G#\n", .wall = "#"},
        {"abcd\n#SG#\n", "....\n#SG#\n", .wall = "#", .settings = {{"skip-lines", "0"}}},
        {"<<1>>\n\n#S##\n#.G#\n", maze, .settings = {{"skip-lines", "1"}}}};
    assert_clean_readings(cases, COUNT_OF(cases));
}

TEST(a_size_line_is_read_in_the_one_way_that_fits) {
    const char *cells = "#####\n#S.G#\n#####\n";
    const clean_reading cases[] = {
        {"3 2\nS..\n#.G\n", "S..\n#.G\n", .note = "COLS ROWS"},
        {"3 2\n0 1\n1 2\n...\n#..\n", ".S.\n#.G\n"},
        {"2 3\n0 1\n1 0\n...\n...\n", ".S.\nG..\n"},
        {"1 2\n+--+--+\n|S  G |\n+--+--+\n", cells, .note = "ROWS COLS in cells"},
        {"3 5\n+--+--+\n|S  G |\n+--+--+\n", cells},
        {"1 2\n0 0\n0 1\n+--+--+\n|     |\n+--+--+\n", cells}};
    assert_clean_readings(cases, COUNT_OF(cases));
}

/* One hex digit for each cell of a maze whose sides are odd. */
static void write_hex(const mb_maze *maze, char *text, size_t size) {
    for (uint32_t row = 1; row < maze->rows; row += 2) {
        for (uint32_t col = 1; col < maze->cols; col += 2) {
            int walls = 0;
            for (int side = 0; side < 4; side++) {
                mb_tile beside = mb_tile_at(maze, row, col) + mb_offset(maze, "URDL"[side]);
                walls |= (maze->tiles[beside] == MB_WALL) << side;
            }
            append_text(text, size, "%X", walls);
        }
        append_text(text, size, "\n");
    }
}

TEST(hex_cells_give_the_maze_that_they_were_taken_from) {
    for (uint32_t seed = 0; seed < 60; seed++) {
        mb_maze maze = generated("kruskal", 5 + seed % 5 * 2, 5 + seed % 6 * 2, seed);
        char text[256] = "";
        append_text(text, sizeof text, "%s", seed % 3 ? "" : "Maze of the day\n");
        write_hex(&maze, text, sizeof text);
        append_text(text, sizeof text, "\n1,0\n%u,%u\n%s", maze.cols / 2 - 1, maze.rows / 2 - 1,
                    seed % 2 ? "ESSW\n" : "");
        assert_int_equal(mb_maze_set_goals(&maze, MB_GOALS_NONE, NULL), MB_OK);
        assert_int_equal(mb_maze_set_start(&maze, 1, 3, NULL), MB_OK);
        assert_int_equal(mb_maze_add_goal(&maze, maze.rows - 2, maze.cols - 2, NULL), MB_OK);
        assert_clean_readings(&(clean_reading){text, text_of(&maze)}, 1);
        mb_maze_free(&maze);
    }
}

TEST(pyamaze_cells_give_the_maze_that_they_were_taken_from) {
    for (uint32_t seed = 0; seed < 30; seed++) {
        mb_maze maze = generated("kruskal:loops=0.2", 5 + seed % 5 * 2, 5 + seed % 6 * 2, seed);
        assert_int_equal(mb_maze_set_goals(&maze, MB_GOALS_NONE, NULL), MB_OK);
        for (size_t i = 0; i < border_size(&maze); i++)
            maze.tiles[border_tile(&maze, i)] = MB_WALL;
        char text[2048] = "  cell  ,E,W,N,S\r\n";
        for (uint32_t col = 1; col < maze.cols; col += 2)
            for (uint32_t row = 1; row < maze.rows; row += 2) {
                append_text(text, sizeof text, "\"(%u, %u)\"", row / 2 + 1, col / 2 + 1);
                const uint8_t *cell = maze.tiles + mb_tile_at(&maze, row, col);
                for (const char *move = "RLUD"; *move; move++)
                    append_text(text, sizeof text, ",%d", cell[mb_offset(&maze, *move)] != MB_WALL);
                append_text(text, sizeof text, "\r\n");
            }
        assert_int_equal(mb_maze_set_start(&maze, maze.rows - 2, maze.cols - 2, NULL), MB_OK);
        assert_int_equal(mb_maze_add_goal(&maze, 1, 1, NULL), MB_OK);
        assert_clean_readings(&(clean_reading){text, text_of(&maze), .note = "pyamaze"}, 1);
        mb_maze_free(&maze);
    }
}

TEST(a_binary_file_is_refused_from_its_first_block) {
    FILE *stream = tmpfile();
    assert_int_equal(ftruncate(fileno(stream), 1 << 30), 0);
    mb_maze maze;
    mb_error error;
    assert_int_equal(mb_maze_read(stream, NULL, &maze, NULL, &error), MB_ERROR_INPUT);
    assert_contains(error.message, "binary");
    assert_between(ftell(stream), 1, 1 << 16);
    fclose(stream);
}

TEST(a_bad_setting_is_refused) {
    const mb_read_setting cases[][2] = {{{"threshold", "256"}}, {{"skip-lines", "-1"}},
                                        {{"skip-lines", "1"}},  {{"short-rows", "floor"}},
                                        {{"crop", "no"}},       {{"scale", "2"}},
                                        {{"tile-size", "0"}},   {{"keep-margin", "no"}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        mb_maze maze;
        mb_error error;
        assert_int_equal(mb_maze_parse_with("S.G\n", 4, NULL, cases[i], &maze, NULL, &error),
                         MB_ERROR_INPUT);
        assert_contains(error.message, cases[i]->name);
    }
}

TEST(a_row_of_blocks_is_read_only_if_each_is_whole) {
    for (unsigned size = 1; size <= 7; size++)
        for (unsigned choice = 0; choice < 1U << 2 * size; choice++) {
            char text[32] = "█SG█...\n", expected[32] = "#SG#...\n#######\n";
            char *row = text + strlen(text), *tile = expected + 8;
            for (unsigned i = 0; i < size; i++)
                row[i] = "█."[choice >> 2 * i & 3];
            const char *rest = row;
            for (; *rest == '.' || strncmp(rest, "█", 3) == 0; rest += *rest == '.' ? 1 : 3)
                *tile++ = *rest == '.' ? '.' : '#';
            mb_maze maze;
            assert_int_equal(mb_maze_parse(text, strlen(text), NULL, &maze, NULL, NULL),
                             *rest ? MB_ERROR_INPUT : MB_OK);
            if (!*rest)
                assert_string_equal(text_of(&maze), expected);
            mb_maze_free(&maze);
        }
}

static const struct {
    const char *text, *start, *message;
    size_t line, column;
} refusals[] = {{"", NULL, "empty"},
                {" \n\n", NULL, "empty"},
                {"S..\n.?G\n", NULL, "unknown symbol '?'", 2, 2},
                {"█S█\n██?\n", NULL, "'?' (1 tile).\ttry: --start S --goal '?'", 2, 3},
                {"S.G\n..S\n", NULL, "a second start", 2, 3},
                {"0 0\n0 1\n", "1,1", "the start 1,1 is a wall", 2, 3},
                {"S.G\n", "4,0", "outside"},
                {"S.G\n", "Q", "no tile has that symbol"},
                {"0 0 0\n0 0 0\n", NULL, "no start"},
                {"S,0,0\n0,0,0\n0,G\n", NULL, "this row has 2 tiles", 3, 1},
                {"S,NaN\n0,G\n", NULL, "unknown symbol 'NaN'", 1, 3},
                {"30000 30000\n0 1\n", NULL, "the size line says", 1, 1},
                {"S,,0\n0,0,G\n", NULL, "an empty field", 1, 3},
                {"4 3\nS 0 0\n0 0 G\n", NULL, "the size line says 4x3", 1, 1},
                {"999999999 999999999\nS.G\n", NULL, "the size line says", 1, 1},
                {"a,b,c\nS,0,G\n0,0,0\n", NULL, "column names", 1, 1},
                {"cell,E,W,N,S\n\"(1, 1)\",0,0,0,1\n\"(2, 1)\",0,0,0,0\n", NULL, "disagree", 3, 1},
                {"cell,E,W,N,S\n\"(2, 2)\",0,0,0,0\n", NULL, "cut short", 1, 1},
                {"cell,E,W,N,S\n\"(1, 2)\",0,0,0,0\n\"(1, 2)\",0,0,0,0\n", NULL, "twice", 3, 1},
                {"cell,E,W,N,S\n\"(0, 0)\",0,0,0,0\n", NULL, "counted from 1", 2, 1},
                {"cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n", NULL, "not listed", 2, 1},
                {",0,1\n0,S,0\n1,0,G\n", NULL, "labels", 1, 1},
                {"0,S,0\n1,0,0\n2,0,1\n3,0,G\n", NULL, "row labels", 1, 1},
                {"#PQR#\n#S.G#\n#####\n", NULL, "not a row of tiles", 1, 1},
                {"D3\n96\nD3\n\n0,0\n0,1\n", NULL, "to the north", 3, 1},
                {"F3\nD6\n\n0,0\n0,1\n", NULL, "to the west", 1, 2},
                {"D3\nD6\n\n0,0\n2,1\n", NULL, "the exit 2,1 is outside", 5, 1},
                {"D3\nD56\n\n0,0\n0,1\n", NULL, "3 hex cells", 2, 1},
                {"3 2\n0 1\n1 0\n...\n...\n", NULL, "below it is unclear", 2, 1},
                {"S.G\n###\n\nS..\n#.G\n", NULL, "several mazes", 4, 1},
                {"#S#\n#G#\n---\n#S#\n#G#\n", NULL, "several mazes", 4, 1},
                {"[[[0,0],[0,1]],\n[[1,0],[0,0]]]", "0,0", "several mazes", 2, 3},
                {"a = [[0,0],[0,1]]\nb = [[1,0],[0,0]]", "0,0", "several mazes", 2, 1},
                {"maze = {'rows': ['S.', '.G']}", NULL, "JSON object", 1, 9},
                {" _ _\n|_  |\n|_ _|\n", NULL, "underscore", 1, 2},
                {"┌─┬─┐\n│S╵G│\n└───┘\n", NULL, "box-drawing", 1, 1},
                {"P1\n2 2\n0 1\n0 0\n", NULL, "PBM"},
                {"P2\n# by hand\n1 1\n255\n0\n", NULL, "PGM"},
                {"GIF89a", NULL, "GIF"},
                {"int m[3][3] = {{0,0,0},{0,0,0}};", "0,0", "declared 3x3", 1, 6},
                {"[[0,0],[0,0]", "0,0", "never closed", 1, 1},
                {"+--+--+\n|S  G |\n", NULL, "cut short", 2, 1},
                {"type octile\nheight 2\nwidth 2\nmap\n..\n", "0,0", "the header says", 5, 1},
                {"type octile\nheight 99999\nwidth 99999\nmap\n", "0,0", "past the limit"},
                {"\xFF\xFES", NULL, "UTF-16"},
                {"\xFF\xD8\xFF\xE0", NULL, "JPEG"},
                {"\x89PNG\r\n", NULL, "damaged"}};

TEST(what_cannot_be_known_is_refused_with_its_place) {
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        mb_maze maze;
        mb_error error;
        assert_int_equal(mb_maze_parse(refusals[i].text, strlen(refusals[i].text),
                                       &(mb_read_options){.start = refusals[i].start}, &maze, NULL,
                                       &error),
                         MB_ERROR_INPUT);
        assert_contains(error.message, refusals[i].message);
        assert_int_equal(error.line, refusals[i].line);
        assert_int_equal(error.column, refusals[i].column);
    }
}

static void assert_reads_back(const mb_maze *maze, mb_format format) {
    FILE *stream = tmpfile();
    assert_int_equal(mb_maze_write(stream, maze, format, NULL), MB_OK);
    rewind(stream);
    mb_maze read;
    mb_error error;
    mb_read_notes notes;
    mb_read_options ends = {
        NULL, "0,1", intern_format("%u,%u", maze->rows - 1, mb_col_of(maze, maze->goals[0]))};
    bool shows_ends = format == MB_FORMAT_TEXT || maze->rows + maze->cols > 6;
    if (mb_maze_read(stream, shows_ends ? NULL : &ends, &read, &notes, &error) != MB_OK)
        fail_msg("format %d: %s, in:\n%s", format, error.message, text_of(maze));
    assert_string_equal(text_of(&read), text_of(maze));
    assert_string_equal(notes.warning, "");
    mb_maze_free(&read);
    fclose(stream);
}

TEST(what_is_written_reads_back) {
    for (size_t g = 0; mb_generator_at(g); g++)
        for (uint32_t size = 0; size < 100; size++) {
            mb_maze maze = generated(mb_generator_at(g)->name, 3 + size / 10, 3 + size % 10, size);
            for (mb_format format = MB_FORMAT_TEXT; format <= MB_FORMAT_JSON; format++)
                if (format != MB_FORMAT_SVG)
                    assert_reads_back(&maze, format);
            mb_maze_free(&maze);
        }
}

TEST(a_scenario_gives_columns_before_rows) {
    const char text[] = "version 1.0\r\n3 my map.map 7 5 1 0 5 4 8.5\r\n",
               bad[] = "version 1\n0 m 7 5 1 0\n";
    scenario file;
    mb_error error;
    assert_int_equal(parse_scenario(text, strlen(text), &file, NULL), MB_OK);
    assert_int_equal(file.count, 1);
    assert_memory_equal(file.items, ((uint32_t[]){3, 5, 7, 0, 1, 4, 5}), 7 * sizeof(uint32_t));
    assert_near(file.items->length, 8.5, 0);
    free(file.items);
    assert_int_equal(parse_scenario(bad, strlen(bad), &file, &error), MB_ERROR_INPUT);
    assert_int_equal(error.line, 2);
    free(file.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_gives_the_same_maze_however_it_is_saved),
        cmocka_unit_test(symbols_and_options_mean_what_the_manual_says),
        cmocka_unit_test(blanks_are_floor_where_the_file_has_no_other),
        cmocka_unit_test(small_letters_and_emoji_are_tiles),
        cmocka_unit_test(titles_are_passed_over_and_rows_are_not),
        cmocka_unit_test(a_size_line_is_read_in_the_one_way_that_fits),
        cmocka_unit_test(hex_cells_give_the_maze_that_they_were_taken_from),
        cmocka_unit_test(pyamaze_cells_give_the_maze_that_they_were_taken_from),
        cmocka_unit_test(a_binary_file_is_refused_from_its_first_block),
        cmocka_unit_test(a_bad_setting_is_refused),
        cmocka_unit_test(a_row_of_blocks_is_read_only_if_each_is_whole),
        cmocka_unit_test(what_cannot_be_known_is_refused_with_its_place),
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(a_scenario_gives_columns_before_rows)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
