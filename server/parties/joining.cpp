#include "server/parties/joining.hpp"

#include <algorithm>
#include <set>

#include "schema/text/text.hpp"
#include "server/community/discipline.hpp"
#include "server/parties/listing.hpp"
#include "server/parties/seating.hpp"
#include "server/parties/settings.hpp"

namespace stanze::server {
namespace {

constexpr int usual_turn_seconds = 120;

// In a crowd, nobody wants to hear of each spectator.
constexpr std::size_t most_members_who_hear_of_all = 20;

Charter charter_for(const House& house, const Member& host) {
    return {.name = host.name,
            .host = host.account,
            .turn_seconds = usual_turn_seconds,
            .capacity = house.rules.programme.most_seats,
            .most_spectators = house.rules.most_spectators};
}

// The words at the end that are settings are taken off the name.
Charter charter_from(Errand& errand, std::string_view arguments) {
    Charter charter = charter_for(errand.house, *errand.caller);
    for (auto space = arguments.rfind(' '); space != std::string_view::npos;
         space = arguments.rfind(' ')) {
        const std::string word = text::folded(arguments.substr(space + 1));
        const auto mode = mode_called(word);
        if (!mode && word != "private") {
            break;
        }
        charter.mode = mode.value_or(charter.mode);
        charter.is_private = charter.is_private || !mode;
        arguments = arguments.substr(0, space);
    }
    charter.name = arguments.empty() ? charter.name : arguments;
    return charter;
}

// An abandoned party costs next to nothing, so only those with somebody connected count.
bool has_room_for_a_party(House& house) {
    if (house.parties.all().size() < limits::parties_in_use) {
        return true;
    }
    std::set<const Party*> in_use;
    for (const Visitor* player : house.presence.players()) {
        in_use.insert(house.parties.of(player->member->account));
    }
    in_use.erase(nullptr);
    return in_use.size() < limits::parties_in_use;
}

void limit_hosting(Errand& errand, std::size_t most) {
    const auto hosted = std::ranges::count(errand.house.parties.all(), errand.caller->account,
                                           [](const auto& entry) { return entry.second.host; });
    if (std::cmp_greater(hosted, most) && !errand.is_at_least(Rank::moderator)) {
        deny(R"(You are the host of {} parties, and the limit is {}. "{} end NAME" deletes one.)",
             hosted, limits::parties_per_host, errand.typed("party"));
    }
}

void leave_for_another(Errand& errand) {
    const Party* party = errand.house.parties.of(errand.caller->account);
    leave_party(errand, errand.caller->account);
    if (party != nullptr && party->members.empty() && party->host == errand.caller->account) {
        errand.answer(
            R"(The party {0} waits for you: "{1} join {0}" goes back, and "{1} end {0}" deletes it.)",
            party->name, errand.typed("party"));
    }
}

void check_founding(Errand& errand, const Charter& charter) {
    Parties& parties = errand.house.parties;
    errand.require_a_voice();
    if (text::count_characters(charter.name) > limits::name_characters ||
        text::words(charter.name).empty()) {
        deny("A party's name has a word or more, and at most {} characters.",
             limits::name_characters);
    }
    if (parties.could_pass_for_another(charter.name)) {
        deny(R"(There is a party called "{}" already, or one that looks like it.)", charter.name);
    }
    if (!has_room_for_a_party(errand.house)) {
        deny("Too many parties are in use here: the limit is {}.", limits::parties_in_use);
    }
    limit_hosting(errand, limits::parties_per_host - 1);
}

Party& party_called(Errand& errand, std::string_view name) {
    Party* party = name.empty() ? nullptr : errand.house.parties.named(name);
    if (party == nullptr) {
        deny(R"(There is no party called "{}". "{} list" shows those that there are.)", name,
             errand.typed("party"));
    }
    return *party;
}

void come_in(Errand& errand, Party& party, bool wants_seat) {
    const Member& member = *errand.caller;
    if (!party.welcomes(member.account) && !errand.is_at_least(Rank::moderator)) {
        throw Denial{party.passes.contains(member.account)
                         ? "You have been expelled from that party."
                         : "That party is private: its host has to invite you.",
                     cues::forbidden};
    }
    const bool may_sit = party.mode != Mode::king || party.host == member.account;
    const bool sits = wants_seat && may_sit && party.has_free_seat();
    if (const int most = most_spectators(errand.house, party); !sits && party.audience() >= most) {
        deny("That party has no room for another spectator: the limit is {}.", most);
    }
    // Any member may be left as the host, so that must be no way round the limit.
    if (party.host != member.account) {
        limit_hosting(errand, limits::parties_per_host);
    }
    leave_for_another(errand);
    if (sits || party.members.size() < most_members_who_hear_of_all) {
        errand.tell(party, notice(fmt::format("{} joins the party{}.", member.name,
                                              sits ? "" : " as a spectator")));
    }
    errand.house.parties.add(party, member.account, errand.writes());
    const char* why = may_sit ? "The seats are full. " : "Only its host gives seats. ";
    if (sits) {
        party.give_free_seat(member.account, errand.house.roster, errand.writes());
    }
    errand.answer("{}You {} the party {}{}.", wants_seat && !sits ? why : "",
                  sits ? "have a seat in" : "are a spectator of", party.name,
                  party.has_started
                      ? ""
                      : ", which " + errand.house.roster.name_of(party.host) + " has yet to start");
    errand.touch(party);
}

void give_pass(Errand& errand, Party& party, const Member& member, bool is_welcome) {
    party.give_pass(member.account, is_welcome, errand.writes());
    errand.touch(member.account);
}

void begin_game(House& house, Party& party, Writes& writes) {
    house.venue(party.game);
    party.has_started = true;
    party.store_charter(writes);
}

}  // namespace

void found_party(Errand& errand, std::string_view arguments) {
    const Charter charter = charter_from(errand, arguments);
    check_founding(errand, charter);
    leave_for_another(errand);
    Party& party = errand.house.parties.found(charter, errand.writes());
    errand.house.parties.add(party, party.host, errand.writes());
    party.give_free_seat(party.host, errand.house.roster, errand.writes());
    give_pass(errand, party, *errand.caller, /*is_welcome=*/true);  // For when another is the host.
    errand.touch(party);
    const std::string word = errand.typed("party");
    errand.answer(
        R"(You are the host of the party {}{}. {} "{} start" begins the game.)", party.name,
        party.mode == Mode::tag ? "" : fmt::format(", in {} mode", name_of(party.mode)),
        party.is_private ? fmt::format(R"(It is private: "{} invite NAME" lets somebody in.)", word)
                         : fmt::format(R"(Others come in with "{} join {}".)", word, party.name),
        word);
}

void join_party(Errand& errand, std::string_view name) {
    Party& party = party_called(errand, name);
    party.membership_of(errand.caller->account) != nullptr
        ? sit(errand, party, {})
        : come_in(errand, party, /*wants_seat=*/true);
}

void watch_party(Errand& errand, std::string_view name) {
    Party& party = party_called(errand, name);
    party.membership_of(errand.caller->account) != nullptr
        ? stand(errand, party, {})
        : come_in(errand, party, /*wants_seat=*/false);
}

void leave(Errand& errand, Party& party, std::string_view /*arguments*/) {
    leave_party(errand, errand.caller->account);
    const bool is_over =
        party.members.empty() && !party.has_started && party.host == errand.caller->account;
    errand.answer("You leave the party {}.{}", party.name,
                  is_over ? " It never started and has nobody left, so it is deleted." : "");
    if (is_over) {
        end_party(errand, party);
    }
}

void leave_party(Errand& errand, AccountId account) {
    Party* party = errand.house.parties.of(account);
    if (party == nullptr) {
        return;
    }
    const Roster& roster = errand.house.roster;
    const bool is_news =
        party->seat_of(account) != nullptr || party->members.size() <= most_members_who_hear_of_all;
    const bool was_host = party->host == account;
    errand.touch(*party);
    errand.house.parties.remove(*party, account, errand.writes());
    if (is_news || was_host) {
        const bool has_new_host = was_host && party->host != account;
        errand.tell(*party,
                    notice(fmt::format("{} leaves the party.{}", roster.name_of(account),
                                       has_new_host ? fmt::format(" {} is its host now.",
                                                                  roster.name_of(party->host))
                                                    : "")));
    }
    // Otherwise they would be kept the party's talk, as if they were only away.
    if (Venue* venue = errand.house.awake(party->game);
        venue != nullptr && venue->chronicle().knows(account)) {
        venue->chronicle().place(account, {});
    }
}

void start(Errand& errand, Party& party, std::string_view /*arguments*/) {
    if (party.has_started) {
        deny("The party has started already.");
    }
    if (const int least = errand.house.rules.programme.least_seats; party.actors() < least) {
        deny("This game needs at least {} {}, and the party has {}.", least,
             least == 1 ? "actor" : "actors", party.actors());
    }
    begin_game(errand.house, party, errand.writes());
    errand.tell(party, notice(fmt::format("The party {} starts.", party.name)));
}

void invite_to_party(Errand& errand, Party& party, std::string_view name) {
    const Member& guest = errand.player_called(name);
    errand.require_a_voice();
    give_pass(errand, party, guest, /*is_welcome=*/true);
    errand.tell(
        {&guest.account, 1},
        {.kind = EventKind::notice,
         .text = fmt::format(R"({0} invites you to the party {1}. To come, type: @party join {1})",
                             errand.caller->name, party.name),
         .options = {party_option("Join " + party.name, "join " + party.name),
                     party_option("Watch " + party.name, "watch " + party.name)}},
        errand.caller->account);
    errand.answer("{} is invited.", guest.name);
}

void expel(Errand& errand, Party& party, std::string_view name) {
    const Member& member = errand.player_called(name);
    if (&member == errand.caller) {
        deny(R"(To go, type "{} leave".)", errand.typed("party"));
    }
    if (party.host != errand.caller->account) {
        require_power_over(errand, member);
    }
    if (party.membership_of(member.account) != nullptr) {
        errand.tell_afterwards({member.account},
                               fmt::format("You are expelled from the party {}.", party.name));
        leave_party(errand, member.account);
    }
    give_pass(errand, party, member, /*is_welcome=*/false);
    errand.answer("{} is expelled, {}.", member.name,
                  member.rank == Rank::player ? "and cannot come back uninvited"
                                              : "but a moderator can join any party");
}

void as_host(Errand& errand, const Party& party, std::string_view line,
             const std::function<void()>& deed) {
    const bool is_host = party.host == errand.caller->account;
    if (!is_host && !errand.is_at_least(Rank::moderator)) {
        throw Denial{fmt::format("Only the party's host, {}, can do that.",
                                 errand.house.roster.name_of(party.host)),
                     cues::forbidden};
    }
    if (const Member* host = errand.house.roster.find(party.host); !is_host && host != nullptr) {
        require_power_over(errand, *host);
    }
    deed();
    errand.touch(party);
    if (!is_host) {
        errand.audit("party", nobody, fmt::format("{}: {}", party.name, line));
    }
}

void end_by_name(Errand& errand, std::string_view name) {
    if (name.empty()) {
        deny(R"(That deletes a party's game and saves for good, so add its name: "{} end NAME".)",
             errand.typed("party"));
    }
    Party& party = party_called(errand, name);
    as_host(errand, party, "end", [&] {
        std::vector<AccountId> told = party.member_accounts();
        if (party.membership_of(errand.caller->account) == nullptr) {
            told.push_back(errand.caller->account);
        }
        errand.tell_afterwards(std::move(told), fmt::format("The party {} has ended.", party.name));
        end_party(errand, party);
    });
}

// It goes once its members have been shown out of its game.
void end_party(Errand& errand, Party& party) {
    party.has_ended = true;
    errand.touch(party);
    while (!party.members.empty()) {
        errand.house.parties.remove(party, party.members.back().account, errand.writes());
    }
    errand.afterwards([&house = errand.house, &writes = errand.writes(), &party] {
        house.venues.erase(party.game);
        house.parties.end(party, writes);
    });
}

std::optional<Event> go_to_the_owners_party(House& house, const Member& member, Writes& writes) {
    const Member* owner = house.roster.find(house.owner);
    Party* party = owner != nullptr ? house.parties.of(owner->account) : nullptr;
    if (&member == owner && !house.parties.could_pass_for_another(member.name)) {
        party = &house.parties.found(charter_for(house, member), writes);
        begin_game(house, *party, writes);
    }
    if (party == nullptr || !party->welcomes(member.account) || party->mode == Mode::king ||
        !party->has_free_seat()) {
        return std::nullopt;
    }
    house.parties.add(*party, member.account, writes);
    party->give_free_seat(member.account, house.roster, writes);
    house.is_lobby_stale = true;
    const int least = house.rules.programme.least_seats;
    return party->actors() >= least
               ? std::nullopt
               : std::optional(notice(fmt::format("This world needs {} players. Friends who have "
                                                  "the invitation will join you here.",
                                                  least)));
}

}  // namespace stanze::server
