#pragma once

#include "frontends/editor/model/names.hpp"

// These functions say which of a world's ids make sense in a field, and in which order.
namespace stanze::editor {

// Says whether the thing can get into and out of a built-in state, such as "open" or "lit".
bool can_be_in_state(const NameIndex& names, const std::string& thing, std::string_view state);

// A list leaves out what is not offered, such as a flag where a number is asked for.
bool is_offered(const NameIndex& names, const Name& name, const JsonPath& field);

// A new field starts with one that is likely, such as a lamp for the effect "light".
bool is_likely(const NameIndex& names, const Name& name, const JsonPath& field);

// Puts first what is called exactly as typed. If nothing is, a new entry may follow all the rest.
std::vector<LabelledId> ranked(std::vector<LabelledId> matches, std::string_view typed,
                               bool takes_any);

// Returns the keys that a name's "forms" can have in the world's language.
std::vector<LabelledId> forms_of_names(const Json& root);

}  // namespace stanze::editor
