#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

class Settings final : public Section {
public:
    using Section::Section;

    void draw() override {
        const ui::Pane pane("form");
        ui::heading("The world");
        draw_faults(desk, Slot::at(desk.root(), {}), false);
        if (desk.root()["format"].number() != 1 && ui::button("Set the file's format to 1")) {
            desk.set({"format"}, Json::of(1));
        }
        draw_form(desk, Slot::at(desk.root(), {}),
                  {"$schema", "format", "rooms", "things", "characters", "costumes", "quests",
                   "rules", "renamed"});
    }
};

}  // namespace

std::unique_ptr<Section> world_section(Desk& desk) {
    return std::make_unique<Settings>(desk);
}

}  // namespace stanze::editor
