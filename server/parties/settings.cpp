#include "server/parties/settings.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "schema/text/text.hpp"
#include "server/community/times.hpp"
#include "server/parties/seating.hpp"

namespace stanze::server {
namespace {

constexpr auto mode_names = std::to_array<std::string_view>({"tag", "king", "timed"});
constexpr auto keyboard_names = std::to_array<std::string_view>({"seat", "everybody", "vote"});
constexpr int longest_turn_seconds = 24 * 60 * 60;

void proclaim(Errand& errand, const Party& party, std::string news) {
    party.store_charter(errand.writes());
    errand.tell(party, notice(std::move(news)));
}

int number_in(std::string_view text, int least, int most) {
    int number = 0;
    if (std::from_chars(text.begin(), text.end(), number) !=
            std::from_chars_result{text.end(), {}} ||
        number < least || number > most) {
        deny("That takes a number from {} to {}.", least, most);
    }
    return number;
}

int turn_seconds_in(std::string_view text) {
    const auto seconds = take_duration(text);
    return number_in(seconds && text.empty() ? std::to_string(*seconds) : std::string(text), 1,
                     longest_turn_seconds);
}

}  // namespace

std::optional<Mode> mode_called(std::string_view name) {
    const auto* found = std::ranges::find(mode_names, name);
    return found == mode_names.end() ? std::nullopt
                                     : std::optional(static_cast<Mode>(found - mode_names.begin()));
}

std::string name_of(Mode mode) {
    return std::string(mode_names.at(static_cast<std::size_t>(mode)));
}

std::string name_of(world::Keyboard::Rule rule) {
    return std::string(keyboard_names.at(static_cast<std::size_t>(rule)));
}

int most_spectators(const House& house, const Party& party) {
    return std::min(party.most_spectators, house.rules.most_spectators);
}

void set_mode(Errand& errand, Party& party, std::string_view arguments) {
    const auto [name, time] = text::first_word(arguments);
    const auto mode = mode_called(name);
    if (!mode) {
        deny("The modes are tag, king and timed.");
    }
    party.turn_seconds = time.empty() ? party.turn_seconds : turn_seconds_in(time);
    party.mode = *mode;
    party.seconds_into_turn = 0;
    const std::array<std::string, mode_names.size()> meanings{
        "an actor hands the seat on", "only the host gives seats",
        "the seats move on after " + duration_text(party.turn_seconds)};
    proclaim(
        errand, party,
        fmt::format("The mode is {} now: {}.", name, meanings.at(static_cast<std::size_t>(*mode))));
}

void set_keyboard(Errand& errand, Party& party, std::string_view rule) {
    if (!errand.house.rules.programme.is_story) {
        deny("Only a story has one keyboard. Here each actor has a character.");
    }
    const auto* found = std::ranges::find(keyboard_names, text::folded(rule));
    if (found == keyboard_names.end()) {
        deny("Add seat, everybody or vote.");
    }
    const auto index = static_cast<std::size_t>(found - keyboard_names.begin());
    party.keyboard = static_cast<world::Keyboard::Rule>(index);
    proclaim(errand, party,
             std::array{"From now on, only whoever holds the keyboard types.",
                        "From now on, everybody can type.",
                        "From now on, each line that you type is a vote."}
                 .at(index));
}

void set_seats(Errand& errand, Party& party, std::string_view count) {
    const Programme& programme = errand.house.rules.programme;
    party.capacity =
        number_in(count, std::max(programme.least_seats, party.actors()), programme.most_seats);
    proclaim(errand, party, fmt::format("The party's seats: {}.", party.capacity));
}

void set_spectators(Errand& errand, Party& party, std::string_view count) {
    party.most_spectators = number_in(count, 0, errand.house.rules.most_spectators);
    proclaim(errand, party,
             fmt::format("The party's limit of spectators: {}.", party.most_spectators));
}

void make_private(Errand& errand, Party& party, std::string_view /*arguments*/) {
    party.is_private = true;
    for (const Membership& member : party.members) {
        party.give_pass(member.account, /*is_welcome=*/true, errand.writes());
    }
    proclaim(errand, party, "The party is private now.");
}

void make_public(Errand& errand, Party& party, std::string_view /*arguments*/) {
    party.is_private = false;
    proclaim(errand, party, "The party is public now.");
}

void hand_over(Errand& errand, Party& party, std::string_view name) {
    const Member& member = member_called(errand, party, name);
    party.host = member.account;
    proclaim(errand, party, fmt::format("{} is the party's host now.", member.name));
}

}  // namespace stanze::server
