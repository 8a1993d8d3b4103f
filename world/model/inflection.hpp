#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/model/entity.hpp"

// These functions put a name into the forms of its own language, by that pack's grammar.
namespace stanze::world {

enum class Article : std::uint8_t;

struct Agreement {
    Gender gender = Gender::unknown;
    bool is_plural = false;
};

// The gender is unknown where nothing tells it, as with most proper names.
Agreement agreement_of(const Entity& entity);

// Returns the name as lists, menus and views show it.
std::string listed_name(const Entity& entity);

// "loaf of bread" is "loaves of bread". An article in front is left out.
std::string plural_name(std::string_view name, Language language, Gender gender = Gender::unknown);

// Returns "no buns", "a bun" or "3 buns". For `several` it is "buns", and for all "some buns".
std::string name_of_amount(const Entity& thing, Value count, std::size_t in_case = 0);

// Returns each form that the name has in a sentence, without the article.
std::vector<std::string> forms_of_name(const Entity& entity);

// A NameForm is written as "dative", "indefinite" or "indefinite_dative". A part that the language
// lacks is left out, and makes the form unknown.
struct NameForm {
    static NameForm read(std::string_view written, Language language);

    Article article{};
    std::optional<std::size_t> in_case;
    bool is_known = true;
};

// The author's own form comes before the rules.
void append_inflected(std::string& whole, const Entity& entity, Article article,
                      std::size_t in_case);

// Says what is wrong with one entry of an author's "forms", if anything is.
std::string fault_of_form(Language language, std::string_view key, std::string_view value);

}  // namespace stanze::world
