#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/sections/close_up_stage.hpp"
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
        const JsonPath thing{"things", state.selected("things")};
        const JsonPath& revealed = state.revealed();
        const bool is_sent_elsewhere = state.is_highlighted(revealed) && !revealed.empty();
        is_arranging_ = is_arranging_ && state.root().at(thing / "close_up") && !is_sent_elsewhere;
        if (is_arranging_) {
            is_arranging_ = close_up_.draw(thing);
            return;
        }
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

    void leave() override { is_arranging_ = false; }
    bool is_animating() const override { return is_arranging_ && close_up_.is_animating(); }

private:
    void draw_looks(const JsonPath& entry) {
        const Json value = state.root().at(entry);
        const Box box = ui::reserve({ui::width_left(), ui::width_left()});
        const bool is_thing = entry.front() == "things";
        if (is_thing) {
            find_looks(entry);
            draw_thing(looks_.front().second, box);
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
        if (is_thing) {
            offer_close_up(entry);
            draw_states(entry);
        }
    }

    void offer_close_up(const JsonPath& entry) {
        const bool has_one = static_cast<bool>(state.root().at(entry / "close_up"));
        if (ui::button(has_one ? "Arrange its close-up" : "Give it a close-up", "close-up")) {
            if (!has_one) {
                state.set(entry / "close_up", Json::object());
            }
            is_arranging_ = true;
        }
        ui::tooltip(
            "A panel or a chart, with its own things to click. For a note, write its text under "
            "Close-up.");
    }

    void find_looks(const JsonPath& entry) {
        const Json value = state.root().at(entry);
        if (std::exchange(looks_of_, value).is_same(value)) {
            return;
        }
        looks_ = {{"", thing_in_state(state.root(), entry.back(), "")}};
        for (const std::string& name : states_to_show(value)) {
            looks_.emplace_back(name, thing_in_state(state.root(), entry.back(), name));
        }
    }

    void draw_thing(const ThingView& thing, const Box& box) {
        const Vec size = state.assets.picture(thing.image, AssetCache::thumbnail_pixels).size;
        const Box frame = Box::at({}, {size.x / std::max(thing.motion.frames, 1), size.y});
        if (frame.width <= 0) {
            return;
        }
        const Box shown = state.assets.draw(
            thing.image, box, thing.motion.frames > 1 ? std::optional(frame) : std::nullopt);
        for (const Label& label : thing.labels) {
            const Vec foot{shown.middle().x, shown.bottom()};
            const Box place = Box::around(foot + (Vec::of(label.at) * (shown.width / frame.width)),
                                          {0, ui::em(1.3)});
            ui::draw_tag(place.kept_within(box).middle(),
                         ui::shortened(label.text, static_cast<float>(box.width)), ui::plain);
        }
    }

    void draw_states(const JsonPath& entry) {
        const float side = (ui::width_left() / 2) - ui::em(0.3);
        for (std::size_t position = 1; position < looks_.size(); ++position) {
            const auto& [name, thing] = looks_[position];
            if (position % 2 == 0) {
                ImGui::SameLine();
            }
            const Box box = ui::next_box({side, side + ui::em(1)});
            const bool is_clicked = ImGui::Button(("###state " + name).c_str(), ui::im(box.size()));
            ui::test_id("state " + name);
            ui::tooltip(state.root().at(entry / "states" / name / "description").text());
            draw_thing(thing, Box::at(box.corner(), {side, side}).grown(-ui::em(0.3)));
            const std::string caption =
                thing.motion.kind.empty() ? name : name + ": " + thing.motion.kind;
            ui::draw_words({box.x, box.y + side - 2, side, ui::em(1)}, caption, ui::plain, 0.8);
            if (is_clicked) {
                const Added added = with_new_entry(state.names(), entry / "states", name);
                state.edit("Add " + name, added.root);
                state.reveal(added.path);
            }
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
    CloseUpStage close_up_{state};
    bool is_arranging_ = false;
    Json looks_of_;
    std::vector<std::pair<std::string, ThingView>> looks_;  // The first is as the thing starts.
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
    "Under States, give it another picture or description for when it is open or lit, or in a "
    "state that you name. They show at the right.\n"
    "A note has a text to read, under Close-up. A panel has parts, which you drag into place.\n"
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
