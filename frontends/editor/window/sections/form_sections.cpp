#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/sections/entry_list.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "frontends/graphical/scene/wardrobe.hpp"

namespace stanze::editor {
namespace {

void draw_entry(Desk& state, const Path& entry, Keys elsewhere = {}) {
    draw_title(state, entry);
    draw_form(state, Field::at(state.root(), entry), elsewhere);
    draw_uses(state, entry);
}

// This section edits either things or characters, and shows how the selected one looks.
class EntitySection final : public Section {
public:
    EntitySection(Desk& state, const char* collection, const char* noun, const char* if_empty)
        : Section(state), list_(state, collection, noun, if_empty) {}

    void draw() override {
        const Path entry = list_.draw({{"in", Json::of(state.selected("rooms"))}});
        if (entry.empty()) {
            return;
        }
        {
            const ui::Pane pane("form", -ui::em(14));
            draw_entry(state, entry, {"dialogue"});
        }
        const ui::Pane pane("looks");
        draw_looks(entry);
    }

private:
    void draw_looks(const Path& entry) {
        const Json value = state.root().at(entry);
        const Box box = ui::reserve({ui::width_left(), ui::width_left()});
        const bool is_thing = entry.front() == "things";
        if (is_thing) {
            state.assets.draw(wardrobe_.image_of({.id = {entry.back()},
                                                  .name = value["name"].text(),
                                                  .image = value["image"].text()}),
                              box);
        } else {
            draw_figure({.id = {entry.back()}, .name = value["name"].text()},
                        state.root()["costumes"][value["costume"].text()], box);
        }
        if (ui::button("Place by a click", "place")) {
            if (state.root()["rooms"][value["in"].text()]) {
                state.select({"rooms", value["in"].text()});
            }
            state.to_place = entry;
            state.page = Page::rooms;
        }
        if (!is_thing && ui::button("Write its dialogue", "dialogue")) {
            state.page = Page::dialogues;
        }
    }

    void draw_figure(const PersonView& person, const Json& costume, const Box& box) {
        const Costume& stock = wardrobe_.costume_of(person);
        const Point frame = costume ? point_of(costume["frame"]) : stock.frame;
        state.assets.draw(
            costume ? costume["image"].text() : stock.image, box,
            frame.x > 0 && frame.y > 0 ? std::optional(Box::at({}, Vec::of(frame))) : std::nullopt);
    }

    EntryList list_;
    graphical::Wardrobe wardrobe_;
};

class QuestSection final : public Section {
public:
    using Section::Section;

    void draw() override {
        if (const Path entry = list_.draw(); !entry.empty()) {
            const ui::Pane pane("form");
            draw_entry(state, entry);
        }
    }

private:
    EntryList list_{state, "quests", "quest",
                    "A quest is a goal in the players' journal. Name one at the left."};
};

class WorldSection final : public Section {
public:
    using Section::Section;

    void draw() override {
        const ui::Pane pane("form");
        ui::heading("The world");
        draw_faults(state, Field::at(state.root(), {}), false);
        if (state.root()["format"].number() != 1 && ui::button("Set the file's format to 1")) {
            state.set({"format"}, Json::of(1));
        }
        draw_form(state, Field::at(state.root(), {}),
                  {"$schema", "format", "rooms", "things", "characters", "costumes", "quests",
                   "rules", "renamed"});
    }
};

}  // namespace

std::unique_ptr<Section> things_section(Desk& state) {
    return std::make_unique<EntitySection>(
        state, "things", "thing",
        "Things are what players pick up, open and use. Name one at the left.");
}

std::unique_ptr<Section> characters_section(Desk& state) {
    return std::make_unique<EntitySection>(
        state, "characters", "character",
        "Characters are who players meet and talk to. Name one at the left.");
}

std::unique_ptr<Section> quests_section(Desk& state) {
    return std::make_unique<QuestSection>(state);
}

std::unique_ptr<Section> world_section(Desk& state) {
    return std::make_unique<WorldSection>(state);
}

}  // namespace stanze::editor
