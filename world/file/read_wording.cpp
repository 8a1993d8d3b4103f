#include "schema/text/text.hpp"
#include "world/file/sections.hpp"
#include "world/model/names.hpp"

namespace stanze::world {

OwnWording read_wording(Reader& reader, Reader::Maybe object) {
    OwnWording wording;
    for (const auto& [key, value] : reader.members(object)) {
        wording[reader.line(key)] = reader.prose(value);
    }
    return wording;
}

void read_synonyms(Reader& reader, Reader::Maybe object) {
    for (const auto& [verb, list] : reader.members(object)) {
        for (const std::string& phrase : reader.lines(list)) {
            reader.world().synonyms[joined(text::plain_words(phrase))] = reader.line(verb);
        }
    }
}

}  // namespace stanze::world
