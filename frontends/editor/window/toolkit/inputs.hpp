#pragma once

#include <functional>
#include <optional>

#include "frontends/editor/model/names.hpp"

// Widgets that take typing. Each is as wide as it is told, and true once its value has changed.
namespace stanze::editor::ui {

bool line_field(std::string_view name, std::string& value, float width, const char* hint = "");
bool is_entered();  // Enter has ended the typing in the last field.

// It wraps, and grows with its text.
bool prose_field(std::string_view name, std::string& value, float width);

struct Choices {
    std::function<std::vector<Candidate>()> all;
    bool takes_any = false;  // Whatever is typed can be chosen too.
};

// A list that drops down, and narrows as one types. It gives the id that was chosen.
std::optional<std::string> chooser(std::string_view name, const std::string& shown, float width,
                                   const Choices& choices);

// The same, from a button.
std::optional<std::string> adder(std::string_view name, const std::string& words,
                                 const Choices& choices);

// Whether each word that was typed is somewhere in the text.
bool is_sought(std::string_view typed, std::string_view text);

}  // namespace stanze::editor::ui
