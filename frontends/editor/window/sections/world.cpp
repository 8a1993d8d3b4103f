#include <algorithm>
#include <array>

#include "frontends/editor/model/text/json_edits.hpp"
#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/sections/entry_list.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

// A gauge has one of these keys.
constexpr auto gauge_sources =
    std::to_array<std::pair<const char*, const char*>>({{"text", "a text"},
                                                        {"number", "a number"},
                                                        {"timer", "a timer"},
                                                        {"count", "a count"},
                                                        {"health", "health"}});

// This section has a page for each of the schema's groups of the world's own keys.
class WorldSection final : public Section {
public:
    using Section::Section;

    void draw() override {
        const Field world = Field::at(state.root(), {});
        follow_state(world.shape);
        draw_page_buttons(world);
        if (page_ == "Timers") {
            draw_timers();
        } else if (page_ == "Gauges") {
            draw_gauges();
        } else {
            const ui::Pane pane("form");
            draw_page(world);
        }
    }

private:
    void follow_state(const Shape& world) {
        if (!state.revealed().empty()) {
            const Shape::Property* property = world.property(state.revealed().front());
            page_ = property != nullptr ? property->group : "";
        }
        for (const std::string& file : state.dropped) {
            if (medium_of(file) == Medium::font) {
                state.set({"theme", "font"}, Json::of(file));
                state.reveal({"theme", "font"});
            }
        }
    }

    void draw_page_buttons(const Field& world) {
        const ui::Pane pane("pages", ui::em(8.5));
        std::vector<std::string> pages{""};
        std::ranges::copy(world.shape.groups, std::back_inserter(pages));
        for (const std::string& page : pages) {
            const std::string name = page.empty() ? "Settings" : page;
            const bool is_faulty =
                std::ranges::any_of(world.shape.properties, [&](const auto& any) {
                    return !page.empty() && any.group == page && state.has_faults({any.key});
                });
            if (ui::row("page " + name, name, page == page_, is_faulty ? ui::bad : ui::plain)) {
                page_ = page;
            }
        }
    }

    void draw_page(const Field& world) {
        ui::heading(page_.empty() ? "The world" : page_);
        if (page_.empty()) {
            draw_settings(world);
            return;
        }
        const auto& all = world.shape.properties;
        const Field first = world / *std::ranges::find(all, page_, &Shape::Property::group);
        if (std::ranges::count(all, page_, &Shape::Property::group) == 1) {
            ui::text(first.shape.description, ui::muted);
        }
        draw_group(state, world, page_);
    }

    void draw_settings(const Field& world) {
        draw_faults(state, world, false);
        if (state.root()["format"].number() != 1 && ui::button("Set the file's format to 1")) {
            state.set({"format"}, Json::of(1));
        }
        Shape settings = world.shape;
        settings.groups.clear();
        draw_form(state, {settings, world.value, {}},
                  {"$schema", "format", "rooms", "things", "characters", "costumes", "quests",
                   "rules", "renamed"});
    }

    void draw_timers() {
        const JsonPath timer = timers_.draw();
        if (timer.empty()) {
            return;
        }
        const ui::Pane pane("form");
        draw_title(state, timer);
        draw_form(state, Field::at(state.root(), timer));
        const Json reference = Json::object({{"timer", Json::of(timer.back())}});
        if (ui::button("Show it to the players", "new gauge")) {
            const JsonPath gauges{"gauges"};
            const JsonPath gauge =
                gauges /
                fresh_id(state.names(), *shape_at(state.root(), gauges)->key, gauges, timer.back());
            state.edit("New gauge", put(state.root(), gauge, copy_of(reference)));
            state.go_to(gauge);
        }
        ui::same_line_if_fits(ui::em(14));
        if (ui::button("Say what happens when it runs out", "new rule")) {
            const JsonPath rule = JsonPath{"rules"} / state.root()["rules"].size();
            state.edit("New rule", put(state.root(), rule,
                                       Json::object({{"on", reference}, {"do", Json::list()}})));
            state.go_to(rule);
        }
        draw_uses(state, timer);
    }

    void draw_gauges() {
        const JsonPath path = gauges_.draw();
        if (path.empty()) {
            return;
        }
        const ui::Pane pane("form");
        draw_title(state, path);
        const Field gauge = Field::at(state.root(), path);
        draw_label("Shows", gauge.shape.description);
        for (const auto& [key, words] : gauge_sources) {
            if (ui::toggle(words, static_cast<bool>(gauge.value[key]),
                           std::string("shows ") + key)) {
                show_only(gauge, key);
            }
            ui::same_line_if_fits(ui::em(5.5));
        }
        ImGui::NewLine();
        Shape shown = gauge.shape;
        std::erase_if(shown.properties, [&](const Shape::Property& property) {
            return !gauge.value[property.key] && !is_of_use(gauge.value, property.key);
        });
        draw_form(state, {shown, gauge.value, path});
    }

    static bool is_of_use(const Json& gauge, const std::string& key) {
        if (key == "of" || key == "least") {
            return static_cast<bool>(gauge[key == "of" ? "number" : "most"]);
        }
        return key == "most" ? !gauge["text"]
                             : std::ranges::none_of(gauge_sources, [&](const auto& source) {
                                   return key == source.first;
                               });
    }

    void show_only(const Field& gauge, const std::string& key) {
        const Field source = gauge / *gauge.shape.property(key);
        Json root = source.value ? state.root()
                                 : put(state.root(), source.path,
                                       initial_value(state.names(), source.shape, source.path));
        for (const auto& [other, words] : gauge_sources) {
            root = other == key ? root : erased(root, gauge.path / other);
        }
        for (const char* other : {"of", "most", "least"}) {
            if (!is_of_use(root.at(gauge.path), other)) {
                root = erased(root, gauge.path / other);
            }
        }
        state.edit("Change a gauge", root);
    }

    std::string page_;  // It is empty for the keys that are in no group.
    EntryList timers_{state, "timers", "timer",
                      "A timer counts down. Rules start it, pause it, add time, and act when it "
                      "runs out. Name one at the left."};
    EntryList gauges_{state, "gauges", "gauge",
                      "A gauge is a number, a bar, a countdown or a line of text that stays in the "
                      "players' view. Name one at the left."};
};

}  // namespace

const Tab world_tab{
    SectionId::world, "World", make_section<WorldSection>,
    "What holds for the whole world. Keep its id once people play: saved games are tied to it.\n"
    "A timer counts down unseen, and a gauge shows it. A gauge can also show a number, health, "
    "how many of a thing the player has, or a line of text.\n"
    "Wording replaces the game's stock answers, and Synonyms gives verbs more words.\n"
    "A right click on any longer text inserts a value, such as the time left."};

}  // namespace stanze::editor
