/* Replacing private paths in text, and making fingerprints of text that is hidden. */
#include "bench/support/redact.h"

#include "bench/support/tool.h"
#include "bench/support/units.h"

#include <crypt.h>
#include <ctype.h>
#include <pthread.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The method is yescrypt with 64 MiB. Independent runs must give the same text the same
 * fingerprint, so the salt is fixed. If this changed, no new fingerprint would match an earlier
 * run's. */
#define FINGERPRINT_METHOD "$y$jBT$mazebenchruns/n.$"

enum {
    FINGERPRINT_LENGTH = 8,
    SHORTEST_CUT_PATH = 4
};

typedef struct {
    const char *path;         /* absolute, with no slash at its end */
    const char *abbreviation; /* what is written in its place */
} private_folder;

static PERMANENT_ARRAY_OF(private_folder) private_folders;

static void add_spelling(const char *path, const char *abbreviation) {
    size_t length = strlen(path);
    while (length > 0 && path[length - 1] == '/')
        length--;
    if (*path == '/' && length > 0) /* The root folder is not private. */
        APPEND(&private_folders, (private_folder){.path = intern_format("%.*s", (int)length, path),
                                                  .abbreviation = abbreviation});
}

/* Through a symbolic link, one folder has two paths. */
static void add_folder(const char *path, const char *abbreviation) {
    if (!path)
        return;
    add_spelling(path, abbreviation);
    char *resolved = realpath(path, NULL);
    if (resolved)
        add_spelling(resolved, abbreviation);
    free(resolved);
}

static const char *home_folder(void) {
    const char *home = getenv("HOME");
    if (home && *home)
        return home;
    const struct passwd *user = getpwuid(getuid());
    return user ? intern(user->pw_dir) : NULL;
}

/* The home folder is first, and so wins if it is also the current one. */
static void find_private_folders(void) {
    add_folder(home_folder(), "~");
    char *current = get_current_dir_name();
    add_folder(current, ".");
    free(current);
}

static bool is_in_file_name(char character) {
    unsigned char byte = (unsigned char)character;
    return isalnum(byte) || byte > '~' || (byte != '\0' && strchr("._-+~", byte));
}

/* Full stops may end a sentence, or a line that was cut. */
static bool ends_file_name(const char *next) {
    return !is_in_file_name(next[strspn(next, ".")]);
}

/* Returns whether a slash begins a path, rather than continuing one. A path may directly follow an
 * option such as -I, a URL's scheme, or an escape such as \n or a colour code. */
static bool begins_path(const char *text, const char *slash) {
    const char *start = slash;
    while (start > text && is_in_file_name(start[-1]))
        start--;
    if (start > text && start[-1] == '/')
        return start == slash;
    return start == slash || *start == '-' || (start > text && strchr("\\[;", start[-1]));
}

/* Returns the innermost private folder that holds the path. If none does, the result's `path` is
 * "". */
static private_folder folder_of(const char *path) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_private_folders);
    private_folder nearest = {.path = "", .abbreviation = ""};
    FOR_EACH (folder, &private_folders) {
        size_t length = strlen(folder->path);
        if (starts_with(path, folder->path) && ends_file_name(path + length) &&
            length > strlen(nearest.path))
            nearest = *folder;
    }
    return nearest;
}

/* If the text starts with a private folder's path that was cut short by "...", returns the length
 * of the part that is left. Otherwise returns 0. */
static size_t cut_folder_length(const char *text) {
    FOR_EACH (folder, &private_folders)
        if (length_before_cut(text, folder->path, SHORTEST_CUT_PATH) > 0)
            return length_before_cut(text, folder->path, SHORTEST_CUT_PATH);
    return 0;
}

static const char *with_public_paths(const char *text) {
    text_buffer shown = {0};
    for (const char *next = text; *next;) {
        size_t replaced = 0;
        if (*next == '/' && begins_path(text, next)) {
            private_folder folder = folder_of(next);
            text_add(&shown, "%s", folder.abbreviation);
            replaced = *folder.path ? strlen(folder.path) : cut_folder_length(next);
        }
        if (replaced == 0)
            text_add(&shown, "%c", *next);
        next += replaced > 0 ? replaced : 1;
    }
    return text_finish(&shown);
}

const char *redacted(const char *text) {
    return text ? with_public_paths(hide_secrets(text)) : NULL;
}

const char *public_path(const char *path) {
    if (!path)
        return NULL;
    private_folder folder = folder_of(path);
    const char *rest = path + strlen(folder.path);
    return *rest == '/' || *rest == '\0' ? intern_format("%s%s", folder.abbreviation, rest) : path;
}

const char *path_to_open(const char *path) {
    if (!path || !starts_with(path, "~/") || !home_folder())
        return path;
    return intern_format("%s%s", home_folder(), path + 1);
}

const char *shell_word_from_home(const char *text) {
    text_buffer word = {0};
    const char *rest = text;
    for (const char *tilde = text; (tilde = strstr(tilde, "~/")); tilde++) {
        if (!begins_path(text, tilde))
            continue;
        const char *before = intern_format("%.*s", (int)(tilde - rest), rest);
        text_add(&word, "%s" HOME_IN_A_SHELL, *before ? shell_word(before) : "");
        rest = tilde + 1;
    }
    text_add(&word, "%s", shell_word(rest));
    return text_finish(&word);
}

const char *fingerprint_of(const char *text) {
    static struct crypt_data workspace;
    static strings texts;
    static strings fingerprints;
    if (!text)
        return NULL;
    if (strings_has(&texts, text))
        return fingerprints.items[strings_find(&texts, text)];
    /* crypt takes no more than 512 bytes. */
    const char *hash =
        crypt_rn(sha256_of_text(text), FINGERPRINT_METHOD, &workspace, sizeof workspace);
    if (!hash)
        THROW("cannot make a fingerprint of a solver's command or flags: %m");
    strings_add(&texts, text);
    strings_add(&fingerprints, intern_format("%.*s", FINGERPRINT_LENGTH, strrchr(hash, '$') + 1));
    return LAST_OF(&fingerprints);
}
