#include "frontends/editor/window/forms/form.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/model/text/json_edits.hpp"
#include "frontends/editor/window/state/dialogs.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "world/words/stock_text.hpp"

namespace stanze::editor {
namespace {

using Type = Shape::Type;

void draw_contents(EditorState& state, const Field& field);

float field_width() {
    return std::min(ui::width_left() - ui::em(2.1), ui::em(44));
}

void open_if_revealed(EditorState& state, const JsonPath& path) {
    if (is_within(state.revealed(), path)) {
        ImGui::SetNextItemOpen(true);
    }
}

// Draws a line that folds, and returns whether it is open. Revealing something within it opens it.
bool draw_fold(EditorState& state, const Field& field, const std::string& words,
               ImGuiTreeNodeFlags flags = 0, const char* id = nullptr) {
    open_if_revealed(state, field.path);
    flags |= ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_FramePadding;
    return ImGui::TreeNodeEx(id != nullptr ? id : field.name().c_str(), flags, "%s", words.c_str());
}

void draw_remove_button(EditorState& state, const Field& field) {
    ImGui::SameLine();
    if (ui::flat_button("✕", field.name("remove"))) {
        ask_to_delete(state, field.path);
    }
    ui::tooltip("Remove");
}

// Returns what a folded item shows: its first value, or else its number.
std::string summary_of(EditorState& state, const Field& item, const std::string& key) {
    const Json whole = in_full(item.shape, item.value);
    const Shape* shape = fitting(item.shape, whole);
    if (!key.empty() && whole.is(Json::Type::list) && whole["0"].is(Json::Type::text)) {
        return key + ": " + wording_of(state.names(), item.shape, whole, item.path);
    }
    for (const auto& inner : whole.items()) {
        const Shape::Property* property = shape != nullptr ? shape->property(inner->key) : nullptr;
        if (property != nullptr && (property->is_required || key.empty())) {
            return key + (key.empty() ? "" : ": ") +
                   wording_of(state.names(), *property->shape, inner->value,
                              item.path / inner->key);
        }
    }
    return key.empty() ? std::to_string(position_in(item.path.back()) + 1) : key;
}

// The key changes with every letter, so the widget cannot be known by its path.
void draw_names_of_detail(EditorState& state, const Field& detail) {
    std::string names = detail.path.back();
    if (ui::line_field("names", names, field_width(), "Its names, with commas between") &&
        !names.empty() && !state.root().at(parent_of(detail.path) / names)) {
        state.edit("Change the names of a detail", with_key(state.root(), detail.path, names));
    }
    ui::test_id(detail.name("names"));
}

// `key` is empty in a list.
void draw_item(EditorState& state, const Field& item, const std::string& key) {
    mark(state, item);
    ui::menu_button("≡", item.name("menu"), [&] { offer_item_actions(state, item.path); });
    if (item.shape.has_forms()) {
        draw_sentence(state, item);
        draw_faults(state, item, !item.value["then"]);
        return;
    }
    ImGui::SameLine();
    const bool is_field = is_one_field(item.shape, item.value);
    if (is_field) {
        if (item.path.size() == 4 && item.path[2] == "details") {
            draw_names_of_detail(state, item);
            ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ui::em(1.8));
        } else if (!key.empty() && item.shape.format == "prose") {
            const world::StockText* stock = stock_text_at(item.path);
            ui::label(
                ui::shortened(stock != nullptr ? fmt::format("{}, in place of “{}”", key,
                                                             stock_wording(state.root(), *stock))
                                               : key,
                              ui::width_left()),
                ui::muted);
            ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ui::em(1.8));
        } else if (!key.empty()) {
            draw_label(key, "");
        }
        draw_field(state, item, field_width());
    } else {
        const std::string summary =
            ui::shortened(summary_of(state, item, key), ui::width_left() - ui::em(2));
        // The fold stays open while the item's id follows its name.
        const bool is_open =
            draw_fold(state, item, summary, ImGuiTreeNodeFlags_SpanAvailWidth, "item");
        ui::test_id(item.name("fold"));
        if (is_open) {
            const ui::Indent indent;
            draw_contents(state, item);
        }
    }
    draw_faults(state, item, is_field);
}

void draw_items(EditorState& state, const Field& holder) {
    ImGui::PushID(holder.name().c_str());
    for (std::size_t position = 0; position < holder.value.size(); ++position) {
        const std::string step = holder.value.step_to(position);
        const Field item{*holder.shape.item, holder.value[position], holder.path / step};
        const Shape* key = holder.shape.key;
        draw_note(holder.value, step);
        ImGui::PushID(static_cast<int>(position));
        std::string label = key == nullptr ? "" : step;
        if (key != nullptr && !key->names.empty()) {
            label = state.names().label_of(state.names().name_at(*key, item.path, step));
        }
        draw_item(state, item, label);
        ImGui::PopID();
    }
    ImGui::PopID();
}

