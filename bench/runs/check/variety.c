/* A check that a solver could pass by giving one answer to every maze proves nothing. So the right
 * answer to the first maze must be wrong for some other. */
#include "bench/measure/verify.h"
#include "bench/runs/check/check.h"

enum {
    SAMPLED_MAZES = 200 /* the fewest that any solver gets by default */
};

reading right_answer(const bench_solver *solver, const mb_maze *maze) {
    reading right = empty_reading(STATUS_OK, 0, 0);
    if (is_flood_fill(solver->answer)) {
        right.solution.found = right.is_stated = true;
        must_succeed(count_by_flood_fill(solver->answer, maze, &right.stated_number, NULL));
        return right;
    }
    must_succeed(mb_solve(mb_solver_find("bfs"), maze, NULL, NULL, &right.solution, NULL));
    right.is_stated = right.solution.found && !is_path(solver->answer);
    right.stated_number = right.solution.path.length + (solver->answer == ANSWER_TILE_COUNT);
    return right;
}

static const char *remedy(const check_plan *plan) {
    const bench_solver *solver = plan->solver;
    if (!plan->rules.solvable || !solver->unchecked)
        return "loosen them, or raise --max-size";
    return is_length(solver->answer)
               ? "add --shortest, or leave out --solvable"
               : "leave out --solvable, or add a path or a length to its answer";
}

bool check_variety(const check_plan *plan, mb_error *error) {
    check_plan sampling = *plan;
    sampling.seeded_mazes = SAMPLED_MAZES;
    sampling.strict = false;
    case_source source = start_cases(&sampling);
    case_batch batch;
    const char *rules = rule_options(&plan->rules);
    if (!next_batch(&source, &batch))
        return REFUSE(error, "no maze keeps to the rules%s%s", rules,
                      plan->solver->max_size.rows ? " within --max-size" : "");
    reading first = right_answer(plan->solver, &batch.mazes[0].maze);
    bool varies = plan->solver->unverified;
    do {
        for (size_t i = 0; i < batch.count && !varies; i++)
            varies = verify_answer(plan->solver, &batch.mazes[i], &first, error) == MB_ERROR_WRONG;
        batch_free(&batch);
    } while (!varies && next_batch(&source, &batch));
    mb_solution_free(&first.solution);
    return varies || REFUSE(error,
                            "one answer is right for every maze under the rules%s, so a pass of %s "
                            "would mean nothing; %s",
                            rules, plan->solver->label, remedy(plan));
}
