/* The plug-ins and the scripts of `make styles`, and the page on relaxation. */
#include "tests/shell.h"

#define STYLES SOURCE_FOLDER "/examples/styles/"

/* Some fields of a solve's JSON. */
static const char *solved(const char *solver_words, const char *fields) {
    return expect(0, "mazebench solve maze.txt --json %s | grep -Eo '\"(%s)\": [^,]+'",
                  solver_words, fields)
        .out;
}

static const char *plugin(const char *file) {
    return intern_format("--plugin '" STYLES "%s' --cflags '-Wall -Wextra -Werror'", file);
}

static void write_maze(void) {
    expect(0, "mazebench gen backtracker:loops=0.2:turned=1 --size 31x24 --seed 6 -o maze.txt");
}

static void assert_search_as_stack_does(const char *const *files) {
    write_maze();
    const char *expected = solved("--solver stack", "status|moves");
    for (; *files; files++)
        assert_string_equal(solved(plugin(*files), "status|moves"), expected);
}

TEST(the_pairs_in_c_make_one_search) {
    assert_search_as_stack_does((const char *[]){"byte_stack.c", "byte_recursive.c",
                                                 "array_stack.c", "array_recursive.c", NULL});
}

TEST(the_pairs_in_cpp_make_that_search_too) {
    if (system("command -v c++ >/dev/null") != 0)
        skip_because("no C++ compiler is installed");
    assert_search_as_stack_does(
        (const char *[]){"vector_stack.cpp", "std_stack.cpp", "vector_recursive.cpp", NULL});
}

static long steps_of(const char *solver_words) {
    return strtol(solved(solver_words, "steps") + strlen("\"steps\": "), NULL, 10);
}

TEST(the_cut_off_saves_steps_and_keeps_the_path) {
    write_maze();
    assert_string_equal(solved(plugin("relax_plain.c"), "moves|steps"),
                        solved("--solver relax", "moves|steps"));
    assert_string_equal(solved(plugin("relax_cutoff.c"), "moves"),
                        solved("--solver relax", "moves"));
    assert_between(steps_of(plugin("relax_cutoff.c")), 1, steps_of("--solver relax") - 1);
}

TEST(the_table_has_each_ratio_in_its_place) {
    printed table = expect(
        0, "printf '%%s\\n' header byte,gcc,12,O2,kruskal,256,1.25,1.2,1.3,2,1.8,2.2, "
           "byte,gcc,12,O2,serpentine,256,8,,,,,, cut-off,gcc,12,O2,prim,64,0.5,,,0.6,,,0.25 | "
           "awk -F, -f '" SOURCE_FOLDER "/scripts/styles.awk' | tr -s ' '");
    assert_contains(table.out, " kruskal serpentine\npair build warm first warm first\n"
                               "byte gcc 12 -O2 1.25 +-4% 2.00 +-10% 8.00 -\n");
    assert_contains(table.out, "cut-off gcc 12 -O2 0.50 0.60\n steps saved 75%\n");
}

TEST(missing_compilers_are_named) {
    expect(
        0,
        "mkdir bin && for tool in awk cat ls mkdir wc; do ln -s \"$(command -v $tool)\" bin; done");
    printed run = expect(1, "here=$PWD && cd '" SOURCE_FOLDER
                            "' && PATH=$here/bin scripts/styles.sh \"$here/run\"");
    assert_contains(run.out, "not installed: gcc, clang, g++, clang++.");
    assert_contains(run.err, "nothing was measured");
}

TEST(the_page_on_relaxation_shows_the_real_function) {
    printed shown =
        expect(0, "sed -n '/^```c$/,/^```$/{/^```/!p}' '" SOURCE_FOLDER "/docs/relaxation.md'");
    printed real =
        expect(0, "sed -n '/ visit(.*{$/,/^}/p' '" SOURCE_FOLDER "/src/solvers/relax.c'");
    assert_contains(real.out, "visit(search, next, depth + 1);");
    assert_string_equal(shown.out, real.out);
}

int main(void) {
    const struct CMUnitTest tests[] = {SHELL_TEST(the_pairs_in_c_make_one_search),
                                       SHELL_TEST(the_pairs_in_cpp_make_that_search_too),
                                       SHELL_TEST(the_cut_off_saves_steps_and_keeps_the_path),
                                       SHELL_TEST(the_table_has_each_ratio_in_its_place),
                                       SHELL_TEST(missing_compilers_are_named),
                                       SHELL_TEST(the_page_on_relaxation_shows_the_real_function)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
