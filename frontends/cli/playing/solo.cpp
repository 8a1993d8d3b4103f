#include "frontends/cli/playing/solo.hpp"

#include <algorithm>
#include <iostream>

#include "frontends/cli/inputs.hpp"
#include "frontends/terminal/line_reader.hpp"
#include "schema/text/names.hpp"
#include "schema/text/text.hpp"

namespace stanze::cli {

Solo::Solo(const Playable& playable, std::string first_player, std::ostream& output, bool has_minds)
    : first_player_(std::move(first_player)),
      output_(output),
      is_story_(playable.is_story()),
      has_minds_(has_minds),
      simulation_(
          [&](const auto& on_wait) { return playable.solo_game(0, has_minds ? on_wait : nullptr); },
          {has_minds ? std::optional(0U) : std::nullopt,
           std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()), this}) {
    simulation_.coordinator().open(caller_for(first_player_));
    simulation_.settle();
}

bool Solo::has_players() {
    return std::ranges::any_of(
        simulation_.coordinator().screens(),
        [](const server::OpenScreen& open) { return open.screen.door() != server::Door::agent; });
}

void Solo::play(std::string_view typed) {
    const auto [typist, line] = split_off_player(typed);
    const std::string name = typist.empty() ? first_player_ : std::string(typist);
    if (!names_.contains(text::folded(name))) {
        if (const auto allowed = check_player_name(name); !allowed) {
            output_ << allowed.error() << '\n';
            return;
        }
    }
    // In a story an empty line is an answer too, as to "press any key".
    if (line.empty() && !(is_story_ && names_.contains(text::folded(name)))) {
        simulation_.coordinator().open(caller_for(name));
    } else {
        simulation_.coordinator().submit(caller_for(name),
                                         {++last_order_, Line{std::string(line)}});
    }
    simulation_.settle();
    if (has_minds_) {
        has_printed_ = false;
        simulation_.finish_step([this] { return has_printed_; });
    }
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
    has_printed_ = true;
    for (const server::Screen& screen : screens) {
        const std::string label = screen.jid() == first_player_ ? "" : '[' + screen.jid() + "] ";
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
    Solo solo(playable, name, std::cout, arguments.minds);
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
