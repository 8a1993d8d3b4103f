#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/sections/shelf.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "frontends/graphical/scene/wardrobe.hpp"

namespace stanze::editor {
namespace {

// Things and characters.
class Inhabitants final : public Section {
public:
    Inhabitants(Desk& desk, const char* collection, const char* noun, const char* lack)
        : Section(desk), shelf_(desk, collection, noun), lack_(lack) {}

    void draw() override {
        const Path entry = shelf_.draw({{"in", Json::of(desk.selected("rooms"))}});
        if (entry.empty()) {
            const ui::Pane pane("form");
            ui::text(lack_, ui::quiet);
            return;
        }
        {
            const ui::Pane pane("form", -ui::em(14));
            draw_title(desk, entry);
            draw_form(desk, Slot::at(desk.root(), entry), {"dialogue"});
            draw_uses(desk, entry);
        }
        const ui::Pane pane("looks");
        draw_looks(entry);
    }

private:
    void draw_looks(const Path& entry) {
        const Json value = desk.root().at(entry);
        const Box box =
            Box::at(ui::from_im(ImGui::GetCursorScreenPos()), {ui::room_left(), ui::room_left()});
        ImGui::Dummy(ui::im(box.size()));
        const bool is_thing = entry.front() == "things";
        if (is_thing) {
            desk.gallery.draw(wardrobe_.image_of({.id = {entry.back()},
                                                  .name = value["name"].text(),
                                                  .image = value["image"].text()}),
                              box);
        } else {
            draw_figure({.id = {entry.back()}, .name = value["name"].text()},
                        desk.root()["costumes"][value["costume"].text()], box);
        }
        if (ui::button("Place by a click", "place")) {
            if (desk.root()["rooms"][value["in"].text()]) {
                desk.select({"rooms", value["in"].text()});
            }
            desk.to_place = entry;
            desk.page = Page::rooms;
        }
        if (!is_thing && ui::button("Write its dialogue", "dialogue")) {
            desk.page = Page::dialogues;
        }
    }

    void draw_figure(const PersonView& person, const Json& costume, const Box& box) {
        const Costume& stock = wardrobe_.costume_of(person);
        const Point frame = costume ? point_of(costume["frame"]) : stock.frame;
        desk.gallery.draw(
            costume ? costume["image"].text() : stock.image, box,
            frame.x > 0 && frame.y > 0 ? std::optional(Box::at({}, Vec::of(frame))) : std::nullopt);
    }

    Shelf shelf_;
    const char* lack_;
    graphical::Wardrobe wardrobe_;
};

}  // namespace

std::unique_ptr<Section> things_section(Desk& desk) {
    return std::make_unique<Inhabitants>(
        desk, "things", "thing",
        "Things are what players pick up, open and use. Name one at the left.");
}

std::unique_ptr<Section> characters_section(Desk& desk) {
    return std::make_unique<Inhabitants>(
        desk, "characters", "character",
        "Characters are who players meet and talk to. Name one at the left.");
}

}  // namespace stanze::editor
