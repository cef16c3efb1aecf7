#include "tests/shell.h"

#include <sys/wait.h>
#include <unistd.h>

int enter_empty_folder(void **state) {
    char folder[] = "/tmp/mazebench test XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0)
        return -1;
    setenv("TEST_FOLDER", folder, 1);
    if (!getenv("PLUGINS"))
        setenv("PATH", intern_format("%s:%s", BUILD_FOLDER, getenv("PATH")), 1);
    setenv("PLUGINS", BUILD_FOLDER "/tests/plugins", 1);
    setenv("EXAMPLES", BUILD_FOLDER "/examples", 1);
    setenv("FIXTURES", FIXTURES, 1);
    return 0;
}

int remove_folder(void **state) {
    return chdir("/") || system("rm -rf \"${TEST_FOLDER:?}\"");
}

static const char *captured(const char *path) {
    size_t size;
    char *text = contents_of(path, &size);
    const char *kept = intern(text);
    free(text);
    unlink(path);
    return kept;
}

printed expect(int code, const char *format, ...) {
    char command[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    int status = system(intern_format("(%s) >.out 2>.err </dev/null", command));
    printed output = {captured(".out"), captured(".err")};
    if (!WIFEXITED(status) || WEXITSTATUS(status) != code)
        fail_msg("exit %d, not %d: %s\n%s%s", WEXITSTATUS(status), code, command, output.err,
                 output.out);
    return output;
}

void expect_refusal(const char *command, const char *part) {
    printed output = expect(2, "%s", command);
    assert_string_equal(output.out, "");
    assert_contains(output.err, part);
    assert_string_equal(strchr(output.err, '\n'), "\n");
}
