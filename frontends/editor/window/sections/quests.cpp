#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/sections/shelf.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

class Quests final : public Section {
public:
    using Section::Section;

    void draw() override {
        const Path entry = shelf_.draw();
        const ui::Pane pane("form");
        if (entry.empty()) {
            ui::text("A quest is a goal in the players' journal. Name one at the left.", ui::quiet);
            return;
        }
        draw_title(desk, entry);
        draw_form(desk, Slot::at(desk.root(), entry));
        draw_uses(desk, entry);
    }

private:
    Shelf shelf_{desk, "quests", "quest"};
};

}  // namespace

std::unique_ptr<Section> quests_section(Desk& desk) {
    return std::make_unique<Quests>(desk);
}

}  // namespace stanze::editor
