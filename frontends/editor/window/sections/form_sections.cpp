#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/sections/entry_list.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "frontends/graphical/scene/costume_lookup.hpp"
#include "world/view/stock_art.hpp"

namespace stanze::editor {
namespace {

void draw_entry(EditorState& state, const JsonPath& entry, Keys elsewhere = {}) {
    draw_title(state, entry);
    draw_form(state, Field::at(state.root(), entry), elsewhere);
    draw_uses(state, entry);
}

EntryList list_for(EditorState& state, SectionId section) {
    if (section == SectionId::things) {
        return {state, "things", "thing",
                "Things are what players pick up, open and use. Name one at the left."};
    }
    return {state, "characters", "character",
            "Characters are who players meet and talk to. Name one at the left."};
}

// This section edits either things or characters, and shows how the selected one looks.
class EntitySection final : public Section {
public:
    EntitySection(EditorState& state, SectionId section)
        : Section(state), list_(list_for(state, section)) {}

    void draw() override {
        const JsonPath entry = list_.draw({{"in", Json::of(state.selected("rooms"))}});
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
    void draw_looks(const JsonPath& entry) {
        const Json value = state.root().at(entry);
        const Box box = ui::reserve({ui::width_left(), ui::width_left()});
        const bool is_thing = entry.front() == "things";
        if (is_thing) {
            ThingView thing{
                .id = {entry.back()}, .name = value["name"].text(), .image = value["image"].text()};
            world::add_stock_art(thing);
            state.assets.draw(thing.image, box);
        } else {
            draw_figure({.id = {entry.back()}, .name = value["name"].text()},
                        state.root()["costumes"][value["costume"].text()], box);
        }
        if (ui::button("Place by a click", "place")) {
            if (state.root()["rooms"][value["in"].text()]) {
                state.select({"rooms", value["in"].text()});
            }
            state.to_place = entry;
            state.section = SectionId::rooms;
        }
        if (!is_thing && ui::button("Write its dialogue", "dialogue")) {
            state.section = SectionId::dialogues;
        }
    }

    void draw_figure(PersonView person, const Json& costume, const Box& box) {
        world::add_stock_art(person);
        const Costume& stock = costumes_.costume_of(person);
        const Point frame = costume ? point_of(costume["frame"]) : stock.frame;
        state.assets.draw(
            costume ? costume["image"].text() : stock.image, box,
            frame.x > 0 && frame.y > 0 ? std::optional(Box::at({}, Vec::of(frame))) : std::nullopt);
    }

    EntryList list_;
    graphical::CostumeLookup costumes_;
};

class QuestSection final : public Section {
public:
    using Section::Section;

    void draw() override {
        if (const JsonPath entry = list_.draw(); !entry.empty()) {
            const ui::Pane pane("form");
            draw_entry(state, entry);
        }
    }

private:
    EntryList list_{state, "quests", "quest",
                    "A quest is a goal in the players' journal. Name one at the left."};
};

}  // namespace

const Tab things_tab{
    SectionId::things, "Things", make_section<EntitySection, SectionId::things>,
    "A new thing starts in the room that is selected on the map. Players can take it unless it is "
    "fixed.\n"
    "Write its name with no article: \"brass key\". With no image, it gets a stock picture that "
    "suits its name.\n"
    "Point at a field's name to learn what it does. A • marks the groups that are in use."};

const Tab characters_tab{
    SectionId::characters, "Characters", make_section<EntitySection, SectionId::characters>,
    "A character keeps the things that it likes when it is given them, and answers about its "
    "topics.\n"
    "With a mind, it acts by itself. Its personality and needs decide what it chooses, and its "
    "routine where it is at each hour. The activities that it chooses among are under World."};

const Tab quests_tab{
    SectionId::quests, "Quests", make_section<QuestSection>,
    "A quest shows in the players' journal, unless it is hidden until a rule begins it. A rule or "
    "a choice completes it. One with parts is complete when all of them are.\n"
    "Players who are stuck get its hints one at a time."};

}  // namespace stanze::editor
