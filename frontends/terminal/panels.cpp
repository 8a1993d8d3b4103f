#include "frontends/terminal/panels.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "frontends/terminal/map.hpp"
#include "schema/language/message.hpp"
#include "schema/text/text.hpp"

namespace stanze::terminal {
namespace {

constexpr int least_map_rows = 5;
constexpr int most_map_rows = 13;

struct Panel {
    std::u32string title;
    std::vector<std::u32string> rows;
    Style style = Style::plain;
};

std::u32string panel_words(Language language, stanze::Key key) {
    return displayable(in_words(language, key));
}

Panel list_panel(std::u32string title, const std::vector<std::string>& items,
                 std::u32string if_empty, int width) {
    if (items.empty()) {
        return {std::move(title), {std::move(if_empty)}, Style::faint};
    }
    return {std::move(title), wrapped(displayable(text::join(items, ", ")), width, 0)};
}

Panel party_panel(const LobbyView& lobby, int width, Language language) {
    Panel panel = list_panel(panel_words(language, "client.parties"_msg), {},
                             panel_words(language, "terminal.no_parties"_msg), width);
    if (!lobby.parties.empty()) {
        panel = {panel.title};
    }
    for (const PartyView& party : lobby.parties) {
        panel.rows.push_back(clipped(
            displayable(fmt::format("{}/{} {}", party.actors.size(), party.seats, party.name)),
            width));
    }
    return panel;
}

std::vector<Panel> list_panels(const agents::ViewMirror& mirror, int width) {
    const View& view = mirror.view();
    const Language language = mirror.language();
    Panel here = list_panel(panel_words(language, "terminal.here"_msg), others_in(view),
                            panel_words(language, "terminal.only_you"_msg), width);
    if (mirror.standing().lobby) {
        return {party_panel(mirror.lobby(), width, language), std::move(here)};
    }
    if (view.story && view.story->place.empty()) {
        return {std::move(here)};
    }
    if (view.story) {
        return {
            list_panel(panel_words(language, "terminal.room"_msg), {view.story->place}, U"", width),
            std::move(here)};
    }
    std::vector<std::string> exits;
    std::vector<std::string> things;
    std::ranges::transform(view.scene.room.exits, std::back_inserter(exits), &ExitView::shown);
    std::ranges::transform(view.inventory, std::back_inserter(things), &ThingView::name);
    std::ranges::sort(things);
    return {
        list_panel(panel_words(language, "terminal.room"_msg), {view.scene.room.name}, U"", width),
        list_panel(panel_words(language, "terminal.exits"_msg), exits,
                   panel_words(language, "terminal.no_exits"_msg), width),
        std::move(here),
        list_panel(panel_words(language, "terminal.inventory"_msg), things,
                   panel_words(language, "terminal.nothing"_msg), width)};
}

int height_of(const std::vector<Panel>& panels) {
    std::size_t rows = 0;
    for (const Panel& panel : panels) {
        rows += 1 + panel.rows.size();
    }
    return static_cast<int>(rows);
}

// The longest list gives way first.
void shorten(std::vector<Panel>& panels, int width, int height) {
    while (height_of(panels) > height) {
        auto& rows = std::ranges::max_element(panels, {}, [](const Panel& panel) {
                         return panel.rows.size();
                     })->rows;
        if (rows.size() == 1) {
            return;
        }
        rows.pop_back();
        rows.back() = clipped(rows.back() + U" …", width);
    }
}

}  // namespace

std::vector<std::string> others_in(const View& view) {
    std::vector<std::string> people;
    for (const PersonView& person : view.scene.people) {
        if (person.id != view.self) {
            people.push_back(person.name);
        }
    }
    std::ranges::sort(people);
    return people;
}

std::vector<StyledLine> draw_panels(const agents::ViewMirror& mirror, int width, int height) {
    std::vector<Panel> panels = list_panels(mirror, width);
    shorten(panels, width, height - 1 - least_map_rows);
    int spare = height - height_of(panels) - 1;
    const bool has_gaps = spare >= least_map_rows + std::ssize(panels);
    spare -= has_gaps ? static_cast<int>(panels.size()) : 0;
    if (spare >= 3 && !mirror.map().rooms.empty()) {
        panels.push_back(
            {panel_words(mirror.language(), "client.map"_msg),
             draw_map(mirror.map(), width, std::min(spare, most_map_rows), mirror.language())});
    }
    std::vector<StyledLine> lines;
    for (Panel& panel : panels) {
        if (has_gaps && !lines.empty()) {
            lines.emplace_back();
        }
        lines.push_back({std::move(panel.title), Style::heading});
        for (std::u32string& row : panel.rows) {
            lines.push_back({std::move(row), panel.style});
        }
    }
    lines.resize(static_cast<std::size_t>(std::max(height, 0)));
    return lines;
}

}  // namespace stanze::terminal
