/* The hooks that a watched build calls, and finding the tiles that a write changed. */
#include "bench/measure/worker/watch.h"

#include "bench/support/support.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDEST_WRITE = 16, /* in bytes; a wider write copies a whole structure, and marks no tile */
    WIDEST_VALUE = sizeof(int64_t)
};

typedef struct {
    mb_watched_row tiles;
    uint32_t row;
} grid_row;

static struct {
    const mb_maze *maze;
    grid_row *rows; /* sorted by address during the search */
    size_t row_count;
    bool is_lost;
} grid;

/* A hook is called before the write, so the new value is read at the next hook. */
static struct {
    const grid_row *row; /* NULL if no write is pending */
    size_t offset, size; /* in bytes, from the row's first tile */
    unsigned char old_bytes[WIDEST_WRITE];
} pending;

static _Thread_local bool is_watching;

void make_room_for_watching(size_t grid_size) {
    make_room_for_marks(grid_size);
    grid.rows = calloc(grid_size / 3, sizeof *grid.rows); /* A padded row has 3 tiles or more. */
    if (!grid.rows)
        THROW("out of memory for watching the solver");
}

void expect_grid(const mb_maze *maze) {
    grid.maze = maze;
    grid.row_count = 0;
    grid.is_lost = false;
}

void watch_row(size_t row, const mb_watched_row *tiles) {
    if (row >= grid.maze->rows || tiles->mb_value_bits / 8 > WIDEST_VALUE)
        return;
    grid.rows[row] = (grid_row){.tiles = *tiles, .row = (uint32_t)row};
    grid.row_count = row + 1;
}

static uintptr_t start_of(const grid_row *row) {
    return (uintptr_t)row->tiles.mb_first;
}

static int by_address(const void *one, const void *other) {
    return (start_of(one) > start_of(other)) - (start_of(one) < start_of(other));
}

/* Returns the row that holds an address, or NULL. */
static const grid_row *row_at(uintptr_t address) {
    if (grid.row_count == 0 || grid.is_lost || address < start_of(grid.rows))
        return NULL;
    size_t low = 0;
    size_t high = grid.row_count;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (start_of(&grid.rows[middle]) <= address)
            low = middle;
        else
            high = middle;
    }
    const grid_row *row = &grid.rows[low];
    size_t row_bytes = (grid.maze->cols * row->tiles.mb_step_bits + 7) / 8;
    return address - start_of(row) < row_bytes ? row : NULL;
}

/* Reads the value that starts at a bit of `bytes`. The least significant byte comes first. */
static int64_t value_at(const unsigned char *bytes, size_t bit, const mb_watched_row *tiles) {
    if (tiles->mb_value_bits == 1)
        return bytes[bit / 8] >> (bit % 8) & 1;
    uint64_t value = 0;
    memcpy(&value, bytes + bit / 8, tiles->mb_value_bits / 8);
    uint64_t sign = tiles->mb_is_signed ? UINT64_C(1) << (tiles->mb_value_bits - 1) : 0;
    return (int64_t)((value ^ sign) - sign);
}

/* Reports each tile that lies wholly within the pending write. */
static void settle_write(void) {
    const grid_row *row = pending.row;
    if (!row)
        return;
    pending.row = NULL;
    const mb_watched_row *tiles = &row->tiles;
    size_t first_bit = 8 * pending.offset;
    size_t end_bit = first_bit + 8 * pending.size;
    size_t col = (first_bit + tiles->mb_step_bits - 1) / tiles->mb_step_bits;
    for (; col < grid.maze->cols; col++) {
        size_t bit = col * tiles->mb_step_bits;
        if (bit + tiles->mb_value_bits > end_bit)
            break;
        int64_t old_value = value_at(pending.old_bytes, bit - first_bit, tiles);
        int64_t value = value_at(tiles->mb_first, bit, tiles);
        bool only_shares_the_word = tiles->mb_value_bits == 1 && value == old_value;
        if (!only_shares_the_word)
            note_write(mb_tile_at(grid.maze, row->row, (uint32_t)col), old_value, value);
    }
}

static void before_write(const void *address, size_t size) {
    if (!is_watching)
        return;
    settle_write();
    const grid_row *row = row_at((uintptr_t)address);
    if (!row || size > WIDEST_WRITE)
        return;
    pending.row = row;
    pending.offset = (uintptr_t)address - start_of(row);
    pending.size = size;
    memcpy(pending.old_bytes, address, size);
}

void start_watching(void) {
    qsort(grid.rows, grid.row_count, sizeof *grid.rows, by_address);
    is_watching = true;
}

void stop_watching(void) {
    settle_write();
    is_watching = false;
}

