/* A program that calls the functions that this release added, with each of their settings. It is
 * compiled against the kept headers; program.txt is what the release printed. */
#include <mazebench/generate.h>
#include <mazebench/io.h>
#include <stdlib.h>
#include <string.h>

static void require(mb_status status) {
    if (status != MB_OK)
        exit(1);
}

static void show_and_free(mb_maze *maze) {
    require(mb_maze_write(stdout, maze, MB_FORMAT_TEXT, NULL));
    mb_maze_free(maze);
}

static void show_text_settings(void) {
    const char *text = "a title\nS..#\n.#\n...G\n";
    const mb_read_setting settings[] = {{"skip-lines", "1"}, {"short-rows", "wall"}, {0}};
    mb_maze maze;
    require(mb_maze_parse_with(text, strlen(text), NULL, settings, &maze, NULL, NULL));
    show_and_free(&maze);
    const mb_read_setting unknown[] = {{"no-such-setting", "1"}, {0}};
    printf("%d\n", mb_maze_parse_with(text, strlen(text), NULL, unknown, &maze, NULL, NULL));
}

static void show_image_settings(void) {
    const mb_read_options options = {.start = "1,1", .goal = "5,7"};
    const mb_read_setting settings[] = {{"threshold", "100"}, {"crop", NULL}, {0}};
    FILE *image = tmpfile();
    if (!image)
        exit(1);
    mb_maze maze;
    require(mb_generate("kruskal", 7, 9, 3, NULL, &maze, NULL));
    require(mb_maze_write(image, &maze, MB_FORMAT_PNG, NULL));
    mb_maze_free(&maze);
    rewind(image);
    require(mb_maze_read_with(image, &options, settings, &maze, NULL, NULL));
    show_and_free(&maze);
    fclose(image);
}

int main(void) {
    show_text_settings();
    show_image_settings();
    return 0;
}
