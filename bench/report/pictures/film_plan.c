/* Chooses the step that each frame shows. All panels of a film show the same step. The film speeds
 * up as it goes, because at a steady pace relaxation would take every frame and the other searches
 * none. */
#include "bench/report/pictures/picture.h"

#include <math.h>

film_plan plan_film(uint64_t most_steps) {
    film_plan plan = {0};
    uint64_t step = 0;
    do {
        double share = (double)(plan.frame_count + 1) / (double)MAX_FRAMES;
        uint64_t planned = (uint64_t)llround((double)most_steps * pow(share, 3));
        step = planned > step ? planned : step + 1;
        plan.steps[plan.frame_count++] = step;
    } while (step < most_steps);
    return plan;
}
