#include "frontends/editor/window/sections/shelf.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/window/dialogs.hpp"
#include "frontends/editor/window/forms/slot.hpp"
#include "frontends/editor/window/toolkit/backend.hpp"
#include "frontends/editor/window/toolkit/inputs.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor {
namespace {

std::string name_of(const Json& entry, const std::string& id) {
    const Json name = entry["name"];
    return name.text().empty() || name.text() == unwritten ? id : name.text();
}

}  // namespace

Shelf::Shelf(Desk& desk, std::string collection, std::string noun)
    : desk_(desk), collection_(std::move(collection)), noun_(std::move(noun)) {}

Path Shelf::draw(const std::vector<Json::Member>& start) {
    const ui::Pane pane("shelf", ui::em(12.5));
    draw_adder(start);
    const Json entries = desk_.root()[collection_];
    const std::string selected = desk_.selected(collection_);
    std::vector<const Json::Item*> found;
    for (const auto& item : entries.items()) {
        if (typed_.empty() ||
            ui::is_sought(typed_, name_of(item->value, item->key) + ' ' + item->key)) {
            found.push_back(item.get());
        }
    }
    const auto position = static_cast<std::size_t>(
        std::ranges::find(found, selected, &Json::Item::key) - found.begin());
    is_clicked_ = false;
    const ui::Pane list("entries", 0, 0, ui::Pane::Style::bare);
    const auto draw_row = [&](std::size_t index) {
        const Json::Item& item = *found[index];
        if (ui::row("entry " + item.key, name_of(item.value, item.key), item.key == selected,
                    has_faults(desk_, {collection_, item.key}) ? ui::bad : ui::plain)) {
            desk_.select({collection_, item.key});
            is_clicked_ = true;
        }
    };
    ui::rows(found.size(), draw_row,
             std::exchange(shown_, selected) == selected ? SIZE_MAX : position);
    return entries.find(selected) ? Path{collection_, selected} : Path{};
}

// One field does for both, so that an author sees whether there is such a one already.
void Shelf::draw_adder(const std::vector<Json::Member>& start) {
    if (ui::is_control_down() && keys::was_pressed(SDL_SCANCODE_F)) {
        backend::focus_next();
    }
    ui::line_field("find or name", typed_, ui::room_left(),
                   noun_.empty() ? "Find" : "Find, or name one");
    if (noun_.empty()) {
        return;
    }
    const bool is_entered = ui::is_entered() && !text::trimmed(typed_).empty();
    if (ui::button("+ New " + noun_, "new") || is_entered) {
        add(start);
    }
}

void Shelf::add(const std::vector<Json::Member>& start) {
    const std::string name = text::single_line(std::exchange(typed_, {}));
    const bool is_named = shape_at(desk_.root(), {collection_})->item->property("name") != nullptr;
    const std::string usual =
        is_named ? "new " + noun_
                 : fresh_id(desk_.names(), *shape_at(desk_.root(), {collection_})->key,
                            {collection_}, "");
    Added added = with_new_entry(desk_.names(), {collection_}, name.empty() ? usual : name);
    for (const auto& [key, value] :
         desk_.root().at(added.path) ? std::vector<Json::Member>{} : start) {
        added.root = put(added.root, added.path / key, value);
    }
    desk_.add("New " + noun_, added);
    desk_.reveal(added.path / (name.empty() ? "name" : "description"), true);
}

void draw_title(Desk& desk, const Path& entry) {
    const auto name = desk.names().defined_by(entry);
    ImGui::AlignTextToFramePadding();
    ui::heading(name_of(desk.root().at(entry), entry.back()));
    ui::flow(ui::em(16));
    if (name && (ui::button(ui::shortened("Id: " + name->id, ui::em(11)), "rename") ||
                 ui::is_pressed(SDL_SCANCODE_F2))) {
        ask_to_rename(desk, *name, entry);
    }
    ui::tip("Rename its id, and every use of it (F2)");
    ImGui::SameLine();
    if (ui::button("Copy")) {
        desk.add("Copy " + entry.back(), with_copy(desk.names(), entry));
    }
    ImGui::SameLine();
    if (ui::button("Delete")) {
        ask_to_delete(desk, entry);
    }
    draw_note(desk.root()[entry.front()], entry.back());
    draw_faults(desk, Slot::at(desk.root(), entry), false);
    ImGui::Separator();
}

void draw_uses(Desk& desk, const Path& entry) {
    if (ui::fold("Where it is used")) {
        const std::vector<Mention> uses = desk.names().dependents_of(entry);
        draw_mentions(desk, uses);
        if (uses.empty()) {
            ui::text("Nowhere yet.", ui::quiet);
        }
    }
}

bool has_faults(const Desk& desk, const Path& path) {
    return std::ranges::any_of(desk.findings().problems, [&](const Finding& finding) {
        return !finding.is_warning && is_within(finding.path, path);
    });
}

}  // namespace stanze::editor