// Returns the text within a new value that is yet to be written, or else the value itself.
JsonPath first_to_write(const Json& root, const JsonPath& path) {
    const Json value = root.at(path);
    for (std::size_t position = 0; position < value.size(); ++position) {
        if (value[position].text() == unwritten_text) {
            return path / value.step_to(position);
        }
    }
    return path;
}

void draw_add_button(EditorState& state, const Field& holder) {
    const std::string name = holder.name("add");
    const Shape& shape = *holder.shape.item;
    const Field next{shape, {}, holder.path / holder.value.size()};
    if (holder.value.size() >= holder.shape.most_items) {
        ImGui::NewLine();
    } else if (holder.shape.key != nullptr) {
        if (const auto key =
                ui::add_menu(name, "+ Add", choices_for(state, *holder.shape.key, next.path))) {
            const Added added = with_new_entry(state.names(), holder.path, *key);
            state.edit("Add " + *key, added.root);
            state.reveal(first_to_write(added.root, added.path), true);
        }
    } else if (!shape.names.empty() && holder.value.size() >= holder.shape.least_items) {
        if (const auto id = ui::add_menu(name, "+ Add", choices_for(state, shape, next.path))) {
            state.set(next.path, Json::of(*id));
        }
    } else if (shape.has_forms()) {
        ui::menu_button("+ Add", name, [&] { offer_forms(state, next); });
    } else if (ui::flat_button("+ Add", name)) {
        if (!holder.value && holder.shape.least_items > 0) {
            state.set(holder.path, initial_value(state.names(), holder.shape, holder.path));
        } else {
            state.set(next.path, initial_value(state.names(), shape, next.path));
            state.reveal(next.path, true);
        }
    }
}

void draw_contents(EditorState& state, const Field& field) {
    const Json whole = in_full(field.shape, field.value);
    const Shape* fit =
        field.shape.type == Type::either ? fitting(field.shape, whole) : &field.shape;
    if (fit != nullptr && fit->type == Type::object) {
        draw_form(state, {*fit, whole, field.path});
    } else if (fit != nullptr) {
        draw_list(state, {*fit, whole, field.path});
    }
}

void draw_trigger(EditorState& state, const Field& field) {
    ui::menu_button(field.value ? "▾" : "+ Choose", field.name("kind"), [&] {
        offer_forms(state, field);
        ImGui::NewLine();
        if (ui::menu_item("Only when another rule runs it", static_cast<bool>(field.value))) {
            state.set(field.path, {});
        }
    });
    draw_sentence(state, field);
}

// This is for a value that can be of several kinds, such as one page or a list of them.
void draw_either(EditorState& state, const Field& field) {
    const Shape* fit = fitting(field.shape, field.value);
    const Shape& first = *field.shape.parts.front();
    if (fit == nullptr && first.type != Type::text) {
        if (ui::flat_button("+ Set", field.name("add"))) {
            state.set(field.path, initial_value(state.names(), field.shape, field.path));
        }
        return;
    }
    const Field inner{fit != nullptr ? *fit : first, field.value, field.path, field.is_optional};
    const bool is_field = is_one_field(inner.shape, inner.value);
    if (is_field) {
        const float width = field_width() - ui::em(2);
        draw_field(state, inner,
                   inner.shape.type == Type::text ? width : std::min(width, ui::em(6)));
        ImGui::SameLine();
    }
    ui::menu_button(is_field ? "▾" : inner.shape.title + " ▾", field.name("kind"),
                    [&] { offer_kinds(state, field); });
    if (field.value && field.is_optional && inner.shape.type != Type::text) {
        draw_remove_button(state, field);
    }
    if (!is_field) {
        const ui::Indent indent;
        draw_contents(state, field);
    }
}

void draw_block(EditorState& state, const Field& field) {
    const bool is_drawn = field.shape.definition == "polygon" || field.shape.definition == "floor";
    if (field.shape.item != nullptr && !is_drawn) {
        draw_add_button(state, field);
        if (field.value && field.value.size() == 0 && field.is_optional) {
            draw_remove_button(state, field);
        }
        const ui::Indent indent;
        draw_items(state, field);
        return;
    }
    if (!field.value) {
        if (ui::flat_button("+ Add", field.name("add"))) {
            state.set(field.path, initial_value(state.names(), field.shape, field.path));
        }
        return;
    }
    if (field.is_optional) {
        draw_remove_button(state, field);
    }
    bool is_open = true;
    if (is_drawn) {
        ImGui::SameLine();
        is_open = draw_fold(state, field, "Corners");
    } else if (!field.is_optional) {
        ImGui::NewLine();
    }
    if (is_open) {
        const ui::Indent indent;
        draw_contents(state, field);
    }
}

