#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "world/model/world.hpp"

namespace stanze::world {

inline constexpr std::string_view translations_folder = "translations";

struct TranslationFile {
    std::string name;  // It is a path from the world's folder, such as "translations/es.po".
    std::string bytes;
    std::string fault;  // It says why the file could not be read.
};

// A TranslationReport says how one file fits its world. Nothing in it stops play.
struct TranslationReport {
    std::string file;
    std::optional<Language> language;  // It is absent if the file is not used.
    // Each of the world's texts is one of these four.
    std::size_t translated = 0;
    std::size_t missing = 0;
    std::size_t fuzzy = 0;
    std::size_t broken = 0;
    std::size_t stale = 0;        // So many entries are for texts that the world no longer has.
    std::vector<Problem> faults;  // Something that a translator wrote is not used.
    std::vector<Problem> gaps;    // These sum up what is missing, fuzzy or stale.

    std::size_t texts() const { return translated + missing + fuzzy + broken; }
};

// Says whether it ends in ".po", and is not hidden.
bool is_named_like_a_translation(std::string_view file);
// Takes a name such as "translations/es.po", "es_ES.po" or "ES.PO".
std::optional<Language> language_of_translation(std::string_view file);
// Returns the one that counts among the files in this language, or null.
const TranslationFile* translation_file_for(Language language,
                                            std::span<const TranslationFile> files);

// Gives the world each translation that has something in it. The source is its own file's text, and
// it must have no faults. There is a report for each file.
std::vector<TranslationReport> add_translations(World& world, std::string source,
                                                const std::vector<TranslationFile>& files);

}  // namespace stanze::world
