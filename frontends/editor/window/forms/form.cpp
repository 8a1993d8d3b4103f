#include "frontends/editor/window/forms/form.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/model/text/splices.hpp"
#include "frontends/editor/window/dialogs.hpp"
#include "frontends/editor/window/forms/fields.hpp"
#include "frontends/editor/window/forms/sentence_form.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor {
namespace {

using Type = Shape::Type;

void draw_contents(Desk& desk, const Slot& slot);

float field_width() {
    return std::min(ui::room_left() - ui::em(2.1), ui::em(44));
}

// The next widget comes beside it, in line with the others.
void draw_label(const std::string& words, const std::string& description) {
    const float width = std::clamp(ui::room_left() * 0.3F, ui::em(6.5), ui::em(10));
    const float start = ImGui::GetCursorPosX();
    const std::string shown = ui::shortened(words, width - ui::em(0.3));
    ui::label(shown, ui::quiet);
    ui::tip(shown == words ? description : words + '\n' + description);
    ImGui::SameLine();
    ImGui::SetCursorPosX(start + width);
}

void open_if_revealed(Desk& desk, const Path& path) {
    if (is_within(desk.revealed(), path)) {
        ImGui::SetNextItemOpen(true);
    }
}

void draw_handle(Desk& desk, const Slot& item) {
    const std::string name = item.name("menu");
    if (ui::quiet_button("≡", name)) {
        ImGui::OpenPopup(name.c_str());
    }
    if (ImGui::BeginPopup(name.c_str())) {
        offer_arrangements(desk, item.path);
        ImGui::EndPopup();
    }
}

void draw_remover(Desk& desk, const Slot& slot) {
    ImGui::SameLine();
    if (ui::quiet_button("✕", slot.name("remove"))) {
        ask_to_delete(desk, slot.path);
    }
    ui::tip("Remove");
}

// What a folded item is about: its first text, or else its number.
std::string gist_of(Desk& desk, const Slot& item, const std::string& key) {
    const Json whole = in_full(item.shape, item.value);
    const Shape* shape = fitting(item.shape, whole);

    for (const auto& inner : whole.items()) {
        const Shape::Property* property = shape != nullptr ? shape->property(inner->key) : nullptr;
        if (property != nullptr && (property->is_required || key.empty())) {
            return key + (key.empty() ? "" : ": ") +
                   wording_of(desk.names(), *property->shape, inner->value, item.path / inner->key);
        }
    }
    return key.empty() ? std::to_string(position_in(item.path.back()) + 1) : key;
}

// `key` is empty in a list.
void draw_item(Desk& desk, const Slot& item, const std::string& key) {
    mark(desk, item);
    draw_handle(desk, item);
    if (item.shape.has_forms()) {
        draw_sentence(desk, item);
        draw_faults(desk, item, !item.value["then"]);
        return;
    }
    ImGui::SameLine();
    const bool is_field = is_one_field(item.shape, item.value);
    if (is_field) {
        if (!key.empty()) {
            draw_label(key, "");
        }
        draw_field(desk, item, field_width());
    } else {
        open_if_revealed(desk, item.path);
        const std::string gist =
            ui::shortened(gist_of(desk, item, key), ui::room_left() - ui::em(2));
        const bool is_open = ImGui::TreeNodeEx(item.name().c_str(),
                                               ImGuiTreeNodeFlags_NoTreePushOnOpen |
                                                   ImGuiTreeNodeFlags_FramePadding |
                                                   ImGuiTreeNodeFlags_SpanAvailWidth,
                                               "%s", gist.c_str());
        ui::landmark(item.name("fold"));
        if (is_open) {
            const ui::Indent indent;
            draw_contents(desk, item);
        }
    }
    draw_faults(desk, item, is_field);
}

void draw_items(Desk& desk, const Slot& holder) {
    for (std::size_t position = 0; position < holder.value.size(); ++position) {
        const std::string step = holder.value.step_to(position);
        const Slot item{*holder.shape.item, holder.value[position], holder.path / step};
        const Shape* key = holder.shape.key;
        draw_note(holder.value, step);
        ImGui::PushID(static_cast<int>(position));
        draw_item(desk, item,
                  key == nullptr ? ""
                  : key->names.empty()
                      ? step
                      : desk.names().label_of(desk.names().name_at(*key, item.path, step)));
        ImGui::PopID();
    }
}

void draw_adder(Desk& desk, const Slot& holder) {
    const std::string name = holder.name("add");
    const Shape& shape = *holder.shape.item;
    const Slot next{shape, {}, holder.path / holder.value.size()};
    if (holder.value.size() >= holder.shape.most_items) {
        ImGui::NewLine();
    } else if (holder.shape.key != nullptr) {
        if (const auto key =
                ui::adder(name, "+ Add", choices_for(desk, *holder.shape.key, next.path))) {
            const Added added = with_new_entry(desk.names(), holder.path, *key);
            desk.edit("Add " + *key, added.root);
            desk.reveal(added.path, true);
        }
    } else if (!shape.names.empty() && holder.value.size() >= holder.shape.least_items) {
        if (const auto id = ui::adder(name, "+ Add", choices_for(desk, shape, next.path))) {
            desk.set(next.path, Json::of(*id));
        }
    } else if (ui::quiet_button("+ Add", name)) {
        if (shape.has_forms()) {
            ImGui::OpenPopup(name.c_str());
        } else if (!holder.value && holder.shape.least_items > 0) {
            desk.set(holder.path, blank_of(desk.names(), holder.shape, holder.path));
        } else {
            desk.set(next.path, blank_of(desk.names(), shape, next.path));
            desk.reveal(next.path, true);
        }
    }
    if (shape.has_forms() && ImGui::BeginPopup(name.c_str())) {
        offer_forms(desk, next);
        ImGui::EndPopup();
    }
}

void draw_contents(Desk& desk, const Slot& slot) {
    const Json whole = in_full(slot.shape, slot.value);
    const Shape* fit = slot.shape.type == Type::either ? fitting(slot.shape, whole) : &slot.shape;
    if (fit != nullptr && fit->type == Type::object) {
        draw_form(desk, {*fit, whole, slot.path});
    } else if (fit != nullptr) {
        draw_list(desk, {*fit, whole, slot.path});
    }
}

void draw_trigger(Desk& desk, const Slot& slot) {
    const std::string name = slot.name("kind");
    if (ui::quiet_button(slot.value ? "▾" : "+ Choose", name)) {
        ImGui::OpenPopup(name.c_str());
    }
    if (ImGui::BeginPopup(name.c_str())) {
        offer_forms(desk, slot);
        ImGui::NewLine();
        if (ui::menu_item("Only when another rule runs it", static_cast<bool>(slot.value))) {
            desk.set(slot.path, {});
        }
        ImGui::EndPopup();
    }
    draw_sentence(desk, slot);
}

void draw_block(Desk& desk, const Slot& slot) {
    const bool is_drawn = slot.shape.definition == "polygon" || slot.shape.definition == "floor";
    if (slot.shape.item != nullptr && !is_drawn) {
        draw_adder(desk, slot);
        if (slot.value && slot.value.size() == 0 && slot.is_optional) {
            draw_remover(desk, slot);
        }
        const ui::Indent indent;
        draw_items(desk, slot);
        return;
    }
    if (!slot.value) {
        if (ui::quiet_button("+ Add", slot.name("add"))) {
            desk.set(slot.path, blank_of(desk.names(), slot.shape, slot.path));
        }
        return;
    }
    if (slot.is_optional) {
        draw_remover(desk, slot);
    }
    bool is_open = true;
    if (is_drawn) {
        ImGui::SameLine();
        open_if_revealed(desk, slot.path);
        is_open = ImGui::TreeNodeEx(
            slot.name().c_str(),
            ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_FramePadding, "Corners");
    } else if (!slot.is_optional) {
        ImGui::NewLine();
    }
    if (is_open) {
        const ui::Indent indent;
        draw_contents(desk, slot);
    }
}

void draw_property(Desk& desk, const Slot& object, const Shape::Property& property) {
    const Slot slot = object / property;
    const bool is_field = is_one_field(slot.shape, slot.value);
    draw_note(object.value, property.key);
    mark(desk, slot);
    draw_label(label_of(property.key, slot.shape), slot.shape.description);
    if (slot.shape.has_forms()) {
        draw_trigger(desk, slot);
    } else if (is_field) {
        draw_field(desk, slot, field_width());
        const bool can_be_emptied =
            slot.value.is(Json::Type::boolean) ||
            (slot.value.is(Json::Type::text) && slot.shape.format != "colour");
        if (slot.value && slot.is_optional && !can_be_emptied) {
            draw_remover(desk, slot);
        }
    } else {
        ImGui::Dummy({0, ImGui::GetFrameHeight()});
        ImGui::SameLine(0, 0);
        draw_block(desk, slot);
    }
    draw_faults(desk, slot, is_field || slot.shape.has_forms());
}

void draw_group(Desk& desk, const Slot& object, const std::string& group,
                const std::vector<const Shape::Property*>& properties) {
    std::vector<const Shape::Property*> own;
    std::ranges::copy_if(properties, std::back_inserter(own),
                         [&](const auto* any) { return any->group == group; });
    const bool is_used = std::ranges::any_of(
        own, [&](const auto* any) { return object.value.find(any->key).has_value(); });
    for (const Shape::Property* property : group.empty() ? decltype(own){} : own) {
        open_if_revealed(desk, object.path / property->key);
    }
    if (group.empty() || ui::fold(fmt::format("{}{}###{}", group, is_used ? "  •" : "", group))) {
        for (const Shape::Property* property : own) {
            draw_property(desk, object, *property);
        }
    }
}

}  // namespace