void note_free(const void *block) {
    if (!is_watching || !row_at((uintptr_t)block))
        return;
    settle_write();
    grid.is_lost = true;
}

bool has_lost_grid(void) {
    return grid.is_lost;
}

/* The rest are the functions that gcc and clang call. cmake/program.cmake exports them. */
// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)
#define HOOK(type, name, ...)                                                                      \
    __attribute__((visibility("default"))) type __tsan_##name(__VA_ARGS__);                        \
    type __tsan_##name(__VA_ARGS__)
#define UNUSED __attribute__((unused))

HOOK(void, func_entry, UNUSED void *caller) {
    if (!is_watching)
        return;
    settle_write();
    note_call((uintptr_t)__builtin_return_address(0));
}

HOOK(void, func_exit, void) {
    if (!is_watching)
        return;
    settle_write();
    note_return();
}

HOOK(void, write_range, void *address, size_t size) {
    before_write(address, size);
}

// clang-format off
#define ACCESS_HOOKS(size) \
    HOOK(void, write##size, void *address) { before_write(address, size); } \
    HOOK(void, unaligned_write##size, void *address) { before_write(address, size); } \
    HOOK(void, read##size, UNUSED void *address) {} \
    HOOK(void, unaligned_read##size, UNUSED void *address) {}
ACCESS_HOOKS(1) ACCESS_HOOKS(2) ACCESS_HOOKS(4) ACCESS_HOOKS(8) ACCESS_HOOKS(16)

HOOK(void, init, void) {}
HOOK(void, read_range, UNUSED void *address, UNUSED size_t size) {}
HOOK(void, vptr_read, UNUSED void *address) {}
HOOK(void, vptr_update, UNUSED void *address, UNUSED void *value) {}
HOOK(void, ignore_thread_begin, void) {}
HOOK(void, ignore_thread_end, void) {}

/* The compiler replaces the operations below with calls, so these hooks must carry them out. */
HOOK(void *, memset, void *to, int byte, size_t size) { return memset(to, byte, size); }
HOOK(void *, memcpy, void *to, const void *from, size_t size) { return memcpy(to, from, size); }
HOOK(void *, memmove, void *to, const void *from, size_t size) { return memmove(to, from, size); }
HOOK(void, atomic_thread_fence, UNUSED int order) { __sync_synchronize(); }
HOOK(void, atomic_signal_fence, UNUSED int order) {}

#define UPDATE_HOOK(bits, name, builtin) \
    HOOK(uint##bits##_t, atomic##bits##_##name, uint##bits##_t *at, uint##bits##_t value, \
         UNUSED int order) { return builtin(at, value, __ATOMIC_SEQ_CST); }
#define EXCHANGE_HOOK(bits, strength) \
    HOOK(int, atomic##bits##_compare_exchange_##strength, uint##bits##_t *at, \
         uint##bits##_t *expected, uint##bits##_t value, UNUSED int order, UNUSED int otherwise) { \
        return __atomic_compare_exchange_n(at, expected, value, false, __ATOMIC_SEQ_CST, \
                                           __ATOMIC_SEQ_CST); }
#define ATOMIC_HOOKS(bits) \
    HOOK(uint##bits##_t, atomic##bits##_load, const uint##bits##_t *at, UNUSED int order) { \
        return __atomic_load_n(at, __ATOMIC_SEQ_CST); } \
    HOOK(void, atomic##bits##_store, uint##bits##_t *at, uint##bits##_t value, UNUSED int order) { \
        __atomic_store_n(at, value, __ATOMIC_SEQ_CST); } \
    HOOK(uint##bits##_t, atomic##bits##_compare_exchange_val, uint##bits##_t *at, \
         uint##bits##_t expected, uint##bits##_t value, UNUSED int order, UNUSED int otherwise) { \
        return __sync_val_compare_and_swap(at, expected, value); } \
    EXCHANGE_HOOK(bits, strong) EXCHANGE_HOOK(bits, weak) \
    UPDATE_HOOK(bits, exchange, __atomic_exchange_n) \
    UPDATE_HOOK(bits, fetch_add, __atomic_fetch_add) \
    UPDATE_HOOK(bits, fetch_sub, __atomic_fetch_sub) \
    UPDATE_HOOK(bits, fetch_and, __atomic_fetch_and) \
    UPDATE_HOOK(bits, fetch_or, __atomic_fetch_or) \
    UPDATE_HOOK(bits, fetch_xor, __atomic_fetch_xor)
ATOMIC_HOOKS(8) ATOMIC_HOOKS(16) ATOMIC_HOOKS(32) ATOMIC_HOOKS(64)
    // clang-format on
    // NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
