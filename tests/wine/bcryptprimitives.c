// Rust's standard library takes random numbers from this DLL, which Windows 10 has and Wine 8 lacks. It goes into the
// tests' Wine only.
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return RtlGenRandom(bytes, (ULONG)count); }
