/* What the report of a stress run says, from the stored files of an earlier release. */
#include "tests/made_up_run.h"

/* Each line of `rows` gives a family, its size, and its counts in the order of overflow.csv. */
static const char *report_with(const char *rows) {
    expect(0, "cp -r \"" SOURCE_FOLDER "/tests/release/78d8c79/runs/stress\" run && "
              "head -n 1 run/overflow.csv >header && head -n 2 run/limits.csv >limits && "
              "mv limits run/limits.csv && rm run/environment.json");
    expect(0,
           "solver=$(sed -n '2s/,.*//p' run/limits.csv) && "
           "limit=$(sed -n 2p run/limits.csv | cut -d, -f3) && printf '%s' | "
           "while read -r maze side counts; do echo "
           "\"$maze,$side,$side,$solver,$limit,$counts,1,,,\"; "
           "done | cat header - >run/overflow.csv",
           rows);
    return expect(0, WITHOUT_CHARTS "mazebench report run --table 2>&1 | PATH=/usr/bin tr -s ' '")
        .out;
}

TEST(a_table_says_how_many_mazes_overflowed_at_each_side) {
    const char *report = report_with("prim 100 20,20,0,0,0,0\\n"
                                     "prim 200 20,15,5,0,0,0\\n"
                                     "kruskal 200 20,1,17,2,0,0\\n");
    assert_contains(report, "side prim kruskal\n"
                            " 100 0 of 20 -\n"
                            " 200 5 of 20 17 of 20 (2 did not finish)\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_table_says_how_many_mazes_overflowed_at_each_side)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
