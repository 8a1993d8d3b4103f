#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "schema/result.hpp"
#include "world/file/text_warnings.hpp"
#include "world/translation/source_texts.hpp"

namespace stanze::world {

// A Rendering is what a translator has written for one text. In a name or a word that players type,
// bars part it: "NAME | OTHER WORD | gender=f | FORM=WORDS".
struct Rendering {
    std::vector<std::string> words;  // There is at least one, and players read the first.
    Gender gender = Gender::unknown;
    NameForms forms;
    std::string plural;
};

// The error says what is wrong with it, such as a placeholder that is lost or unknown.
Result<Rendering> read_rendering(const SourceText& source, std::string_view translation,
                                 Language language, const PlaceholderChecker& check);

}  // namespace stanze::world
