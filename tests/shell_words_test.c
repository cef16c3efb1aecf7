/* Splitting, expanding and quoting shell words. */
#include "bench/support/shell_words.h"
#include "tests/support.h"

static const char *split_and_join(const char *text) {
    strings words = {0};
    assert_int_equal(split_shell_words(&words, text), '\0');
    return strings_join(&words, "|");
}

/* Returns NULL if the text is refused. */
static const char *expand_and_join(const char *text) {
    strings words = {0};
    return add_expanded_words(&words, text) ? strings_join(&words, "|") : NULL;
}

TEST(splitting_obeys_quotes_and_expands_nothing) {
    assert_string_equal(split_and_join(" a 'b c' \"d\\\"\\e\" f\\ g '' \\\n h"),
                        "a|b c|d\"\\e|f g||h");
    assert_string_equal(split_and_join("$HOME ~ * (1);"), "$HOME|~|*|(1);");
    assert_int_equal(split_shell_words(&(strings){0}, "a \"b"), '"');
}

TEST(expansion_keeps_operators_and_runs_no_command) {
    setenv("HOME", "/my home", 1);
    setenv("TWO", "-a -b", 1);
    unsetenv("UNSET");
    assert_string_equal(expand_and_join("-DX=(1<<2) $TWO\n\"$TWO\" '$TWO' ~/x"),
                        "-DX=(1<<2)|-a|-b|-a -b|$TWO|/my home/x");
    assert_string_equal(expand_and_join("-DX={${UNSET:-7}} $((2*(1+2))) \\(\"(\""), "-DX={7}|6|((");
    assert_null(expand_and_join("$(true)"));
    assert_null(expand_and_join("`true`"));
    assert_null(expand_and_join("'open"));
    assert_null(expand_and_join("$TWO 'open"));
}

TEST(a_quoted_word_comes_back_unchanged) {
    static const char *const words[] = {"", "a b", "it's", "\"$HOME\"", "~", "a\\\nb", "(*)"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        assert_string_equal(split_and_join(shell_word(words[i])), words[i]);
        assert_string_equal(expand_and_join(shell_word(words[i])), words[i]);
    }
}

TEST(a_recorded_command_gets_its_tilde_back) {
    strings words = split_recorded_command("-I\"$HOME\"'/a b' '\"$HOME\"'");
    assert_string_equal(strings_join(&words, "|"), "-I~/a b|\"$HOME\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(splitting_obeys_quotes_and_expands_nothing),
        cmocka_unit_test(expansion_keeps_operators_and_runs_no_command),
        cmocka_unit_test(a_quoted_word_comes_back_unchanged),
        cmocka_unit_test(a_recorded_command_gets_its_tilde_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
