/* The limits of control groups, read from trees of files that the tests make. */
#include "bench/support/cgroup.h"
#include "tests/shell.h"

#include <math.h>

static void put(const char *path, const char *lines) {
    expect(0, "mkdir -p \"$(dirname %s)\" && printf '%%b\\n' '%s' >%s", path, lines, path);
}

static cgroup_limits limits_for(const char *membership) {
    put("membership", membership);
    return read_cgroup_limits("membership", "fs");
}

static void assert_limits(cgroup_limits found, double cores, double memory, double processes) {
    assert_near(found.cores, cores, 0);
    assert_near(found.spare_memory_bytes, memory, 0);
    assert_near(found.spare_processes, processes, 0);
}

TEST(version_2_gives_the_tightest_of_nested_limits) {
    put("fs/a/cpu.max", "250000 100000");
    put("fs/a/memory.max", "9000");
    put("fs/a/memory.stat", "anon 1000\\nfile 5000\\nanon_thp 7\\nshmem 500");
    put("fs/a/pids.max", "50");
    put("fs/a/pids.current", "8");
    put("fs/a/b/cpu.max", "max 100000");
    put("fs/a/b/memory.max", "max");
    put("fs/a/b/memory.high", "max");
    put("fs/a/b/memory.stat", "anon 100\\nshmem 0");
    assert_limits(limits_for("0::/a/b"), 3, 7500, 42);
    put("fs/a/b/memory.high", "4000");
    assert_limits(limits_for("0::/a/b"), 3, 3900, 42);
    assert_limits(limits_for("0::/a"), 3, 7500, 42);
}

TEST(version_1_gives_the_tightest_of_nested_limits) {
    const char *membership = "5:pids:/p\\n4:memory:/a/b\\n3:cpuset:/x\\n2:cpuacct,cpu:/c/d\\n0::/";
    put("fs/memory/memory.limit_in_bytes", "9223372036854771712");
    put("fs/memory/a/memory.limit_in_bytes", "9000");
    put("fs/memory/a/memory.stat", "rss 1\\ntotal_rss 1000\\ntotal_shmem 500");
    put("fs/memory/a/b/memory.limit_in_bytes", "8000");
    put("fs/cpu/c/cpu.cfs_quota_us", "75000");
    put("fs/cpu/c/cpu.cfs_period_us", "50000");
    put("fs/cpu/c/d/cpu.cfs_quota_us", "-1");
    put("fs/cpu/c/d/cpu.cfs_period_us", "100000");
    put("fs/pids/p/pids.max", "20");
    put("fs/pids/p/pids.current", "3");
    assert_limits(limits_for(membership), 2, 7500, 17);
    put("fs/memory/a/b/memory.stat", "hierarchical_memory_limit 6000\\ntotal_rss 100");
    assert_limits(limits_for(membership), 2, 5900, 17);
}

TEST(a_container_sees_its_own_group_as_the_top) {
    put("fs/memory/memory.limit_in_bytes", "9000");
    put("fs/memory/job/memory.limit_in_bytes", "2000");
    assert_near(limits_for("4:memory:/docker/1f").spare_memory_bytes, 9000, 0);
    assert_near(limits_for("4:memory:/docker/1f/job").spare_memory_bytes, 2000, 0);
}

TEST(nothing_is_made_of_no_limit) {
    put("fs/cpu/cpu.cfs_quota_us", "-1");
    put("fs/cpu/cpu.cfs_period_us", "100000");
    cgroup_limits none = limits_for("1:cpu:/\\nnonsense\\n0::/");
    assert_true(isnan(none.cores) && isnan(none.spare_memory_bytes) && isnan(none.spare_processes));
    assert_true(isnan(read_cgroup_limits("absent", "fs").cores));
}

int main(void) {
    const struct CMUnitTest tests[] = {SHELL_TEST(version_2_gives_the_tightest_of_nested_limits),
                                       SHELL_TEST(version_1_gives_the_tightest_of_nested_limits),
                                       SHELL_TEST(a_container_sees_its_own_group_as_the_top),
                                       SHELL_TEST(nothing_is_made_of_no_limit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
