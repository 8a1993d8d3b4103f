#include "frontends/graphical/play/pages.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "frontends/graphical/play/map_page.hpp"
#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr Box sheet{90, 30, 1100, 660};
constexpr Box contents{sheet.x + 36, sheet.y + 78, sheet.width - 58, sheet.height - 98};

// A goal in the journal is indented, and has a box to tick.
Row row_of_report(std::string_view line) {
    const std::string_view text = text::trimmed(line);
    const bool is_done = text.starts_with("[x] ");
    if (!is_done && !text.starts_with("[ ] ")) {
        return {std::string(text), palette::silver};
    }
    const auto depth = static_cast<double>(line.find('['));
    return {.text = (is_done ? "✓  " : "○  ") + std::string(text.substr(4)),
            .colour = is_done ? palette::violet.mixed(palette::silver, 0.4) : palette::cream,
            .indent = std::min(depth * 16, 400.0),
            .bold = depth == 0};
}

constexpr double row_pitch = 62;
constexpr int notch = 10;

void draw_dial(UiContext& ui, const std::string& name, Vec corner, int& value, int least,
               int most) {
    const auto turn = [&value, least, most](int by) {
        return [=, &value] { value = std::clamp(value + by, least, most); };
    };
    ui.write(name, {.size = 22}, corner + Vec{0, 8}, ui.colours.text);
    ui.button("−", {name + " down", Box::at(corner + Vec{180, 0}, {52, 44}), turn(-notch)});
    ui.write_around(fmt::format("{}%", value), {.size = 22}, corner + Vec{290, 22},
                    ui.colours.text);
    ui.button("+", {name + " up", Box::at(corner + Vec{348, 0}, {52, 44}), turn(notch)});
}

void draw_settings(UiContext& ui, const Box& box, bool is_host, bool is_story,
                   const Callback& quit) {
    Settings& settings = ui.settings;
    const auto row = [&](int number) { return box.corner() + Vec{30, 24 + (number * row_pitch)}; };
    draw_dial(ui, ui.say("window.music"_msg), row(0), settings.music, 0, 100);
    draw_dial(ui, ui.say("window.sounds"_msg), row(1), settings.sounds, 0, 100);
    draw_dial(ui, ui.say("window.text_size"_msg), row(2), settings.text_size,
              Settings::smallest_text, Settings::largest_text);
    ui.write(ui.say("window.fullscreen"_msg), {.size = 22}, row(3) + Vec{0, 8}, ui.colours.text);
    ui.button(settings.fullscreen ? ui.say("window.on"_msg) : ui.say("window.off"_msg),
              {"fullscreen", Box::at(row(3) + Vec{180, 0}, {220, 44}),
               [&settings] { settings.fullscreen = !settings.fullscreen; }});
    // This lies over no button of the first screen, which a double click would press.
    ui.button(is_host ? ui.say("window.leave_and_close"_msg) : ui.say("window.leave_game"_msg),
              {"quit", {row(0).x, box.bottom() - 50, 440, 44}, quit});
    ui.write(ui.say(is_story ? "window.keys_in_story"_msg : "window.keys"_msg),
             {.size = ui.prose(20)}, {box.middle().x, row(0).y}, ui.colours.faint);
}

}  // namespace

void Pages::open(Kind kind, const std::string& title) {
    kind_ = kind;
    title_ = title;
    list_ = {};
    questions_.clear();
    link_.reset();
}

void Pages::ask(const char* verb) {
    // A command would be typed into a story.
    questions_.push_back(mirror_.view().story ? send_(Line{std::string("@") + verb})
                                              : send_(Command{verb}));
}

Callback Pages::closing_with(Input input) {
    return [this, input = std::move(input)] {
        close();
        send_(input);
    };
}

void Pages::open_journal() {
    open(Kind::list, ui_.say("window.journal"_msg));
    ask("journal");
    ask("score");
    ask("time");
}

void Pages::open_status() {
    open(Kind::list, ui_.say("window.status"_msg));
    ask("status");
}

void Pages::open_people(CostumeLookup& costumes, const std::string& invitation) {
    open(Kind::people, ui_.say("window.who_is_here"_msg));
    const View& view = mirror_.view();
    for (const PersonView& person : view.scene.people) {
        const char* who = person.id == view.self && mirror_.standing().watching.empty()
                              ? "self"
                              : (person.player ? "player" : "character");
        list_.items.push_back(
            {.text = "●  " + ui_.say("window.person"_msg, {{"name", person.name}, {"who", who}}),
             .colour = costumes.colour_of(person),
             .bold = true});
        if (person.player && person.id != view.self && !mirror_.standing().spectator) {
            const MenuItem whisper{
                .command = {.verb = "whisper", .target = person.id},
                .asks = ui_.say("window.whisper_to"_msg, {{"name", person.name}})};
            list_.items.back().text += "  ·  " + ui_.say("window.whisper"_msg);
            list_.items.back().act = [this, whisper] { open_question(whisper); };
        }
    }
    list_.items.push_back(
        {ui_.say("client.parties"_msg), palette::cream, [this] { open_party(); }});
    list_.items.push_back(
        {ui_.say("window.your_profile"_msg), palette::cream, [this] { open_profile(); }});
    if (!invitation.empty()) {
        list_.items.push_back({ui_.say("window.copy_invitation"_msg, {{"invitation", invitation}}),
                               palette::cream, [this, invitation] {
                                   SDL_SetClipboardText(invitation.c_str());
                                   title_ = ui_.say("window.invitation_copied"_msg);
                               }});
    }
    ask("who");
}

