#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/model/problem.hpp"

// These functions read and write gettext's PO format. GNU's libgettextpo does not fit here: it
// reads only named files, takes no byte order mark, and ends the program at some faults.
namespace stanze::world {

struct PoEntry {
    std::size_t line = 1;  // Its msgid is here.
    std::string context;
    std::string original;
    std::string translation;
    std::vector<std::string> comments;  // These are the translator's own.
    std::vector<std::string> notes;     // These are for the translator.
    std::vector<std::string> references;
    std::vector<std::string> flags;  // "fuzzy" is not among them.
    std::string previous_context;
    std::string previous_original;
    bool is_fuzzy = false;
    bool is_obsolete = false;

    bool is_header() const { return original.empty() && context.empty(); }
};

struct PoFile {
    std::vector<PoEntry> entries;  // An entry with a fault is left out.
    std::vector<std::string> last_comments;
    std::vector<Problem> faults;
    std::vector<Problem> warnings;
};

// The bytes may be in any encoding that a byte order mark or the header names. The result is NFC.
PoFile read_po(std::string_view bytes);

// The result is UTF-8.
std::string write_po(const PoFile& file);

}  // namespace stanze::world
