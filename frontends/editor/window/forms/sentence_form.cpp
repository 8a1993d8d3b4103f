#include <algorithm>
#include <span>

#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/model/text/json_edits.hpp"
#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor {
namespace {

// Fills an open menu with a checkbox for each optional part of the sentence.
void offer_options(EditorState& state, const Field& field) {
    for (const Shape::Property& property : fitting(field.shape, field.value)->properties) {
        const Field option = field / property;
        bool is_there = static_cast<bool>(option.value);
        if (!property.is_required && ui::checkbox(label_of(property.key, option.shape), is_there,
                                                  "option " + property.key)) {
            state.edit("Change a sentence",
                       is_there ? put(state.root(), option.path,
                                      initial_value(state.names(), option.shape, option.path))
                                : erased(state.root(), option.path));
            ImGui::CloseCurrentPopup();
        }
    }
}

// A Sentence draws the words and fields of one form, and wraps them like a paragraph.
class Sentence {
public:
    explicit Sentence(EditorState& state) : state_(state) {}

    void draw(const Field& field, const Shape& form) {
        const std::vector<Phrase> phrases = phrases_of(form, field.value);
        // A list at the end has lines of its own, below which the menu would stand alone.
        const Shape::Property* last = phrases.back().property;
        const bool ends_in_list = last != nullptr && last->shape->item != nullptr &&
                                  !is_one_field(*last->shape, field.value[last->key]);
        for (const auto& [words, property] : phrases) {
            if (property == nullptr) {
                write(words);
                continue;
            }
            if (ends_in_list && property == last) {
                draw_menu(field, form);
            }
            Field part = field / *property;
            part.is_optional = false;  // The menu takes it out.
            fill(part);
        }
        if (!ends_in_list) {
            draw_menu(field, form);
        }
        for (const auto& item : field.value.items()) {
            if (form.property(item->key) == nullptr) {
                draw_unknown_key(state_, field, item->key);
                is_on_a_line_ = false;
            }
        }
    }

private:
    void draw_menu(const Field& field, const Shape& form) {
        if (!std::ranges::all_of(form.properties, &Shape::Property::is_required)) {
            make_space(ui::em(1.8));
            ui::menu_button("+", field.name("more"), [&] { offer_options(state_, field); });
        }
    }

    void make_space(float width) {
        if (std::exchange(is_on_a_line_, true)) {
            ui::same_line_if_fits(width);
        }
    }

    void write(std::string_view words) {
        words = text::trimmed(words);
        if (!words.empty()) {
            make_space(ui::width_of(words));
            ui::label(words);
        }
    }

    void fill(const Field& field) {
        const Shape* fit = fitting(field.shape, field.value);
        if (is_one_field(field.shape, field.value)) {
            const float width = natural_width(state_, field);
            make_space(width);
            draw_field(state_, field,
                       field.shape.format == "prose" ? ui::width_left() - ui::em(2.2)
                                                     : std::min(width, ui::width_left()));
        } else if (field.shape.type == Shape::Type::either) {
            make_space(ui::em(8));
            ui::menu_button("▾", field.name("kind"), [&] { offer_kinds(state_, field); });
            if (fit != nullptr && !fit->sentence.empty()) {
                draw(field, *fit);
            } else if (fit != nullptr) {
                fill({*fit, field.value, field.path});
            }
        } else if (field.shape.item != nullptr && field.shape.item->type == Shape::Type::text) {
            fill_in_a_row(field);
        } else {
            const ui::Indent indent;
            draw_list(state_, field);
            is_on_a_line_ = false;
        }
    }

    void fill_in_a_row(const Field& list) {
        const Shape& shape = *list.shape.item;
        for (std::size_t position = 0; position < list.value.size(); ++position) {
            write(position > 0 ? "or" : "");
            fill({shape, list.value[position], list.path / position, list.value.size() > 1});
        }
        make_space(ui::em(3.5));
        const JsonPath next = list.path / list.value.size();
        if (shape.names.empty()) {
            if (ui::flat_button("or…", list.name("add"))) {
                state_.set(next, Json::of(unwritten_text));
                state_.reveal(next, true);
            }
        } else if (const auto id =
                       ui::add_menu(list.name("add"), "or…", choices_for(state_, shape, next))) {
            state_.set(next, Json::of(*id));
        }
    }

    EditorState& state_;
    bool is_on_a_line_ = true;
};

// If the form has a text to be written, the author can type it at once.
void put_form(EditorState& state, const Field& field, const Shape& form) {
    const Json initial = initial_value(state.names(), form, field.path);
    state.edit("Choose “" + form.title + "”", put(state.root(), field.path, initial));
    for (const auto& item : initial.items()) {
        if (item->value.text() == unwritten_text) {
            state.reveal(field.path / item->key, true);
        }
    }
}

float width_of_column(const Shape& shape, std::span<const std::string> groups) {
    float width = ui::em(9);
    for (const Shape* form : shape.parts) {
        if (std::ranges::count(groups, form->group) > 0) {
            width = std::max(width, ui::width_of(form->title));
        }
    }
    return width;
}

}  // namespace

void draw_sentence(EditorState& state, const Field& field) {
    ImGui::SameLine(0, 0);
    ImGui::BeginGroup();
    ImGui::Dummy({0, ImGui::GetFrameHeight()});
    if (const Shape* form = fitting(field.shape, field.value)) {
        Sentence(state).draw(field, *form);
    } else if (field.value) {
        ImGui::SameLine();
        draw_field(state, field, ui::width_left());
    }
    ImGui::EndGroup();
}

void offer_kinds(EditorState& state, const Field& field) {
    if (field.shape.has_forms()) {
        offer_forms(state, field);
        return;
    }
    for (const Shape* part : field.shape.parts) {
        if (ui::menu_item(label_of(part->title, *part),
                          part != fitting(field.shape, field.value))) {
            state.edit("Choose “" + part->title + "”",
                       in_another_form(state.names(), field.path, *part));
        }
    }
}

void offer_forms(EditorState& state, const Field& field) {
    std::vector<std::string> groups;
    for (const Shape* form : field.shape.parts) {
        if (std::ranges::count(groups, form->group) == 0) {
            groups.push_back(form->group);
        }
    }
    const std::size_t in_a_column = groups.size() > 3 ? 2 : 1;
    float width = 0;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        if (index % in_a_column == 0) {
            width = width_of_column(
                field.shape,
                std::span(groups).subspan(index, std::min(in_a_column, groups.size() - index)));
            ImGui::BeginGroup();
        }
        ui::label(groups[index], ui::accent);
        for (const Shape* form : field.shape.parts) {
            if (form->group != groups[index]) {
                continue;
            }
            if (ImGui::Selectable(form->title.c_str(), false, 0, {width, 0})) {
                put_form(state, field, *form);
            }
            ui::test_id("menu " + form->title);
            ui::tooltip(form->description);
        }
        if ((index + 1) % in_a_column == 0 || index + 1 == groups.size()) {
            ImGui::EndGroup();
            ImGui::SameLine(0, ui::em(1));
        }
    }
}

}  // namespace stanze::editor