void draw_form(Desk& desk, const Slot& object, Keys elsewhere) {
    if (object.value && !object.value.is(Json::Type::object)) {
        draw_field(desk, object, ui::room_left());
        return;
    }
    for (std::size_t position = 0; position < object.value.size(); ++position) {
        const std::string key = object.value.step_to(position);
        if (object.shape.property(key) == nullptr || object.value.find(key) != position) {
            draw_stranger(desk, object, key);
        }
    }
    std::vector<const Shape::Property*> properties;
    for (const Shape::Property& property : object.shape.properties) {
        if (std::ranges::count(elsewhere, property.key) == 0) {
            properties.push_back(&property);
        }
    }
    draw_group(desk, object, "", properties);
    for (const std::string& group : object.shape.groups) {
        draw_group(desk, object, group, properties);
    }
}

void draw_property(Desk& desk, const Slot& object, std::string_view key) {
    draw_property(desk, object, *object.shape.property(key));
}

void draw_list(Desk& desk, const Slot& list) {
    draw_items(desk, list);
    draw_adder(desk, list);
}

void draw_stranger(Desk& desk, const Slot& object, const std::string& key) {
    static const Shape unknown;
    const Slot slot{unknown, object.value[key], object.path / key};
    mark(desk, slot);
    draw_label(key, "");
    draw_field(desk, slot, field_width());
    draw_remover(desk, slot);
    draw_faults(desk, slot, true);
}

