#include "frontends/cli/commands/solo.hpp"

#include <algorithm>
#include <iostream>

#include "agents/client/language_wish.hpp"
#include "frontends/cli/input/checks.hpp"
#include "frontends/terminal/line_reader.hpp"
#include "schema/language/message.hpp"
#include "schema/protocol/player_name.hpp"
#include "schema/text/names.hpp"
#include "schema/text/text.hpp"

namespace stanze::cli {

SoloGame::SoloGame(const LoadedWorld& loaded, std::string first_player, std::ostream& output,
                   bool has_minds, server::LanguageWish wish, unsigned seed)
    : first_player_(std::move(first_player)),
      wish_(std::move(wish)),
      output_(output),
      is_story_(loaded.is_story()),
      has_minds_(has_minds),
      simulation_(
          [&](const auto& on_wait) {
              return loaded.solo_game(seed, has_minds ? on_wait : nullptr);
          },
          {has_minds ? std::optional(seed) : std::nullopt,
           std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()), this}) {
    for (const std::string& warning : loaded.warnings()) {
        std::cerr << warning << '\n';
    }
    simulation_.coordinator().open(caller_for(first_player_));
    simulation_.settle();
}

bool SoloGame::has_players() {
    return std::ranges::any_of(simulation_.coordinator().state().presence.connections(),
                               [](const server::OpenConnection& open) {
                                   return open.connection.endpoint() != server::EndpointKind::agent;
                               });
}

void SoloGame::play(std::string_view typed) {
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

server::Caller SoloGame::caller_for(const std::string& typed) {
    const auto& [key, name] = *names_.try_emplace(text::folded(typed), typed).first;
    return {.connection = {server::EndpointKind::direct_chat, name},
            .address = key,
            .name = name,
            .wish = wish_};
}

void SoloGame::deliver(std::span<const server::Connection> connections, const Update& update) {
    const std::string text = text_of(update.events);
    if (text.empty()) {
        return;
    }
    has_printed_ = true;
    for (const server::Connection& connection : connections) {
        const std::string label =
            connection.jid() == first_player_ ? "" : '[' + connection.jid() + "] ";
        for (const std::string_view line : text::split(text, '\n')) {
            output_ << label << line << '\n';
        }
    }
}

void play_solo(const PlayArguments& arguments) {
    const std::string name = checked_solo_name(
        arguments, in_words(Language::of_locale(arguments.language).value_or(in_english),
                            "client.default_name"_msg));
    const LoadedWorld loaded(arguments.world_or_invitation);
    const auto wish = agents::LanguageWish::of_this_user(arguments.language);
    SoloGame solo(loaded, name, std::cout, arguments.minds, {wish.choice, wish.locales},
                  arguments.seed);
    for (terminal::LineReader reader; !reader.is_at_end();) {
        std::cout.flush();
        for (const std::string& line : reader.read()) {
            if (!line.empty() || loaded.is_story()) {
                solo.play(line);
            }
            if (!solo.has_players()) {
                return;
            }
        }
    }
}

}  // namespace stanze::cli
