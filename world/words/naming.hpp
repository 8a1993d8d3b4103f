#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world/state/state.hpp"

// These functions name things and people in a sentence of the state's language.
namespace stanze::world {

// A Referent is what a sentence names.
struct Referent {
    enum class As : std::uint8_t { itself, you, yourself, themselves, somebody, nothing };

    Ref what = none;
    std::optional<Value> count;  // With it, a counted thing is named as "3 buns".
    As as = As::itself;
    std::string_view object_case;  // The form "object" stands for this.
};

// Appends it in a form such as "dative". A preposition at the end of `whole` chooses the case, if
// the form does not, and may be joined with the article. A form such as "gender" gives a word that
// agrees with the name.
void append_mention(std::string& whole, const State& state, const Referent& referent,
                    std::string_view form);

// Returns "the brass lamp", but "Ada" and "Excalibur".
std::string name_of(const State& state, Ref what, std::string_view form = {});

// Says whether a name can be asked for in this form, in any language.
bool is_form_of_a_name(std::string_view form);

}  // namespace stanze::world
