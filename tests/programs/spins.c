/* A program that spends 50 ms of processor time, and then solves the maze "S.G". */
#include <stdio.h>
#include <time.h>

int main(void) {
    clock_t end = clock() + CLOCKS_PER_SEC / 20;
    while (clock() < end)
        continue;
    puts("RR");
    return 0;
}
