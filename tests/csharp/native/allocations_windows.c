// Counts each thread's allocations by demeanor.dll. Windows cannot preload, so this replaces two of its imports.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static __thread int64_t calls;

static void *WINAPI counted_alloc(HANDLE heap, DWORD flags, SIZE_T size) {
    calls++;
    return HeapAlloc(heap, flags, size);
}

static void *WINAPI counted_realloc(HANDLE heap, DWORD flags, void *block, SIZE_T size) {
    calls++;
    return HeapReAlloc(heap, flags, block, size);
}

static void replace_import(char *module, const char *name, ULONGLONG replacement) {
    const IMAGE_NT_HEADERS *headers = (void *)(module + ((IMAGE_DOS_HEADER *)module)->e_lfanew);
    const DWORD table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    for (const IMAGE_IMPORT_DESCRIPTOR *dll = (void *)(module + table); dll->Name; dll++) {
        const ULONGLONG *names = (void *)(module + dll->OriginalFirstThunk);
        ULONGLONG *addresses = (void *)(module + dll->FirstThunk);
        for (int i = 0; names[i]; i++) {
            if (strcmp(((IMAGE_IMPORT_BY_NAME *)(module + names[i]))->Name, name) == 0) {
                DWORD before;
                VirtualProtect(&addresses[i], sizeof addresses[i], PAGE_READWRITE, &before);
                addresses[i] = replacement;
            }
        }
    }
}

int64_t allocations_so_far(void) {
    static char *library;
    if (!library) {
        library = (char *)LoadLibraryA("demeanor.dll");
        if (!library) {
            abort();
        }
        replace_import(library, "HeapAlloc", (ULONGLONG)counted_alloc);
        replace_import(library, "HeapReAlloc", (ULONGLONG)counted_realloc);
    }
    return calls;
}
