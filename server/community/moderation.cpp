#include "server/community/moderation.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "schema/text/text.hpp"
#include "server/community/admission.hpp"
#include "server/community/discipline.hpp"
#include "server/community/game_powers.hpp"
#include "server/community/times.hpp"
#include "server/parties/keeping.hpp"

namespace stanze::server {
namespace {

void announce(Errand& errand, std::string_view words) {
    if (words.empty()) {
        deny("Add what you want to announce.");
    }
    std::vector<AccountId> everybody;
    for (const Visitor* visitor : errand.house.presence.players()) {
        everybody.push_back(visitor->member->account);
    }
    errand.tell(everybody, notice(fmt::format("Announcement: {}", words)));
    errand.audit("announce", nobody, std::string(words));
    errand.answer("Announced to {}.", everybody.size());
}

std::string whereabouts_of(House& house, const Visitor& visitor) {
    const Party* party = house.parties.of(visitor.member->account);
    return fmt::format("in {}{}", house.venue_of(visitor).view_for(visitor).scene.room.name,
                       party != nullptr ? ", party " + party->name : "");
}

void list_players(Errand& errand, std::string_view which) {
    House& house = errand.house;
    std::string text;
    for (const auto& [account, member] : house.roster.all()) {
        const Visitor* visitor = house.visitor_of(account);
        if (!member.name.empty() && (visitor != nullptr || which == "all")) {
            text += fmt::format(
                "\n  {} ({}){}{}: {}", member.name, member.address,
                member.rank == Rank::player ? "" : ", " + name_of(member.rank),
                house.is_muted(member) ? ", muted" + until_text(member.muted_until) : "",
                visitor != nullptr ? whereabouts_of(house, *visitor) : "away");
        }
    }
    errand.answer("Players:{}", text.empty() ? " none." : text);
}

void show_log(Errand& errand, std::string_view wish) {
    constexpr std::uint16_t usual_count = 20;
    std::uint16_t count = usual_count;
    std::from_chars(wish.begin(), wish.end(), count);
    const Roster& roster = errand.house.roster;
    std::string text;
    for (const AuditEntry& entry : errand.read(&Tables::audit, count)) {
        text += fmt::format("\n  {}  {}: {}{}{}", time_text(entry.time),
                            entry.actor == nobody ? "(command line)" : roster.name_of(entry.actor),
                            entry.deed,
                            entry.subject == nobody ? "" : ' ' + roster.name_of(entry.subject),
                            entry.details.empty() ? "" : " - " + entry.details);
    }
    errand.answer("Audit log:{}", text.empty() ? " empty." : text);
}

using enum Rank;
constexpr auto table = std::to_array<Power>({
    {"players", "[all]", "List who is connected, or everybody", moderator, list_players},
    {"announce", "TEXT", "Tell everybody, in every game", moderator, announce},
    {"kick", "PLAYER [REASON]", "Disconnect a player", moderator, kick},
    {"mute", "PLAYER [TIME] [REASON]", "Let a player play, but not speak", moderator, mute},
    {"unmute", "PLAYER", "Let a player speak again", moderator, unmute},
    {"ban", "WHOM [TIME] [REASON]", "Keep out a player, an address or an @domain", moderator, ban},
    {"unban", "WHOM", "Lift a ban", moderator, unban},
    {"bans", "", "List the bans", moderator, list_bans},
    {"teleport", "PLAYER PLACE", "Move a player to a room, or to another player", moderator,
     teleport},
    {"rename", "PLAYER NAME", "Give a player another name", moderator, rename_player},
    {"reclaim", "THING", "Take a thing back, and put it within everybody's reach", moderator,
     reclaim},
    {"reset", "world", "Put the game that you are in back to its beginning", moderator,
     reset_world},
    {"invite", "[TIME]", "Make an invitation that runs out, by default in a week", moderator,
     invite},
    {"invitations", "", "List the invitations", moderator, list_invitations},
    {"revoke", "INVITATION", "Revoke an invitation; an owner can replace \"main\"", moderator,
     revoke},
    {"allow", "[WHOM]", "Put somebody on the allow list, or show it", moderator, allow},
    {"disallow", "WHOM", "Take somebody off the allow list", moderator, disallow},
    {"log", "[COUNT]", "Show the audit log", moderator, show_log},
    {"allowlist", "on|off", "Let in only those on the allow list, or anybody", owner,
     switch_allow_list},
    {"rank", "PLAYER player|moderator|owner", "Give a player a rank", owner, set_rank},
    {"erase", "PLAYER", "Delete a player's data for good", owner, erase},
    {"transcript", "PARTY [html]", "Export any party's transcript", owner, export_any_transcript},
});

void show_help(Errand& errand) {
    std::string text = "Moderation (a TIME is such as 10m, 2h or 3d):";
    for (const Power& power : table) {
        if (errand.is_at_least(power.needs)) {
            text += fmt::format("\n  {} {}{}{}: {}", errand.typed("mod"), power.word,
                                power.arguments.empty() ? "" : " ", power.arguments, power.purpose);
        }
    }
    errand.answer(notice(text));
}

}  // namespace

std::span<const Power> powers() {
    return table;
}

void moderation(Errand& errand, std::string_view line) {
    const auto [word, arguments] = text::first_word(line);
    const auto* power = std::ranges::find(table, word, &Power::word);
    const Rank needs = power != table.end() ? power->needs : Rank::moderator;
    if (!errand.is_at_least(needs)) {
        throw Denial{
            needs == Rank::owner ? "Only an owner can do that." : "Only a moderator can do that.",
            cues::forbidden};
    }
    if (power != table.end()) {
        power->use(errand, arguments);
    } else if (word.empty() || word == "help") {
        show_help(errand);
    } else {
        deny(R"(There is no "{0} {1}". "{0} help" lists what there is.)", errand.typed("mod"),
             word);
    }
}

}  // namespace stanze::server
