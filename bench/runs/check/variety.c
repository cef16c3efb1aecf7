/* This file refuses a check that a solver could pass by giving one answer to every maze, because
 * such a pass proves nothing. The right answer to the first maze must be wrong for some other
 * maze. */
#include "bench/measure/verify.h"
#include "bench/runs/check/check.h"

enum {
    SAMPLED_MAZES = 200 /* the fewest that any solver gets by default */
};

reading right_answer(const bench_solver *solver, const mb_maze *maze) {
    reading right = empty_reading(STATUS_OK, 0, 0);
    if (is_flood_fill(solver->info.answer)) {
        right.solution.found = right.is_stated = true;
        right.stated_number = count_by_flood_fill(solver->info.answer, maze);
        return right;
    }
    right.solution = shortest_path(maze);
    right.is_stated = right.solution.found && !is_path(solver->info.answer);
    right.stated_number = right.solution.path.length;
    if (solver->info.answer == ANSWER_TILE_COUNT)
        right.stated_number++; /* the start is a tile too */
    return right;
}

static const char *remedy(const check_plan *plan) {
    if (plan->rules.solvable && plan->solver->info.answer == ANSWER_YES_NO)
        return "leave out --solvable, or add a path or a length to its answer";
    return "loosen the rules, or raise --max-size";
}

void check_variety(const check_plan *plan) {
    check_plan sampling = *plan;
    sampling.seeded_mazes = SAMPLED_MAZES;
    case_source source = start_cases(&sampling);
    case_batch batch;
    const char *rules = rule_options(&plan->rules);
    if (!next_batch(&source, &batch))
        THROW("no maze obeys the rules%s%s", rules,
              plan->solver->max_size.rows ? " within --max-size" : "");
    reading first = right_answer(plan->solver, &batch.mazes[0].maze);
    bool varies = plan->solver->info.unverified;
    do {
        for (size_t i = 0; i < batch.count && !varies; i++)
            varies = fault_in(plan->solver, &batch.mazes[i], &first) != NULL;
        batch_free(&batch);
    } while (!varies && next_batch(&source, &batch));
    end_cases(&source);
    mb_solution_free(&first.solution);
    if (!varies)
        THROW("one answer is right for every maze under the rules%s, so a pass of %s would mean "
              "nothing; %s",
              rules, plan->solver->info.label, remedy(plan));
}
