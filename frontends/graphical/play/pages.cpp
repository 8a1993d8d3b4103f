#include "frontends/graphical/play/pages.hpp"

#include "frontends/graphical/play/map_page.hpp"
#include "frontends/graphical/play/settings_page.hpp"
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

}  // namespace

void Pages::open(Kind kind, const std::string& title) {
    kind_ = kind;
    title_ = title;
    list_ = {};
    questions_.clear();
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
    open(Kind::list, "Journal");
    ask("journal");
    ask("score");
    ask("time");
}

void Pages::open_people(CostumeLookup& costumes, const std::string& invitation) {
    open(Kind::list, "Who is here");
    const View& view = mirror_.view();
    for (const PersonView& person : view.scene.people) {
        const char* note = person.id == view.self && mirror_.standing().watching.empty()
                               ? " (you)"
                               : (person.player ? " (a player)" : "");
        list_.items.push_back({.text = "●  " + person.name + note,
                               .colour = costumes.colour_of(person),
                               .bold = true});
    }
    list_.items.push_back({"Parties", palette::cream, [this] { open_party(); }});
    list_.items.push_back({"Your profile", palette::cream, [this] { open_profile(); }});
    if (!invitation.empty()) {
        list_.items.push_back({"Copy the invitation, for a friend to paste:\n" + invitation,
                               palette::cream, [this, invitation] {
                                   SDL_SetClipboardText(invitation.c_str());
                                   title_ = "The invitation is copied";
                               }});
    }
    ask("who");
}

void Pages::open_party() {
    open(Kind::list, mirror_.standing().party.empty() ? "Parties" : "Your party");
    questions_.push_back(send_(Command{"@party"}));
}

void Pages::open_profile() {
    open(Kind::list, "Your profile");
    questions_.push_back(send_(Command{"@profile"}));
}

void Pages::open_backlog() {
    open(Kind::backlog, "Backlog");
    backlog_.scroll_to_end();
}

void Pages::open_options(const std::string& title, const std::vector<Option>& options,
                         const std::string& preamble) {
    open(Kind::list, title);
    add_text(preamble);
    add_options(options);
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
    if (update.done == 0 || std::erase(questions_, update.done) == 0) {
        return false;
    }
    add_text(text_of(update.events));
    for (const Event& event : update.events) {
        add_options(event.options);
    }
    return true;
}

void Pages::draw(bool is_host) {
    const Callback dismiss = [this] { close(); };
    ui_.canvas.fill(whole_window, palette::dark.faded(0.6));
    ui_.targets.cover(whole_window, dismiss);
    ui_.targets.add({.box = sheet});
    ui_.panel(sheet);
    ui_.write(title_, {.size = 30, .bold = true}, sheet.corner() + Vec{36, 20}, palette::lamp);
    if (kind_ == Kind::map) {
        draw_map(ui_, contents, mirror_.map(), [this](const EntityId& room) {
            closing_with(Command{.verb = "go", .target = room})();
        });
    } else if (kind_ == Kind::settings) {
        draw_settings(ui_, contents, is_host, mirror_.view().story.has_value(), quit_);
    } else {
        (kind_ == Kind::backlog ? backlog_ : list_).draw(ui_, contents, "row");
    }
    ui_.button("Close", {.id = "close",
                         .box = {sheet.right() - 122, sheet.y + 20, 100, 40},
                         .act = dismiss,
                         .is_preferred = true});
}

}  // namespace stanze::graphical
