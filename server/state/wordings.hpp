#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "schema/language/language.hpp"

// Recaps, notices and transcripts are stored before their reader is known. These functions keep
// such a text in one string, in each language that it was worded in. A plain text is the English
// one.
namespace stanze::server {

// The string must not have that language yet.
void add_wording(std::string& wordings, Language language, std::string_view text);
std::optional<std::string_view> wording_in(std::string_view wordings, Language language);
// Another language stands in for one that is missing.
std::string best_wording(std::string_view wordings, Language language);

// Calls `word(language)` for each.
std::string wordings_of(const auto& languages, const auto& word) {
    std::string wordings;
    for (const Language language : languages) {
        add_wording(wordings, language, word(language));
    }
    return wordings;
}

}  // namespace stanze::server
