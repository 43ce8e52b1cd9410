// Keeps printf, which nothing of ours calls, out of the module. Embind would bring it in just to name a type that was
// never bound, which is a mistake in the bindings and not something that a caller can meet.

// The linker's --wrap, in CMakeLists.txt, sends calls of siprintf to a function of this name.
// NOLINTNEXTLINE(*-reserved-identifier,cert-dcl*,readability-identifier-naming,*-variadic-functions,misc-use-internal-linkage)
extern "C" int __wrap_siprintf(char* /*text*/, const char* /*format*/, ...) { __builtin_trap(); }