void draw_property(EditorState& state, const Field& object, const Shape::Property& property) {
    const Field field = object / property;
    const bool is_field = is_one_field(field.shape, field.value);
    draw_note(object.value, property.key);
    mark(state, field);
    draw_label(label_of(property.key, field.shape), field.shape.description);
    if (field.shape.has_forms()) {
        draw_trigger(state, field);
    } else if (!is_field && field.shape.type == Type::either && field.shape.definition != "floor") {
        draw_either(state, field);
    } else if (is_field) {
        draw_field(state, field, field_width());
        const bool can_be_emptied =
            field.value.is(Json::Type::boolean) ||
            (field.value.is(Json::Type::text) && field.shape.format != "colour");
        if (field.value && field.is_optional && !can_be_emptied) {
            draw_remove_button(state, field);
        }
    } else {
        ImGui::Dummy({0, ImGui::GetFrameHeight()});
        ImGui::SameLine(0, 0);
        draw_block(state, field);
    }
    draw_faults(state, field, is_field || field.shape.has_forms());
}

void draw_folding_group(EditorState& state, const Field& object, const std::string& group,
                        const std::vector<const Shape::Property*>& properties) {
    std::vector<const Shape::Property*> own;
    std::ranges::copy_if(properties, std::back_inserter(own),
                         [&](const auto* any) { return any->group == group; });
    const bool is_used = std::ranges::any_of(
        own, [&](const auto* any) { return object.value.find(any->key).has_value(); });
    for (const Shape::Property* property : own) {
        if (!group.empty()) {
            open_if_revealed(state, object.path / property->key);
        }
    }
    if (own.empty()) {
        return;
    }
    if (group.empty() || ui::fold(fmt::format("{}{}###{}", group, is_used ? "  •" : "", group))) {
        for (const Shape::Property* property : own) {
            draw_property(state, object, *property);
        }
    }
}

}  // namespace

void draw_label(const std::string& words, const std::string& description) {
    const float width = std::clamp(ui::width_left() * 0.3F, ui::em(6.5), ui::em(10));
    const float start = ImGui::GetCursorPosX();
    const std::string shown = ui::shortened(words, width - ui::em(0.3));
    ui::label(shown, ui::muted);
    ui::tooltip(shown == words ? description : words + '\n' + description);
    ImGui::SameLine();
    ImGui::SetCursorPosX(start + width);
}

void draw_group(EditorState& state, const Field& object, const std::string& group) {
    for (const Shape::Property& property : object.shape.properties) {
        if (property.group == group) {
            draw_property(state, object, property);
        }
    }
}

void draw_form(EditorState& state, const Field& object, Keys elsewhere) {
    if (object.value && !object.value.is(Json::Type::object)) {
        draw_field(state, object, ui::width_left());
        return;
    }
    for (std::size_t position = 0; position < object.value.size(); ++position) {
        const std::string key = object.value.step_to(position);
        if (object.shape.property(key) == nullptr || object.value.find(key) != position) {
            draw_unknown_key(state, object, key);
        }
    }
    std::vector<const Shape::Property*> properties;
    for (const Shape::Property& property : object.shape.properties) {
        if (std::ranges::count(elsewhere, property.key) == 0) {
            properties.push_back(&property);
        }
    }
    draw_folding_group(state, object, "", properties);
    for (const std::string& group : object.shape.groups) {
        draw_folding_group(state, object, group, properties);
    }
}

void draw_property(EditorState& state, const Field& object, std::string_view key) {
    draw_property(state, object, *object.shape.property(key));
}

void draw_list(EditorState& state, const Field& list) {
    draw_items(state, list);
    draw_add_button(state, list);
}

void draw_unknown_key(EditorState& state, const Field& object, const std::string& key) {
    static const Shape unknown;
    const Field field{unknown, object.value[key], object.path / key};
    mark(state, field);
    draw_label(key, "");
    draw_field(state, field, field_width());
    draw_remove_button(state, field);
    draw_faults(state, field, true);
}

void offer_item_actions(EditorState& state, const JsonPath& item) {
    const Json holder = state.root().at(parent_of(item));
    const std::size_t position = holder.find(item.back()).value_or(0);
    const auto name = holder.is(Json::Type::object) ? state.names().defined_by(item) : std::nullopt;
    const auto move_to = [&](std::size_t to) {
        state.edit("Change the order", moved(state.root(), item, to));
        if (item.size() == 2 && holder.is(Json::Type::list)) {
            state.select(parent_of(item) / to);
        }
    };
    if (name && ui::menu_item("Rename its id…")) {
        ask_to_rename(state, *name, item);
    }
    if (name && ui::menu_item("Where it is used…")) {
        show_uses(state, item);
    }
    if (ui::menu_item("Move up", position > 0)) {
        move_to(position - 1);
    }
    if (ui::menu_item("Move down", position + 1 < holder.size())) {
        move_to(position + 1);
    }
    if ((name || holder.is(Json::Type::list)) && ui::menu_item("Copy")) {
        state.add("Copy", with_copy(state.names(), item));
    }
    if (ui::menu_item("Delete")) {
        ask_to_delete(state, item);
    }
}

void draw_item_button(EditorState& state, const JsonPath& item, const std::string& words) {
    const bool opens = ui::button(words, "arrange", static_cast<bool>(state.root().at(item)));
    ui::popup("arrange", opens, [&] { offer_item_actions(state, item); });
}

}  // namespace stanze::editor
