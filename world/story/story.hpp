#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "schema/result.hpp"
#include "world/story/file/blorb.hpp"

namespace stanze::story {

class Machine;

inline constexpr std::string_view identity_start = "Inform story #";

// A story is an Inform story file that has been checked: Glulx or Z-code, bare or in a Blorb.
struct Story {
    std::shared_ptr<const std::string> bytes;
    Blorb blorb;
    std::string format;    // It is "Glulx" or, for example, "Z-code version 5".
    std::string identity;  // It differs for any two programs, since snapshots hold differences.

    // The story must outlive the machine, and stay where it is.
    std::unique_ptr<Machine> make_machine() const;
};

// Judges by the first bytes, which no JSON text starts with. The story may still be damaged.
bool is_story(std::string_view start);

// The error is worded to follow the file's name: "is cut short".
Result<Story> load_story(std::string bytes);

}  // namespace stanze::story
