#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "schema/geometry.hpp"
#include "world/story/base/bytes.hpp"

namespace stanze::story {

struct Resource {
    std::string_view kind;  // It is, for example, "PNG ", "OGGV" or "TEXT".
    std::string_view bytes;
    std::string name;         // Clients ask for it by this name.
    std::string description;  // It stands in for a picture or sound, and is mostly empty.
    Point size;               // Only an undamaged picture has one.
};

// A Blorb is a story with its pictures and sounds, if it has any, as views of the file.
struct Blorb {
    using Resources = std::map<Word, Resource>;

    Resource program;
    Resources pictures;
    Resources sounds;
    Resources data;
    std::optional<Word> cover;
    std::string title;
};

bool is_blorb(std::string_view bytes);

// A damaged file is a Fault.
Blorb read_blorb(std::string_view bytes);

}  // namespace stanze::story
