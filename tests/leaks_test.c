/* Tests that published results hold no secret value, and no path that reveals the user's name.
 * Whole folders are searched, so that a new file or column is covered too. */
#include "bench/support/redact.h"
#include "tests/runs.h"

/* The user's home is ./login, and commands run in ./login/work. Their paths hold a space, at which
 * the empty IFS keeps the shell from splitting them. */
#define AT_WORK "IFS=; export HOME=$PWD/login; cd login/work && "
#define SMALL "--maze prim --sizes 9 --mazes 1 "
#define BENCH "mazebench bench " SMALL "--rounds 1 "
#define PLUGIN BENCH "--no-charts --solver mine --plugin mine.c --name mine "
#define COMPARE "mazebench compare --threshold 1000000 "

/* The program `tell` fails, and prints all that it was given. */
static void make_home(void) {
    expect(0, "mkdir -p login/work login/mazes && cd login/work && "
              "cp " SOURCE_FOLDER "/examples/minimal.c mine.c && "
              "mazebench gen prim --size 9 | tee here.txt >../mazes/there.txt && "
              "printf '#!/bin/sh\\necho \"$TELL $* in $PWD/a.py:3 and $HOME\" >&2; exit 1\\n' "
              ">tell && chmod +x tell");
}

/* Every secret in these tests has "hush" in it. */
static void assert_private(const char *folder) {
    expect(0, "test -e login/work/%s", folder);
    assert_string_equal(expect(1, "grep -raiE 'login|hush' login/work/%s", folder).out, "");
}