void offer_arrangements(Desk& desk, const Path& item) {
    const Json holder = desk.root().at(parent_of(item));
    const std::size_t position = holder.find(item.back()).value_or(0);
    const auto name = holder.is(Json::Type::object) ? desk.names().defined_by(item) : std::nullopt;
    const auto move_to = [&](std::size_t to) {
        desk.edit("Change the order", moved(desk.root(), item, to));
        if (item.size() == 2 && holder.is(Json::Type::list)) {
            desk.select(parent_of(item) / to);
        }
    };
    if (name && ui::menu_item("Rename its id…")) {
        ask_to_rename(desk, *name, item);
    }
    if (ui::menu_item("Move up", position > 0)) {
        move_to(position - 1);
    }
    if (ui::menu_item("Move down", position + 1 < holder.size())) {
        move_to(position + 1);
    }
    if ((name || holder.is(Json::Type::list)) && ui::menu_item("Copy")) {
        desk.add("Copy", with_copy(desk.names(), item));
    }
    if (ui::menu_item("Delete")) {
        ask_to_delete(desk, item);
    }
}

void draw_arrange_button(Desk& desk, const Path& item, const std::string& words) {
    if (ui::button(words, "arrange", static_cast<bool>(desk.root().at(item)))) {
        ImGui::OpenPopup("arrange");
    }
    if (ImGui::BeginPopup("arrange")) {
        offer_arrangements(desk, item);
        ImGui::EndPopup();
    }
}

}  // namespace stanze::editor
