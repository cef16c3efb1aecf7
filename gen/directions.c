/* Builds the table that picks a random step from a set of directions. */
#include "gen/directions.h"

void fill_step_table(step_table *table, canvas maze) {
    const step_list steps = steps_of(maze);
    for (unsigned set = 0; set < DIRECTION_SETS; set++) {
        int32_t members[DIRECTIONS];
        unsigned count = 0;
        for (unsigned direction = 0; direction < DIRECTIONS; direction++)
            if (set & 1U << direction)
                members[count++] = steps.towards[direction];
        for (unsigned roll = 0; roll < DIE_FACES; roll++)
            table->step[roll][set] = count > 0 ? members[roll % count] : 0;
    }
}
