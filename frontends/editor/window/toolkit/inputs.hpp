#pragma once

#include <functional>
#include <optional>

#include "frontends/editor/model/names.hpp"

// These widgets take typing. A field returns true in the frame in which its value changes.
namespace stanze::editor::ui {

bool line_field(std::string_view name, std::string& value, float width, const char* hint = "");
bool is_entered();  // It says whether Enter has ended the typing in the last field.

// This field wraps, and grows with its text.
bool prose_field(std::string_view name, std::string& value, float width);

// Choices fill a list that drops down. `all` is called only when the list opens.
struct Choices {
    std::function<std::vector<LabelledId>()> all;
    bool takes_any = false;  // Whatever is typed can be chosen too.
};

// Draws a list that drops down and narrows as one types, and returns the id that is chosen.
std::optional<std::string> dropdown(std::string_view name, const std::string& shown, float width,
                                    const Choices& choices);

// This opens the same list from a button.
std::optional<std::string> add_menu(std::string_view name, const std::string& words,
                                    const Choices& choices);

// This opens it by a right click on the last widget.
std::optional<std::string> context_menu(std::string_view name, const Choices& choices);

// Says whether each word that was typed is somewhere in the text.
bool matches_search(std::string_view typed, std::string_view text);

}  // namespace stanze::editor::ui
