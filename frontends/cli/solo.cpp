#include "frontends/cli/solo.hpp"

#include <iostream>

#include "frontends/cli/inputs.hpp"
#include "frontends/terminal/line_reader.hpp"
#include "schema/text/names.hpp"
#include "schema/text/text.hpp"

namespace stanze::cli {

Solo::Solo(const Playable& playable, std::string first_player, std::ostream& output)
    : first_player_(std::move(first_player)),
      output_(output),
      is_story_(playable.is_story()),
      game_(playable.solo_game()),
      coordinator_(loop_, *game_, store_, *this, /*commands_per_second=*/0) {
    coordinator_.open(caller_for(first_player_));
    finish_turns();
}

void Solo::finish_turns() {
    loop_.run_until([this] { return !coordinator_.is_busy(); }, std::chrono::hours(1));
}

void Solo::play(std::string_view line) {
    std::string name = first_player_;
    if (const auto mark = line.find('>');
        mark != std::string_view::npos && mark > 0 && line.find(' ') > mark) {
        name = line.substr(0, mark);
        line = text::trimmed(line.substr(mark + 1));
    }
    if (!names_.contains(text::folded(name))) {
        if (const auto allowed = check_player_name(name); !allowed) {
            output_ << allowed.error() << '\n';
            return;
        }
    }
    // In a story an empty line is an answer too, as to "press any key".
    if (line.empty() && !(is_story_ && names_.contains(text::folded(name)))) {
        coordinator_.open(caller_for(name));
    } else {
        coordinator_.submit(caller_for(name), {++last_order_, Line{std::string(line)}});
    }
    finish_turns();
}

server::Caller Solo::caller_for(const std::string& typed) {
    const auto& [key, name] = *names_.try_emplace(text::folded(typed), typed).first;
    return {.screen = {server::Door::direct_chat, name}, .address = key, .name = name};
}

void Solo::deliver(std::span<const server::Screen> screens, const Update& update) {
    const std::string text = text_of(update.events);
    if (text.empty()) {
        return;
    }
    for (const server::Screen& screen : screens) {
        const std::string label = screen.jid == first_player_ ? "" : '[' + screen.jid + "] ";
        for (const std::string_view line : text::split(text, '\n')) {
            output_ << label << line << '\n';
        }
    }
}

void play_solo(const PlayArguments& arguments) {
    if (arguments.has_hosting_option || Invitation::resembles(arguments.world_or_invitation)) {
        throw WrongCall("--solo takes a world, and no options for hosting.");
    }
    const std::string name = arguments.name.value_or(std::string(default_player_name));
    check_name(name);
    const Playable playable(arguments.world_or_invitation);
    Solo solo(playable, name, std::cout);
    for (terminal::LineReader reader; !reader.is_at_end();) {
        std::cout.flush();
        for (const std::string& line :
             playable.is_story() ? reader.read_with_blanks() : reader.read()) {
            solo.play(line);
            if (!solo.has_players()) {
                return;
            }
        }
    }
}

}  // namespace stanze::cli
