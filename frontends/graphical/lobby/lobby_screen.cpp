#include "frontends/graphical/lobby/lobby_screen.hpp"

#include <utility>

#include <fmt/core.h>

#include "agents/client/line_prefixes.hpp"
#include "frontends/graphical/play/bottom_bar.hpp"
#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr Box left{20, 96, 390, 604};
constexpr Box middle{422, 96, 410, 604};
constexpr Box right{844, 96, 416, 604};
constexpr double field_height = 40;

std::string actors_of(const PartyView& party, const UiContext& ui) {
    std::vector<std::string> names;
    names.reserve(party.actors.size());
    for (const auto& [name, role] : party.actors) {
        names.push_back(role.empty()
                            ? name
                            : ui.say("window.actor_in_role"_msg, {{"name", name}, {"role", role}}));
    }
    return ui.say("window.seats_taken"_msg, {{"taken", names.size()},
                                             {"seats", party.seats},
                                             {"names", text::join(names, ", ")},
                                             {"spectators", party.spectators}});
}

std::string state_of(const PartyView& party, const UiContext& ui) {
    return ui.say(party.mode.empty() ? "window.state_of_group"_msg : "window.state_of_party"_msg,
                  {{"started", party.started},
                   {"mode", Message("party.mode"_msg, {{"mode", party.mode}})},
                   {"private", party.is_private},
                   {"host", party.host}});
}

}  // namespace

void LobbyScreen::show(const Update& update) {
    list_parties();
    for (const Event& event : update.events) {
        // The columns show these.
        if (event.kind == EventKind::room || event.text.empty() ||
            (event.kind == EventKind::options && update.done == 0)) {
            continue;
        }
        talk_.log(event.text, colour_of(event));
        talk_.scroll_to_end();
    }
}

Callback LobbyScreen::ordering(std::string line) {
    return [this, line = std::move(line)] { send_(Command{.verb = "@party", .text = line}); };
}

void LobbyScreen::list_parties() {
    parties_.items.clear();
    own_party_.items.clear();
    for (const PartyView& party : mirror_.lobby().parties) {
        const bool is_own = party.name == mirror_.standing().party;
        std::vector<Row>& rows = is_own ? own_party_.items : parties_.items;
        rows.push_back({.text = party.name, .bold = true});
        rows.push_back({state_of(party, ui_) + '\n' + actors_of(party, ui_), palette::silver});
        for (const Option& option : party.options) {
            rows.push_back({option.text, palette::cream, ordering(option.command.text)});
        }
    }
    for (const Option& option : mirror_.lobby().options) {
        own_party_.items.push_back({option.text, palette::cream, ordering(option.command.text)});
    }
    if (parties_.items.empty()) {
        parties_.items.push_back({own_party_.items.empty() ? ui_.say("window.no_party_yet"_msg)
                                                           : ui_.say("window.no_other_party"_msg),
                                  palette::silver});
    }
}

bool LobbyScreen::handle(const SDL_Event& event) {
    if (event.type == SDL_MOUSEWHEEL) {
        const Vec at = ui_.targets.pointer();
        Rows& rows = left.contains(at) ? parties_ : (middle.contains(at) ? own_party_ : talk_);
        if (pages_.is_open()) {
            pages_.scroll(-event.wheel.y);
        } else {
            rows.scroll(-event.wheel.y);
        }
        return true;
    }
    const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
    if (key == SDLK_ESCAPE) {
        if (pages_.is_open()) {
            pages_.close();
        } else {
            pages_.open_settings();
        }
        return true;
    }
    if (event.type == SDL_TEXTINPUT) {
        pages_.close();  // A page would hide the line.
    }
    if ((key == SDLK_RETURN || key == SDLK_KP_ENTER) && !typing_->is_empty()) {
        submit();
        return true;
    }
    return typing_->handle(event);
}

void LobbyScreen::submit() {
    const std::string line = typing_->take();
    if (std::exchange(typing_, &words_) == &party_name_) {
        ordering("new " + line)();
    } else {
        send_(Line{agents::line_to_send(line, agents::LineMode::chat)});
    }
}

