#include <charconv>

#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"
#include "server/state/times.hpp"

namespace stanze::server {
namespace {

constexpr int longest_turn_seconds = 24 * 60 * 60;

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

void set_mode(CommandContext& context, const Party& party, std::string_view arguments) {
    const auto [name, time] = text::first_word(arguments);
    const auto mode = mode_names.find(name);
    if (!mode) {
        deny("The modes are tag, king and timed.");
    }
    if (!time.empty()) {
        context.parties.set(party, &PartySettings::turn_seconds, turn_seconds_in(time));
    }
    context.parties.set(party, &PartySettings::mode, *mode);
    context.parties.restart_turn(party);
    const std::string timed = "the seats move on after " + duration_text(party.turn_seconds);
    const EnumNames<Mode, 3> meanings{
        {"an actor hands the seat on", "only the host gives seats", timed}};
    context.tell_party(party, "The mode is {} now: {}.", name, meanings.of(*mode));
}

void set_keyboard(CommandContext& context, const Party& party, std::string_view word) {
    if (!context.game_info().has_shared_keyboard) {
        deny("Only a story has one keyboard. Here each actor has a character.");
    }
    const auto rule = keyboard_names.find(text::folded(word));
    if (!rule) {
        deny("Add seat, everybody or vote.");
    }
    context.parties.set(party, &PartySettings::keyboard, *rule);
    constexpr decltype(keyboard_names) meanings{{"only whoever holds the keyboard types",
                                                 "everybody can type",
                                                 "each line that you type is a vote"}};
    context.tell_party(party, "From now on, {}.", meanings.of(*rule));
}

void set_seats(CommandContext& context, const Party& party, std::string_view count) {
    const GameInfo& info = context.game_info();
    context.parties.set(
        party, &PartySettings::capacity,
        number_in(count, std::max(info.least_seats, party.actors()), info.most_seats));
    context.tell_party(party, "The party's seats: {}.", party.capacity);
}

void set_spectators(CommandContext& context, const Party& party, std::string_view count) {
    context.parties.set(party, &PartySettings::most_spectators,
                        number_in(count, 0, context.state.config.most_spectators));
    context.tell_party(party, "The party's limit of spectators: {}.", party.most_spectators);
}

void make_private(CommandContext& context, const Party& party, std::string_view /*arguments*/) {
    context.parties.set(party, &PartySettings::is_private, true);
    for (const Membership& member : party.members) {
        context.parties.give_pass(party, member.account, /*is_welcome=*/true);
    }
    context.tell_party(party, "The party is private now.");
}

void make_public(CommandContext& context, const Party& party, std::string_view /*arguments*/) {
    context.parties.set(party, &PartySettings::is_private, false);
    context.tell_party(party, "The party is public now.");
}

void hand_over(CommandContext& context, const Party& party, std::string_view name) {
    const Member& member = member_called(context, party, name);
    context.parties.set(party, &PartySettings::leader, member.account);
    context.tell_party(party, "{} is the party's host now.", member.name);
}

}  // namespace stanze::server