void Pages::open_party() {
    open(Kind::list, mirror_.standing().party.empty() ? ui_.say("client.parties"_msg)
                                                      : ui_.say("window.your_party"_msg));
    questions_.push_back(send_(Command{"@party"}));
}

void Pages::open_profile() {
    open(Kind::list, ui_.say("window.your_profile"_msg));
    questions_.push_back(send_(Command{"@profile"}));
}

void Pages::open_backlog() {
    open(Kind::backlog, ui_.say("window.backlog"_msg));
    backlog_.scroll_to_end();
}

void Pages::open_options(const std::string& title, const std::vector<Option>& options,
                         const std::string& preamble) {
    open(Kind::options, title);
    add_text(preamble);
    add_options(options);
}

void Pages::open_rows(const std::string& title, std::vector<Row> rows) {
    open(Kind::list, title);
    list_.items = std::move(rows);
}

void Pages::open_question(const MenuItem& item) {
    open(Kind::question, item.asks);
    wordless_ = item.command;
    words_ = {};
}

void Pages::send_words() {
    if (const std::string words = words_.take(); !words.empty()) {
        Command command = wordless_;
        command.text += words;
        closing_with(std::move(command))();
    }
}

bool Pages::handle(const SDL_Event& event) {
    if (kind_ != Kind::question) {
        return false;
    }
    const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
    if (words_.handle(event) || key == SDLK_BACKSPACE) {
        return true;
    }
    const bool sends = (key == SDLK_RETURN || key == SDLK_KP_ENTER) && !words_.is_empty();
    if (sends) {
        send_words();
    }
    return sends;
}

void Pages::add_text(const std::string& text) {
    for (const std::string_view line : text::split(text, '\n')) {
        if (!text.empty() && line != title_ + ':') {
            list_.items.push_back(row_of_report(line));
        }
    }
}

void Pages::add_options(const std::vector<Option>& options) {
    for (const Option& option : options) {
        list_.items.push_back({option.text, palette::cream, closing_with(option.command)});
    }
}

bool Pages::take_answer(const Update& update) {
    if (is_open() && link_.take_answer(update)) {
        return true;
    }
    if (update.done == 0 || std::erase(questions_, update.done) == 0) {
        return false;
    }
    add_text(text_of(update.events));
    for (const Event& event : update.events) {
        add_options(event.options);
    }
    return true;
}

void Pages::draw_question() {
    constexpr Box panel = {290, 220, 700, 200};
    ui_.targets.add({.box = panel});
    ui_.panel(panel);
    ui_.write(title_, {.size = 26, .bold = true}, panel.corner() + Vec{28, 18}, ui_.colours.accent);
    words_.draw(ui_, {panel.x + 28, panel.y + 70, panel.width - 56, 44},
                ui_.say("window.words_prompt"_msg), /*has_cursor=*/true);
    const Box last{panel.right() - 148, panel.bottom() - 64, 120, 40};
    ui_.button(ui_.say("window.send"_msg), {.id = "send",
                                            .box = last.moved({-130, 0}),
                                            .act = [this] { send_words(); },
                                            .is_preferred = true});
    ui_.button(ui_.say("window.cancel"_msg), {"cancel", last, [this] { close(); }});
}

void Pages::draw_contents() {
    constexpr double link_width = 440;
    const auto& link = connection_.link;
    const Callback enlarge = [this] { open_link(); };
    if (kind_ == Kind::map) {
        draw_map(ui_, contents, mirror_.map(), [this](const EntityId& room) {
            closing_with(Command{.verb = "go", .target = room})();
        });
    } else if (kind_ == Kind::settings) {
        draw_settings(ui_, contents, connection_.is_host, mirror_.view().story.has_value(), quit_);
        if (link) {
            ui_.button(
                ui_.say("window.show_link"_msg),
                {"link", Box::at(contents.corner() + Vec{30, 24 + (4.5 * row_pitch)}, {440, 44}),
                 enlarge});
        }
    } else if (kind_ == Kind::link && link) {
        link_.draw(*link, contents, nullptr);
    } else if (kind_ == Kind::people && link) {
        list_.draw(ui_, Box::at(contents.corner(), contents.size() - Vec{link_width + 20, 0}),
                   "row");
        link_.draw(*link, {contents.right() - link_width, contents.y, link_width, contents.height},
                   enlarge);
    } else {
        (kind_ == Kind::backlog ? backlog_ : list_).draw(ui_, contents, "row");
    }
}

void Pages::draw() {
    const Callback dismiss = [this] { close(); };
    ui_.canvas.fill(whole_window, palette::dark.faded(0.6));
    ui_.targets.cover(whole_window, dismiss);
    if (kind_ == Kind::question) {
        draw_question();
        return;
    }
    // A list of options is only as tall as it needs to be, and stays in the middle.
    const double spare =
        kind_ == Kind::options
            ? contents.height - list_.height_within(ui_, contents.width, contents.height)
            : 0;
    const Box panel{sheet.x, sheet.y + (spare / 2), sheet.width, sheet.height - spare};
    ui_.targets.add({.box = panel});
    ui_.panel(panel);
    ui_.write(title_, {.size = 30, .bold = true}, panel.corner() + Vec{36, 20}, ui_.colours.accent);
    if (kind_ == Kind::options) {
        list_.draw(ui_,
                   {contents.x, contents.y + (spare / 2), contents.width, contents.height - spare},
                   "row");
    } else {
        draw_contents();
    }
    ui_.button(ui_.say("window.close"_msg), {.id = "close",
                                             .box = {panel.right() - 122, panel.y + 20, 100, 40},
                                             .act = dismiss,
                                             .is_preferred = true});
}

}  // namespace stanze::graphical
