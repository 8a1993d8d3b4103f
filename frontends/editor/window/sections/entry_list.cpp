#include "frontends/editor/window/sections/entry_list.hpp"

#include <algorithm>

#include "frontends/editor/window/forms/field.hpp"
#include "frontends/editor/window/state/dialogs.hpp"
#include "frontends/editor/window/toolkit/backend.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor {
namespace {

std::string name_of(const Json& entry, const std::string& id) {
    const Json name = entry["name"];
    return name.text().empty() || name.text() == unwritten_text ? id : name.text();
}

}  // namespace

EntryList::EntryList(EditorState& state, std::string collection, std::string noun,
                     const char* if_empty)
    : state_(state),
      collection_(std::move(collection)),
      noun_(std::move(noun)),
      if_empty_(if_empty) {}

JsonPath EntryList::draw(const std::vector<Json::Member>& start) {
    JsonPath entry;
    {
        const ui::Pane pane("shelf", ui::em(12.5));
        entry = draw_list(start, 1);
    }
    if (entry.empty()) {
        ui::notice(if_empty_);
    }
    return entry;
}

void EntryList::draw_in_columns(float width) {
    const ui::Pane pane("shelf", width, 0, ui::Pane::Style::holder);
    draw_list({}, static_cast<std::size_t>(std::max(2.0F, width / ui::em(8))));
}

JsonPath EntryList::draw_list(const std::vector<Json::Member>& start, std::size_t columns) {
    draw_search(start, columns > 1);
    const Json entries = state_.root()[collection_];
    const std::string selected = state_.selected(collection_);
    std::vector<const Json::Item*> found;
    for (const auto& item : entries.items()) {
        if (typed_.empty() ||
            ui::matches_search(typed_, name_of(item->value, item->key) + ' ' + item->key)) {
            found.push_back(item.get());
        }
    }
    const auto position = static_cast<std::size_t>(
        std::ranges::find(found, selected, &Json::Item::key) - found.begin());
    is_clicked_ = false;
    const ui::Pane list("entries", 0, 0, ui::Pane::Style::bare);
    const float width = (ui::width_left() / static_cast<float>(columns)) - ui::em(0.5);
    const auto draw_entry = [&](std::size_t index) {
        const Json::Item& item = *found[index];
        if (ui::row("entry " + item.key, name_of(item.value, item.key), item.key == selected,
                    state_.has_faults({collection_, item.key}) ? ui::bad : ui::plain,
                    columns > 1 ? width : 0)) {
            state_.select({collection_, item.key});
            is_clicked_ = true;
        }
    };
    const auto draw_row = [&](std::size_t row) {
        for (std::size_t index = row * columns; index < std::min(found.size(), (row + 1) * columns);
             ++index) {
            if (index > row * columns) {
                ImGui::SameLine();
            }
            draw_entry(index);
        }
    };
    ui::rows((found.size() + columns - 1) / columns, draw_row,
             std::exchange(shown_, selected) == selected ? SIZE_MAX : position / columns);
    return entries.find(selected) ? JsonPath{collection_, selected} : JsonPath{};
}

// One field both finds and names, so that an author sees whether the entry exists already.
void EntryList::draw_search(const std::vector<Json::Member>& start, bool is_one_line) {
    if (ui::is_control_down() && keys::was_pressed(SDL_SCANCODE_F)) {
        backend::focus_next();
    }
    ui::line_field("find or name", typed_, ui::width_left() - (is_one_line ? ui::em(7.5) : 0),
                   noun_.empty() ? "Find" : "Find, or name one");
    if (noun_.empty()) {
        return;
    }
    const bool is_entered = ui::is_entered() && !text::trimmed(typed_).empty();
    if (is_one_line) {
        ImGui::SameLine();
    }
    if (ui::button("+ New " + noun_, "new") || is_entered) {
        add(start);
    }
}

void EntryList::add(const std::vector<Json::Member>& start) {
    const std::string name = text::single_line(std::exchange(typed_, {}));
    const Shape& shape = *shape_at(state_.root(), {collection_});
    const bool is_named = shape.item->property("name") != nullptr;
    const std::string usual =
        is_named ? "new " + noun_ : fresh_id(state_.names(), *shape.key, {collection_}, "");
    Added added = with_new_entry(state_.names(), {collection_}, name.empty() ? usual : name);
    if (!state_.root().at(added.path)) {
        for (const auto& [key, value] : start) {
            added.root = put(added.root, added.path / key, value);
        }
    }
    state_.add("New " + noun_, added);
    state_.reveal(added.path / (name.empty() ? "name" : "description"), true);
}

void draw_title(EditorState& state, const JsonPath& entry) {
    const auto name = state.names().defined_by(entry);
    // Where the buttons are depends on the width alone, so that typing a name moves nothing.
    const float buttons_width = ui::em(19.5);
    const float right = ImGui::GetCursorPosX() + ui::width_left();
    const bool is_one_line = ui::width_left() > buttons_width + ui::em(12);
    ui::title(name_of(state.root().at(entry), entry.back()), is_one_line ? buttons_width : 0);
    const float others = ui::width_of("CopyDelete") + ui::em(2.3);
    const std::string id =
        ui::shortened("Id: " + entry.back(),
                      (is_one_line ? buttons_width : ui::width_left()) - others - ui::em(1.4));
    if (is_one_line) {
        ImGui::SameLine(right - others - ui::width_of(id) - ui::em(1.25));
    }
    if (name && (ui::button(id, "rename") || ui::is_pressed(SDL_SCANCODE_F2))) {
        ask_to_rename(state, *name, entry);
    }
    ui::tooltip("Rename its id, and every use of it (F2)");
    ImGui::SameLine(right - others);
    if (ui::button("Copy")) {
        state.add("Copy " + entry.back(), with_copy(state.names(), entry));
    }
    ImGui::SameLine();
    if (ui::button("Delete")) {
        ask_to_delete(state, entry);
    }
    draw_note(state.root()[entry.front()], entry.back());
    draw_faults(state, Field::at(state.root(), entry), false);
    ImGui::Separator();
}

void draw_uses(EditorState& state, const JsonPath& entry) {
    if (ui::fold("Where it is used")) {
        const std::vector<Mention> uses = state.names().dependents_of(entry);
        draw_mentions(state, uses);
        if (uses.empty()) {
            ui::text("Nowhere yet.", ui::muted);
        }
    }
}

}  // namespace stanze::editor
