/* Making a plug-in use its own functions and variables.
 *
 * The dynamic linker looks a name up in the program and its libraries first. So a helper that is
 * not static, and shares its name with something in the C library (`step`, `advance`, `index`), is
 * silently replaced by the library's. RTLD_DEEPBIND would prevent this, but would also bypass our
 * malloc. */
#include "bench/measure/plugin/plugin.h"

#include <dlfcn.h>
#include <link.h>
#include <stdbool.h>
#include <sys/mman.h>
#include <unistd.h>

#if __ELF_NATIVE_CLASS == 64
#define SYMBOL_INDEX ELF64_R_SYM
#else
#define SYMBOL_INDEX ELF32_R_SYM
#endif

// NOLINTBEGIN(performance-no-int-to-ptr): ELF gives addresses as numbers

static uintptr_t dynamic_entry(const struct link_map *object, ElfW(Sxword) tag) {
    for (const ElfW(Dyn) *entry = object->l_ld; entry->d_tag != DT_NULL; entry++)
        if (entry->d_tag == tag)
            return entry->d_un.d_ptr;
    return 0;
}

/* Returns a table of the dynamic section. The dynamic linker has already added the load address to
 * the table's address on most processors, but not on all. */
static const void *dynamic_table(const struct link_map *object, ElfW(Sxword) tag) {
    uintptr_t address = dynamic_entry(object, tag);
    return (const void *)(address < object->l_addr ? object->l_addr + address : address);
}

/* Returns whether the plug-in must use its own definition of a symbol. Weak symbols, such as C++
 * templates, are meant to be shared. The allocator is shared too, because there is only one heap.
 */
static bool must_be_its_own(const ElfW(Sym) * symbol, const char *name) {
    static const char *allocator[] = {"malloc", "calloc", "realloc", "free"};
    if (strings_has(&STRINGS_IN(allocator), name))
        return false;
    unsigned type = ELF64_ST_TYPE(symbol->st_info);
    return symbol->st_shndx != SHN_UNDEF && ELF64_ST_BIND(symbol->st_info) == STB_GLOBAL &&
           (type == STT_FUNC || type == STT_OBJECT);
}

static bool is_in_another_object(uintptr_t address, const struct link_map *object) {
    Dl_info info;
    struct link_map *owner;
    return dladdr1((void *)address, &info, (void **)&owner, RTLD_DL_LINKMAP) && owner != object;
}

__attribute__((no_sanitize_address)) static void overwrite(uintptr_t *slot, uintptr_t address) {
    uintptr_t page_size = (uintptr_t)getpagesize();
    void *page = (void *)((uintptr_t)slot / page_size * page_size);
    if (mprotect(page, page_size, PROT_READ | PROT_WRITE) == 0)
        *slot = address;
}

/* Repairs the relocations of one table. AddressSanitizer is off here, because it mistakes the
 * linker's tables for the padding around a variable. */
__attribute__((no_sanitize_address)) static void
rebind(const struct link_map *object, ElfW(Sxword) table_tag, ElfW(Sxword) size_tag) {
    const ElfW(Rela) *relocations = dynamic_table(object, table_tag);
    const ElfW(Sym) *symbols = dynamic_table(object, DT_SYMTAB);
    const char *names = dynamic_table(object, DT_STRTAB);
    size_t count = dynamic_entry(object, size_tag) / sizeof *relocations;
    for (size_t i = 0; i < count; i++) {
        const ElfW(Sym) *symbol = &symbols[SYMBOL_INDEX(relocations[i].r_info)];
        if (!must_be_its_own(symbol, names + symbol->st_name))
            continue;
        uintptr_t *slot = (uintptr_t *)(object->l_addr + relocations[i].r_offset);
        uintptr_t own = object->l_addr + symbol->st_value + (uintptr_t)relocations[i].r_addend;
        if (*slot != own && is_in_another_object(*slot, object))
            overwrite(slot, own);
    }
}

// NOLINTEND(performance-no-int-to-ptr)

void bind_own_symbols(void *library) {
    struct link_map *object;
    if (dlinfo(library, RTLD_DI_LINKMAP, &object) != 0)
        return;
    rebind(object, DT_RELA, DT_RELASZ);
    if (dynamic_entry(object, DT_PLTREL) == DT_RELA)
        rebind(object, DT_JMPREL, DT_PLTRELSZ);
}
