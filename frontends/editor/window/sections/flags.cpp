#include <algorithm>

#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/state/dialogs.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

// This section lists the variables. They have no entries in the file, so it finds them by use.
class FlagSection final : public Section {
public:
    using Section::Section;

    void draw() override {
        const std::vector<std::string> ids = draw_list();
        const ui::Pane pane("uses");
        if (ids.empty()) {
            ui::text(
                "A flag remembers that something has happened. It comes to be when a rule or a "
                "choice sets it.",
                ui::muted);
            return;
        }
        const Name name{"variable", "", ids[std::min(selected_, ids.size() - 1)]};
        ui::title(name.id, ui::em(6));
        ImGui::SameLine();
        if (ui::button("Rename", "rename") || ui::is_pressed(SDL_SCANCODE_F2)) {
            ask_to_rename(state, name);
        }
        ImGui::Separator();
        draw_uses(name, true, "Changed by", "Nothing changes it, so it is never set.");
        draw_uses(name, false, "Asked about by",
                  "Nothing asks about it, so it makes no difference.");
    }

private:
    std::vector<std::string> draw_list() {
        const ui::Pane pane("shelf", ui::em(14));
        ui::line_field("find", typed_, ui::width_left(), "Find");
        std::vector<std::string> ids;
        const auto& all = state.names().all();
        for (auto entry = all.lower_bound({"variable"});
             entry != all.end() && entry->first.kind == "variable"; ++entry) {
            if (ui::matches_search(typed_, entry->first.id)) {
                ids.push_back(entry->first.id);
            }
        }
        const ui::Pane list("entries", 0, 0, ui::Pane::Style::bare);
        ui::rows(ids.size(), [&](std::size_t position) {
            if (ui::row("entry " + ids[position], ids[position],
                        position == std::min(selected_, ids.size() - 1))) {
                selected_ = position;
            }
        });
        return ids;
    }

    void draw_uses(const Name& name, bool are_changes, const char* title, const char* lack) {
        std::vector<Mention> uses;
        std::ranges::copy_if(
            state.names().mentions_of(name), std::back_inserter(uses), [&](const Mention& use) {
                const Shape* holder = shape_at(state.root(), parent_of(use.path));
                return are_changes ==
                       (use.as == Mention::As::value && holder->definition == "effect");
            });
        ui::label(title, ui::muted);
        const ui::Indent indent;
        ImGui::PushID(title);
        draw_mentions(state, uses);
        ImGui::PopID();
        if (uses.empty()) {
            ui::text(lack, ui::accent);
        }
    }

    std::string typed_;
    std::size_t selected_ = 0;
};

}  // namespace

const Tab flags_tab{
    SectionId::flags, "Flags", make_section<FlagSection>,
    "Flags, numbers and texts remember what has happened. There is nothing to declare: type a new "
    "name into an effect that sets one.\n"
    "Click a use to go there."};

}  // namespace stanze::editor
