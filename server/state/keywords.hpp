#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "schema/language/language.hpp"
#include "server/store/enum_names.hpp"

// The words of the server's commands are rows of the packs' tables, and each row's id is the
// English word. That always works, and so do the words of the typist's language, with or without
// accents.
namespace stanze::server {

namespace word_tables {
inline constexpr std::string_view commands = "server_commands";
inline constexpr std::string_view keywords = "server_keywords";
inline constexpr std::string_view arguments = "server_arguments";
inline constexpr std::string_view colours = "avatar_colours";
}  // namespace word_tables

// Returns the word that a text shows for a row, or else the id.
std::string word_for(std::string_view table, std::string_view id, Language language);
bool is_word_for(std::string_view table, std::string_view id, std::string_view typed,
                 Language language);

inline bool is_keyword(std::string_view typed, std::string_view id, Language language) {
    return is_word_for(word_tables::keywords, id, typed, language);
}

// Takes a keyword such as "to" off the start of a text that has more.
std::string_view without_keyword(std::string_view text, std::string_view id, Language language);

template <class Enum, std::size_t Count>
std::optional<Enum> find_keyword(const EnumNames<Enum, Count>& names, std::string_view typed,
                                 Language language) {
    for (const std::string_view id : names.texts) {
        if (is_keyword(typed, id, language)) {
            return names.find(id);
        }
    }
    return std::nullopt;
}

// Returns the id of the command that a line's folded first word stands for, or nothing. Every line
// comes through here, so it is one search of a hash table.
std::string_view command_called(const std::string& word, Language language);

}  // namespace stanze::server
