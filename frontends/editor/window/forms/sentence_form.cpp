#include "frontends/editor/window/forms/sentence_form.hpp"

#include <algorithm>

#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/model/text/splices.hpp"
#include "frontends/editor/window/forms/fields.hpp"
#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor {
namespace {

bool opens_menu(const Slot& slot, const char* glyph, const char* part) {
    const std::string name = slot.name(part);
    if (ui::quiet_button(glyph, name)) {
        ImGui::OpenPopup(name.c_str());
    }
    return ImGui::BeginPopup(name.c_str());
}

class Sentence {
public:
    explicit Sentence(Desk& desk) : desk_(desk) {}

    void draw(const Slot& slot, const Shape& form) {
        for (const auto& [words, property] : phrases_of(form, slot.value)) {
            if (property == nullptr) {
                write(words);
            } else {
                Slot blank = slot / *property;
                blank.is_optional = false;  // The menu takes it out.
                fill(blank);
            }
        }
        if (std::ranges::any_of(form.properties,
                                [](const auto& any) { return !any.is_required; })) {
            make_room(ui::em(1.8));
            if (opens_menu(slot, "+", "more")) {
                offer_options(desk_, slot);
                ImGui::EndPopup();
            }
        }
        for (const auto& item : slot.value.items()) {
            if (form.property(item->key) == nullptr) {
                draw_stranger(desk_, slot, item->key);
                is_on_a_line_ = false;
            }
        }
    }

private:
    void make_room(float width) {
        if (std::exchange(is_on_a_line_, true)) {
            ui::flow(width);
        }
    }

    void write(std::string_view words) {
        words = text::trimmed(words);
        if (!words.empty()) {
            make_room(ui::width_of(words));
            ui::label(words);
        }
    }

    void fill(const Slot& slot) {
        const Shape* fit = fitting(slot.shape, slot.value);
        if (is_one_field(slot.shape, slot.value)) {
            const float width = natural_width(desk_, slot);
            make_room(width);
            draw_field(desk_, slot,
                       slot.shape.format == "prose" ? ui::room_left() - ui::em(2.2)
                                                    : std::min(width, ui::room_left()));
        } else if (slot.shape.type == Shape::Type::either) {
            make_room(ui::em(8));
            draw_switch(slot);
            if (fit != nullptr && !fit->sentence.empty()) {
                draw(slot, *fit);
            } else if (fit != nullptr) {
                fill({*fit, slot.value, slot.path});
            }
        } else if (slot.shape.item != nullptr && !slot.shape.item->names.empty()) {
            fill_in_a_row(slot);
        } else {
            const ui::Indent indent;
            draw_list(desk_, slot);
            is_on_a_line_ = false;
        }
    }

    void fill_in_a_row(const Slot& list) {
        const Shape& shape = *list.shape.item;
        for (std::size_t position = 0; position < list.value.size(); ++position) {
            fill({shape, list.value[position], list.path / position, list.value.size() > 1});
        }
        make_room(ui::em(3.5));
        const Path next = list.path / list.value.size();
        if (const auto id = ui::adder(list.name("add"), "or…", choices_for(desk_, shape, next))) {
            desk_.set(next, Json::of(*id));
        }
    }

    void draw_switch(const Slot& slot) {
        if (!opens_menu(slot, "▾", "kind")) {
            return;
        }
        if (slot.shape.has_forms()) {
            offer_forms(desk_, slot);
        }
        for (const Shape* part :
             slot.shape.has_forms() ? std::vector<const Shape*>{} : slot.shape.parts) {
            if (ui::menu_item(label_of(part->title, *part),
                              part != fitting(slot.shape, slot.value))) {
                const bool keeps_it =
                    part->type == Shape::Type::list && slot.value.is(Json::Type::text);
                desk_.set(slot.path, keeps_it ? Json::list({slot.value})
                                              : blank_of(desk_.names(), *part, slot.path));
            }
        }
        ImGui::EndPopup();
    }

    Desk& desk_;
    bool is_on_a_line_ = true;
};

// If it has a text to be written, the author can type at once.
void put_form(Desk& desk, const Slot& slot, const Shape& form) {
    const Json blank = blank_of(desk.names(), form, slot.path);
    desk.edit("Choose “" + form.title + "”", put(desk.root(), slot.path, blank));
    for (const auto& item : blank.items()) {
        if (item->value.text() == unwritten) {
            desk.reveal(slot.path / item->key, true);
        }
    }
}

}  // namespace

void draw_sentence(Desk& desk, const Slot& slot) {
    ImGui::SameLine(0, 0);
    ImGui::BeginGroup();
    ImGui::Dummy({0, ImGui::GetFrameHeight()});
    if (const Shape* form = fitting(slot.shape, slot.value)) {
        Sentence(desk).draw(slot, *form);
    } else if (slot.value) {
        ImGui::SameLine();
        draw_field(desk, slot, ui::room_left());
    }
    ImGui::EndGroup();
}

void offer_forms(Desk& desk, const Slot& slot) {
    std::vector<std::string> groups;
    for (const Shape* form : slot.shape.parts) {
        if (std::ranges::count(groups, form->group) == 0) {
            groups.push_back(form->group);
        }
    }
    const std::size_t in_a_column = groups.size() > 3 ? 2 : 1;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        if (index % in_a_column == 0) {
            ImGui::BeginGroup();
        }
        ui::label(groups[index], ui::accent);
        for (const Shape* form : slot.shape.parts) {
            if (form->group != groups[index]) {
                continue;
            }
            if (ImGui::Selectable(form->title.c_str(), false, 0, {ui::em(12), 0})) {
                put_form(desk, slot, *form);
            }
            ui::landmark("menu " + form->title);
            ui::tip(form->description);
        }
        if ((index + 1) % in_a_column == 0 || index + 1 == groups.size()) {
            ImGui::EndGroup();
            ImGui::SameLine(0, ui::em(1));
        }
    }
}

void offer_options(Desk& desk, const Slot& slot) {
    for (const Shape::Property& property : fitting(slot.shape, slot.value)->properties) {
        const Slot option = slot / property;
        bool is_there = static_cast<bool>(option.value);
        if (!property.is_required && ui::checkbox(label_of(property.key, option.shape), is_there,
                                                  "option " + property.key)) {
            desk.edit("Change a sentence",
                      is_there ? put(desk.root(), option.path,
                                     blank_of(desk.names(), option.shape, option.path))
                               : erased(desk.root(), option.path));
            ImGui::CloseCurrentPopup();
        }
    }
}

}  // namespace stanze::editor
