#include "src/pcg32.h"
#include "tests/support.h"

TEST(matches_the_reference_sequence) {
    const uint32_t expected[] = {0xa15c02b7, 0x7b47f409, 0xba1d3330,
                                 0x83d2f293, 0xbfa4784b, 0xcbed606e};
    pcg32 rng = pcg32_seeded(42, 54);
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(pcg32_next(&rng), expected[i]);
}

/* Without rejection, multiples of 3 would come up half the time at this bound. */
TEST(bounded_draws_are_unbiased) {
    pcg32 rng = pcg32_seeded(1, 1);
    int multiples = 0, draws = 30000;
    for (int i = 0; i < draws; i++)
        multiples += pcg32_below(&rng, 3U << 30) % 3 == 0;
    assert_near((double)multiples / draws, 1.0 / 3, 0.015);
}

TEST(certain_and_impossible_chances_are_exact) {
    assert_int_equal(pcg32_odds(0), 0);
    assert_true(pcg32_odds(1) > UINT32_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(matches_the_reference_sequence),
                                       cmocka_unit_test(bounded_draws_are_unbiased),
                                       cmocka_unit_test(certain_and_impossible_chances_are_exact)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
