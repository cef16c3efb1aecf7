/* A program that allows itself only so many calls, and then dies as Python does. Its first argument
 * names the search, and it answers yes or no.
 *
 * A second argument makes the limit move: it names a file in which the runs are counted. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_SIDE = 200,
    STRIDE = MOST_SIDE + 2,
    TILES = STRIDE * STRIDE,
    USUAL_CALLS = 200,
    UNSEEN = 0 /* a corner of the border, and so no tile's parent */
};

static const int offsets[] = {-STRIDE, -1, STRIDE, 1};
static bool is_open[TILES];
static int start, goal, rows;
static int most_calls = USUAL_CALLS;

static void enter_call(int depth) {
    if (depth <= most_calls)
        return;
    fputs("Traceback (most recent call last):\n"
          "RecursionError: maximum recursion depth exceeded\n",
          stderr);
    exit(1);
}

typedef struct {
    int parents[TILES], queue[TILES];
    int head, tail;
} breadth_search;

static void begin_at(breadth_search *search, int tile) {
    search->parents[tile] = tile;
    search->queue[search->tail++] = tile;
}

static void expand_level(breadth_search *search) {
    for (int end = search->tail; search->head < end; search->head++) {
        int tile = search->queue[search->head];
        for (int i = 0; i < 4; i++) {
            int next = tile + offsets[i];
            if (is_open[next] && search->parents[next] == UNSEEN) {
                search->parents[next] = tile;
                search->queue[search->tail++] = next;
            }
        }
    }
}

static void expand_all(breadth_search *search) {
    while (search->head < search->tail)
        expand_level(search);
}

static void trace_back(const breadth_search *search, int tile, int depth) {
    enter_call(depth);
    if (search->parents[tile] != tile)
        trace_back(search, search->parents[tile], depth + 1);
}

/* It grows the smaller frontier, and rebuilds each half of the path by recursion. */
static void search_from_both_ends(void) {
    static breadth_search searches[2];
    begin_at(&searches[0], start);
    begin_at(&searches[1], goal);
    breadth_search *near = &searches[0];
    breadth_search *far = &searches[1];
    while (near->head < near->tail && far->head < far->tail) {
        if (near->tail - near->head >= far->tail - far->head) {
            breadth_search *other = near;
            near = far;
            far = other;
        }
        expand_level(near);
        for (int i = near->head; i < near->tail; i++) {
            if (far->parents[near->queue[i]] != UNSEEN) {
                trace_back(near, near->queue[i], 1);
                trace_back(far, near->queue[i], 1);
                return;
            }
        }
    }
}

static bool search_from_goal(int tile, int depth) {
    static bool is_seen[TILES];
    enter_call(depth);
    is_seen[tile] = true;
    bool is_found = tile == start;
    for (int i = 0; i < 4 && !is_found; i++) {
        int next = tile + offsets[i];
        is_found = is_open[next] && !is_seen[next] && search_from_goal(next, depth + 1);
    }
    return is_found;
}

/* It wipes out one region, and then counts the rest. */
static void count_regions(int tile, int depth) {
    static breadth_search wiped;
    enter_call(depth);
    while (tile < TILES && (!is_open[tile] || wiped.parents[tile] != UNSEEN))
        tile++;
    if (tile == TILES)
        return;
    begin_at(&wiped, tile);
    expand_all(&wiped);
    count_regions(tile, depth + 1);
}

static bool read_maze(void) {
    char line[STRIDE + 1];
    if (!fgets(line, sizeof line, stdin))
        return false;
    for (; rows < MOST_SIDE && fgets(line, sizeof line, stdin); rows++) {
        for (int col = 0; col < MOST_SIDE && line[col] != '\n'; col++) {
            int tile = (rows + 1) * STRIDE + col + 1;
            is_open[tile] = line[col] != '#';
            start = line[col] == 'A' ? tile : start;
            goal = line[col] == 'B' ? tile : goal;
        }
    }
    return true;
}

/* The limit is one, two, three and four times the usual one in turn. */
static void move_limit(const char *counter) {
    FILE *stream = fopen(counter, "a");
    if (!stream)
        exit(2);
    fputc('.', stream);
    most_calls *= 1 + (int)(ftell(stream) % 4);
    fclose(stream);
}

int main(int argc, char **argv) {
    if (argc < 2 || !read_maze())
        return 2;
    if (argc > 2)
        move_limit(argv[2]);
    if (strcmp(argv[1], "both-ends") == 0)
        search_from_both_ends();
    else if (strcmp(argv[1], "regions") == 0)
        count_regions(0, 1);
    else
        search_from_goal(goal, 1);
    static breadth_search answer;
    begin_at(&answer, start);
    expand_all(&answer);
    puts(answer.parents[goal] != UNSEEN ? "YES" : "NO");
    return 0;
}
