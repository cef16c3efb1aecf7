/* A maze that is saved under a name has the format that the name says, and is read back as it was.
 */
#include "tests/shell.h"

#include <jansson.h>

TEST(gen_writes_csv_and_json) {
    expect(0, "for name in m.csv m.json; do mazebench gen open --size 3x5 --seed 1 -o $name; done");
    assert_string_equal(expect(0, "cat m.csv").out, "#,S,#,#,#\n#,.,.,.,#\n#,#,#,G,#\n");
    json_t *rows = json_load_file("m.json", 0, NULL);
    assert_int_equal(json_array_size(rows), 3);
    assert_string_equal(json_string_value(json_array_get(json_array_get(rows, 2), 3)), "G");
    json_decref(rows);
}

/* The drawing and the verdict, without the line of costs. */
static const char *solved_by(const char *command) {
    return expect(0, "%s | sed '$d'", command).out;
}

TEST(a_turned_maze_keeps_its_ends) {
    expect(0, "for name in m.txt m.csv m.json; do "
              "mazebench gen kruskal:turned=1 --size 9x13 --seed 1 -o $name; done");
    const char *text = solved_by("mazebench solve m.txt");
    assert_contains(text, "a path of length");
    assert_string_equal(solved_by("mazebench solve m.csv"), text);
    assert_string_equal(solved_by("mazebench solve m.json"), text);
}

static const char *worst_saved_as(const char *name) {
    return solved_by(intern_format(
        "mazebench worst --solver stack --size 7 --tries 50 --seed 1 -o %s | tail -n 1 | sh",
        name));
}

TEST(worst_saves_in_the_format_of_the_name) {
    const char *text = worst_saved_as("w.txt");
    assert_contains(text, "a path of length");
    const char *const names[] = {"w.csv", "w.json", "w.png", "w.map", "w.matrix"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(worst_saved_as(names[i]), text);
    expect(0, "grep -q , w.csv && grep -q '^..\"' w.json && grep -q octile w.map");
    expect_refusal("mazebench worst --solver stack --size 7 -o w.svg", "SVG");
}

TEST(check_saves_in_the_format_of_the_name) {
    const char *check = "mazebench check --program 'echo RRRRRRRR' --seed 1 -o %s";
    expect(1, check, "c.txt");
    expect(1, check, "c.csv");
    expect(1, check, "c.json");
    const char *text = expect(0, "cat c.txt").out;
    assert_string_equal(expect(0, "grep , c.csv | tr -d ,").out, text);
    assert_string_equal(expect(0, "grep '\"' c.json | tr -d '[]\", '").out, text);
}

int main(void) {
    const struct CMUnitTest tests[] = {SHELL_TEST(check_saves_in_the_format_of_the_name),
                                       SHELL_TEST(gen_writes_csv_and_json),
                                       SHELL_TEST(a_turned_maze_keeps_its_ends),
                                       SHELL_TEST(worst_saves_in_the_format_of_the_name)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
