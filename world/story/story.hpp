#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "schema/result.hpp"
#include "world/story/file/blorb.hpp"

namespace stanze::story {

class Machine;

inline constexpr std::string_view identity_start = "Inform story #";

// An Inform story file: Glulx or Z-code, bare or in a Blorb.
struct Story {
    std::shared_ptr<const std::string> bytes;
    Blorb blorb;
    std::string format;    // Such as "Glulx" or "Z-code version 5".
    std::string identity;  // Differs for any two programs, since players are stored as differences.

    // The story must outlive it, and stay where it is.
    std::unique_ptr<Machine> make_machine() const;
};

// By its first bytes, which no JSON text starts with. It may still be damaged.
bool is_story(std::string_view start);

// The error goes on from the file's name: "is cut short".
Result<Story> load_story(std::string bytes);

}  // namespace stanze::story