TEST(a_value_is_hidden_beside_its_name) {
    const char *const cases[][2] = {
        {"env TOKEN=a ./run", "env TOKEN=<hidden> ./run"},
        {"-O2 -DAPI_KEY=1 -DSIZE=2", "-O2 -DAPI_KEY=<hidden> -DSIZE=2"},
        {"run --Api-Key a --size 2", "run --Api-Key <hidden> --size 2"},
        {"run --password -a9z -secret b", "run --password <hidden> -secret <hidden>"},
        {"run '--token' 'a b' c", "run '--token' <hidden> c"},
        {"env db_pass='a b' run", "env db_pass=<hidden> run"},
        {"env 'SECRET=a b' run", "env 'SECRET=<hidden>' run"},
        {"env 'SECRET=a'\\''s b' run", "env 'SECRET=<hidden>' run"},
        {"-DKEY='\"a b\"' -g", "-DKEY=<hidden> -g"},
        {"-DKEY=\\\"a\\ b\\\" -g", "-DKEY=<hidden> -g"},
        {"sh -c 'KEY=a run --pass b' 'c'", "sh -c 'KEY=<hidden> run --pass <hidden>' 'c'"},
        {"sh -c \"KEY=\\\"a b\\\" run\"", "sh -c \"KEY=<hidden> run\""},
        {"it can't use KEY='a b' here", "it can't use KEY=<hidden> here"},
        {"curl -H 'X-Key: a b' c", "curl -H 'X-Key: <hidden>' c"},
        {"{\"token\": \"a b\", \"n\": 1}", "{\"token\": <hidden> \"n\": 1}"},
        {"-DUSE_KEY -O2 --pass --size 2", "-DUSE_KEY -O2 --pass --size 2"},
        {"KeyError: 5 in keys.py:3", "KeyError: 5 in keys.py:3"},
        {"python3 monkey.py fast", "python3 monkey.py fast"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(redacted(cases[i][0]), cases[i][1]);
        assert_string_equal(redacted(cases[i][1]), cases[i][1]);
    }
}

TEST(a_known_value_is_hidden_alone_and_where_its_line_was_cut) {
    setenv("PLAIN_NAME", "from a variable", 1);
    learn_secrets(
        "sh -c 'PASSES=200 A_KEY=xyz PIN_KEY=4711 run --token $PLAIN_NAME; KEY=opensesame; true'");
    assert_string_equal(redacted("200 of 4711 or xyz, not 147110"),
                        "200 of <hidden> or <hidden>, not 147110");
    assert_string_equal(redacted("got xopensesamex"), "got x<hidden>x");
    assert_string_equal(redacted("got 'opense...'"), "got '<hidden>...'");
    assert_string_equal(redacted("came from a variable"), "came <hidden>");
}

TEST(a_path_is_written_from_the_nearer_folder) {
    make_home();
    expect(0, AT_WORK BENCH "--no-charts --solver mine --plugin $PWD/mine.c --name mine -o run "
                            "--cflags \"-I'$PWD' -I'$HOME/mazes' -I'${PWD}shop' -I'/usr$HOME'\"");
    const char *recorded = expect(0, "cat login/work/run/environment.json").out;
    assert_contains(recorded, "\"file\": \"./mine.c\"");
    assert_contains(recorded, "\"cflags\": \"-I'.' -I'~/mazes' -I'~/workshop' -I'/usr/");
}

TEST(no_file_of_any_kind_of_run_leaks) {
    make_home();
    const char *own =
        "--plugin $PWD/mine.c --cflags '-I\"$HOME\"/mazes -DAPI_KEY=hush1 -DA=$MY_TOKEN "
        "-DPASS=$PLAIN' --file $PWD/here.txt --file $HOME/mazes/there.txt "
        "--program \"env TELL=hush5 Secret=hush5 '$PWD/tell' --api-key 'hush6 hush7'\" "
        "--program 'sh -c ./tell --token Hush8'";
    const char *setting =
        AT_WORK "export MY_TOKEN=hush2 PLAIN='hush3 -Dhush4' CC='cc -DKEY=hush9';";
    expect(1, "%s" BENCH "--solver stack %s -o $PWD/sweep", setting, own);
    assert_private("sweep");
    expect(1, "%s mazebench stress " SMALL "--stack 256K --max-size 9 %s -o stress", setting, own);
    assert_private("stress");
    expect(0, "grep -q 'in ./a.py:3 and ~' login/work/stress/report.html");
    expect(0, AT_WORK "mazebench bench-generators " SMALL "-o $PWD/generators");
    assert_private("generators");
}

TEST(no_replay_picture_or_saved_maze_leaks) {
    make_home();
    expect(0, AT_WORK "mkdir out && for kind in html png svg; do mazebench solve $PWD/here.txt "
                      "--plugin " SOURCE_FOLDER "/examples/dijkstra.c --cflags -DKEY=hush1 "
                      "-o $PWD/out/solved.$kind || exit; done");
    assert_private("out");
}

/* Puts back into a run what an older release recorded. */
static void make_older(const char *folder, const char *edits) {
    expect(0,
           AT_WORK "cd %s && sed -i '/fingerprint\"/s/\": \"/_\": \"/' environment.json && "
                   "sed -i \"%s\" *.json *.csv",
           folder, edits);
}

TEST(the_report_of_an_older_run_does_not_leak) {
    make_home();
    expect(1, AT_WORK "mazebench stress --file here.txt --stack 256K --max-size 9 --no-charts "
                      "--program 'sh -c \"./tell Hush1\" --token Hush1' -o old");
    make_older("old", "s/<hidden>/Hush1/g; s|here.txt|$HOME/work/&|; s|\\./a.py|$HOME/work/a.py|; "
                      "s/\\\"sh\\\"/\\\"Hush1\\\"/; s/=sh/=Hush1/; s/\\(^\\|,\\)sh,/\\1Hush1,/");
    make_older("old", "s|--file \\(.*here.txt\\)|--file '\\1'|");
    expect(0, AT_WORK "grep -q ^Hush1, old/safety.csv && grep -q login old/files.csv");
    expect(0, AT_WORK "mazebench report old --maze $PWD/here.txt --out shown");
    assert_private("shown");
}

TEST(builds_that_differ_in_a_hidden_value_are_told_apart) {
    make_home();
    expect(0, AT_WORK PLUGIN "--cflags -DKEY=hush1 -o one");
    expect(0, AT_WORK PLUGIN "--cflags -DKEY=hush1 -o same");
    expect(0, AT_WORK PLUGIN "--cflags -DKEY=hush2 -o other");
    expect(0, AT_WORK COMPARE "one same");
    assert_contains(expect(2, AT_WORK COMPARE "one other").err, "differ in a hidden value");
    make_older("one", "s/<hidden>/hush1/g");
    expect(0, AT_WORK COMPARE "one same");
    assert_null(strstr(expect(2, AT_WORK COMPARE "one other").err, "hush"));
}

/* Runs that are already published hold such codes, so they may never change. */
TEST(a_fingerprint_stays_the_same) {
    assert_string_equal(fingerprint_of("-DKEY=1"), "TyoAxFtJ");
}

TEST(flags_are_recorded_and_compared_as_expanded) {
    make_home();
    expect(0, AT_WORK "N=1 " PLUGIN "--cflags '-DN=$N' -o one");
    expect(0, AT_WORK "N=2 " PLUGIN "--cflags '-DN=$N' -o two");
    expect(0, AT_WORK PLUGIN "--cflags -DN=1 -o plain");
    expect(0, AT_WORK COMPARE "one plain");
    assert_contains(expect(2, AT_WORK COMPARE "one two").err, "was '-DN=1', is '-DN=2'");
    make_older("plain", "s/-DN=1/-DN=\\$N/");
    assert_contains(expect(0, AT_WORK COMPARE "plain one").err, "does not record what");
}

TEST(a_repeat_finds_its_files_and_tells_its_programs_apart) {
    make_home();
    const char *first = "--program 'env KEY=hush1 true'";
    const char *second = "--program 'env KEY=hush2 true'";
    expect(0,
           AT_WORK "mazebench bench --file $PWD/here.txt --file $HOME/mazes/there.txt --rounds 1 "
                   "--no-charts --answer none %s --name first %s --name second -o old",
           first, second);
    expect(0, AT_WORK "mazebench bench --from old --no-charts %s %s -o new", second, first);
    assert_private("new");
    const char *list = "grep -E '\"(label|fingerprint)\"' login/work/%s/environment.json";
    assert_string_equal(expect(0, list, "new").out, expect(0, list, "old").out);
}

TEST(one_file_is_matched_from_two_folders) {
    make_home();
    const char *bench = "mazebench bench --solver bfs --rounds 1 --no-charts --file";
    expect(0, AT_WORK "%s $PWD/here.txt -o inside", bench);
    expect(0, AT_WORK "cd ../mazes && %s $HOME/work/here.txt -o ../work/outside", bench);
    expect(0, AT_WORK COMPARE "inside outside");
}

TEST(nothing_runs_with_a_placeholder) {
    make_home();
    const char *bench = "mazebench bench --no-charts --program true --program true";
    expect(0, AT_WORK "%s " SMALL "--rounds 1 --answer none --header KEY=hush1 -o old", bench);
    assert_private("old");
    expect_refusal(intern_format(AT_WORK "%s --from old", bench), "give --header again");
    expect(0, AT_WORK "%s --from old --header KEY=hush1", bench);
    expect_refusal(AT_WORK "mazebench solve here.txt --program 'env KEY=<hidden> true'",
                   "put the value in its place");
}

TEST(a_shell_gets_the_home_folder_back) {
    const char *word = shell_word_from_home("run ~/a -I~/b c~/d 'e'");
    assert_string_equal(expect(0, "HOME='/m y'; printf %%s/ %s", word).out,
                        "run /m y/a -I/m y/b c~/d 'e'/");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_is_hidden_beside_its_name),
        cmocka_unit_test(a_known_value_is_hidden_alone_and_where_its_line_was_cut),
        cmocka_unit_test(a_fingerprint_stays_the_same),
        SHELL_TEST(a_path_is_written_from_the_nearer_folder),
        SHELL_TEST(no_file_of_any_kind_of_run_leaks),
        SHELL_TEST(no_replay_picture_or_saved_maze_leaks),
        SHELL_TEST(the_report_of_an_older_run_does_not_leak),
        SHELL_TEST(builds_that_differ_in_a_hidden_value_are_told_apart),
        SHELL_TEST(flags_are_recorded_and_compared_as_expanded),
        SHELL_TEST(a_repeat_finds_its_files_and_tells_its_programs_apart),
        SHELL_TEST(one_file_is_matched_from_two_folders),
        SHELL_TEST(nothing_runs_with_a_placeholder),
        SHELL_TEST(a_shell_gets_the_home_folder_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
