#pragma once

#include <memory>
#include <vector>

#include "agents/runtime/event_loop.hpp"

// These set up what belongs to the whole process: signals, limits and which program runs.
namespace stanze::cli {

// For as long as the result is kept, Ctrl-C and its like stop the loop, for an orderly end.
[[nodiscard]] std::vector<std::shared_ptr<void>> stop_on_signals(agents::EventLoop& loop);
[[nodiscard]] std::vector<std::shared_ptr<void>> on_stop_signals(agents::EventLoop& loop,
                                                                 const agents::Task& task);

// Raises the limit on open files, since each NPC takes a connection at both ends.
void allow_many_connections();

// A Sibling is another program of ours, which lies beside this one.
struct Sibling {
    const char* name;
    const char* if_missing;
};

inline constexpr Sibling gui_program{
    "stanze-gui",
    "The window and the editor are not installed; they are in the package stanze-gui."};
inline constexpr Sibling bench_program{
    "stanze-bench", "The program stanze-bench is not installed beside this one."};

[[noreturn]] void become(const Sibling& sibling, char** arguments);

}  // namespace stanze::cli
