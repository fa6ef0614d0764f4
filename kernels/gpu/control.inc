// Choices and loops that depend on a thread's values. Here they are plain C++; gpu/shader/ defines
// them anew, to print a shader from the same source. `Flag` is the `bool` of such a choice.

#define GOLAD_PICK(condition, yes, no) ((condition) ? (yes) : (no))
#define GOLAD_IF(condition) if (condition)
#define GOLAD_ELSE else
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name
#define GOLAD_FOR(name, from, to, step) for (Index name = (from); name < (to); name += (step))
// The length of an array of `count` items. A printer, which learns `count` late, takes `most`.
#define GOLAD_ROOM(count, most) (count)

using Flag = bool;