Box LobbyScreen::draw_column(const Box& box, const std::string& heading) {
    ui_.panel(box, palette::night.faded(0.94), palette::violet);
    ui_.write(heading, {.size = 24, .bold = true}, box.corner() + Vec{18, 12}, palette::lamp);
    return {box.x + 18, box.y + 54, box.width - 26, box.height - 66};
}

void LobbyScreen::draw_field(TextField& field, const Box& box, const std::string& id,
                             const std::string& prompt) {
    if (ui_.targets.add({id, box, [this, &field] { typing_ = &field; }}) &&
        ui_.targets.is_by_keys()) {
        typing_ = &field;
    }
    field.draw(ui_, box, prompt, typing_ == &field);
}

void LobbyScreen::draw_founding(const Box& box) {
    const double width = box.width - 10;
    const Box text = ui_.write(ui_.say("window.about_parties"_msg), {ui_.prose(20), width},
                               box.corner(), palette::silver);
    const auto row = [&](int number) {
        return Box{box.x, text.bottom() + 18 + (number * (field_height + 12)), width, field_height};
    };
    const auto founding = [this](const char* more) {
        return [this, more] {
            const std::string name = party_name_.take();
            typing_ = &words_;
            ordering(
                fmt::format("new {}{}", name.empty() ? mirror_.standing().name : name, more))();
        };
    };
    draw_field(party_name_, row(0), "party name", ui_.say("window.party_name_prompt"_msg));
    ui_.button(ui_.say("window.make_party"_msg), {"make a party", row(1), founding("")});
    ui_.button(ui_.say("window.make_private_party"_msg),
               {"make a private party", row(2), founding(" private")});
}

void LobbyScreen::draw() {
    ui_.pictures.draw({":title"}, whole_window);
    ui_.canvas.fill(whole_window, palette::dark.faded(0.45));
    ui_.canvas.clip({0, 0, 980, left.y});
    ui_.write(mirror_.title(), {.size = 40, .width = 4000, .bold = true}, {24, 22}, palette::cream);
    ui_.canvas.clip(whole_window);
    parties_.draw(ui_, draw_column(left, ui_.say("client.parties"_msg)), "party");
    if (const Box box = draw_column(middle, ui_.say("window.your_party"_msg));
        own_party_.items.empty()) {
        draw_founding(box);
    } else {
        typing_ = &words_;
        own_party_.draw(ui_, box, "own");
    }
    const Box talk = draw_column(
        right, ui_.say("window.lobby_count"_msg, {{"count", mirror_.view().scene.people.size()}}));
    const Box notice_area{talk.x - 6, talk.y, talk.width + 2, talk.height / 2};
    const double cards = cards_.box_within(notice_area).height;
    const double top = cards > 0 ? cards + 10 : 0;
    talk_.draw(ui_, {talk.x, talk.y + top, talk.width, talk.height - top - field_height - 10},
               "talk");
    draw_field(words_, {talk.x, talk.bottom() - field_height, talk.width - 10, field_height},
               "words", ui_.say("window.lobby_prompt"_msg));
    draw_buttons(
        ui_,
        {{"role", ui_.say("window.profile"_msg), SDLK_UNKNOWN, [this] { pages_.open_profile(); }},
         {"people", ui_.say("window.people"_msg), SDLK_UNKNOWN,
          [this] { pages_.open_people(costumes_, connection_.invitation); }},
         {"settings", ui_.say("window.settings"_msg), SDLK_UNKNOWN,
          [this] { pages_.open_settings(); }}},
        {1062, 14});
    if (connection_.link) {
        draw_buttons(
            ui_,
            {{"phone", ui_.say("window.link"_msg), SDLK_UNKNOWN, [this] { pages_.open_link(); }}},
            {996, 14});
    }
    draw_overlays(whole_window, notice_area);
}

}  // namespace stanze::graphical
