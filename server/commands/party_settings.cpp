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
        deny("commands.bad_number"_msg, {{"least", least}, {"most", most}});
    }
    return number;
}

int turn_seconds_in(std::string_view text, Language language) {
    const auto seconds = take_duration(text, language);
    return number_in(seconds && text.empty() ? std::to_string(*seconds) : std::string(text), 1,
                     longest_turn_seconds);
}

}  // namespace

void set_mode(CommandContext& context, const Party& party, std::string_view arguments) {
    const auto [name, time] = text::first_word(arguments);
    const auto mode = find_keyword(mode_names, name, context.typed_in);
    if (!mode) {
        deny("settings.modes"_msg);
    }
    if (!time.empty()) {
        context.parties.set(party, &PartySettings::turn_seconds,
                            turn_seconds_in(time, context.typed_in));
    }
    context.parties.set(party, &PartySettings::mode, *mode);
    context.parties.restart_turn(party);
    context.tell_party(
        party, "settings.mode"_msg,
        {{"mode", mode_names.of(*mode)}, {"duration", duration_text(party.turn_seconds)}});
}

void set_keyboard(CommandContext& context, const Party& party, std::string_view word) {
    if (!context.game_info().has_shared_keyboard) {
        deny("settings.no_keyboard"_msg);
    }
    const auto rule = find_keyword(keyboard_names, word, context.typed_in);
    if (!rule) {
        deny("settings.keyboards"_msg);
    }
    context.parties.set(party, &PartySettings::keyboard, *rule);
    context.tell_party(party, "settings.keyboard"_msg, {{"rule", keyboard_names.of(*rule)}});
}

void set_seats(CommandContext& context, const Party& party, std::string_view count) {
    const GameInfo& info = context.game_info();
    context.parties.set(
        party, &PartySettings::capacity,
        number_in(count, std::max(info.least_seats, party.actors()), info.most_seats));
    context.tell_party(party, "settings.seats"_msg, {{"count", party.capacity}});
}

void set_spectators(CommandContext& context, const Party& party, std::string_view count) {
    context.parties.set(party, &PartySettings::most_spectators,
                        number_in(count, 0, context.state.config.most_spectators));
    context.tell_party(party, "settings.spectators"_msg, {{"count", party.most_spectators}});
}

void make_private(CommandContext& context, const Party& party, std::string_view /*arguments*/) {
    context.parties.set(party, &PartySettings::is_private, true);
    for (const Membership& member : party.members) {
        context.parties.give_pass(party, member.account, /*is_welcome=*/true);
    }
    context.tell_party(party, "settings.private"_msg);
}

void make_public(CommandContext& context, const Party& party, std::string_view /*arguments*/) {
    context.parties.set(party, &PartySettings::is_private, false);
    context.tell_party(party, "settings.public"_msg);
}

void hand_over(CommandContext& context, const Party& party, std::string_view name) {
    const Member& member = member_called(context, party, name);
    context.parties.set(party, &PartySettings::leader, member.account);
    context.tell_party(party, "settings.host"_msg, {{"name", member.name}});
}

}  // namespace stanze::server
