#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "schema/geometry.hpp"
#include "world/story/machine/bytes.hpp"

namespace stanze::story {

struct Resource {
    std::string_view kind;  // Such as "PNG ", "OGGV" or "TEXT".
    std::string_view bytes;
    std::string name;         // As clients know it.
    std::string description;  // For those who cannot see or hear it; mostly empty.
    Point size;               // Of a picture that is whole.
};

// A story and what comes with it, as views of the file. A bare story has only its program.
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

// A Fault if it is damaged.
Blorb read_blorb(std::string_view bytes);

}  // namespace stanze::story
