#include "server/community/admission.hpp"

#include <algorithm>

#include "agents/runtime/secrets.hpp"
#include "agents/xmpp/jid.hpp"
#include "schema/protocol/invitation.hpp"
#include "schema/text/text.hpp"
#include "server/community/discipline.hpp"
#include "server/community/times.hpp"
#include "server/coordinator/usher.hpp"

namespace stanze::server {
namespace {

using List = Listing::List;

constexpr std::int64_t a_week = std::int64_t{7} * 24 * 60 * 60;
constexpr std::size_t characters_that_name_an_invitation = 4;

// A bare JID, or @ and a domain. A name that nobody has yet is of an account on the private server.
std::string key_for(Errand& errand, std::string_view whom) {
    const std::string& home = errand.house.rules.home_domain;
    const auto at = whom.find('@');
    if (at == std::string_view::npos &&
        (home.empty() || whom.empty() || errand.house.roster.named(whom) != nullptr)) {
        return errand.player_called(whom).address;
    }
    const auto node = at == 0 ? "" : xmpp::prepared_node(whom.substr(0, at));
    const auto domain =
        at == std::string_view::npos ? home : xmpp::prepared_domain(whom.substr(at + 1));
    if (!node || !domain || domain->empty()) {
        deny(R"("{}" is no player's name, no address and no @domain.)", whom);
    }
    return *node + '@' + *domain;
}

// The log names an account only by its number, so that nothing is left of it once it is erased.
void audit(Errand& errand, const char* deed, const std::string& key,
           std::string_view details = {}) {
    const Member* member = errand.house.roster.find(key);
    errand.audit(deed, member != nullptr ? member->account : nobody,
                 text::single_line(fmt::format("{} {}", member != nullptr ? "" : key, details)));
}

void put_out_the_unwelcome(Errand& errand) {
    for (const Visitor* visitor : errand.house.presence.players()) {
        if (const auto objection = errand.house.objection_to(visitor->address)) {
            Usher(errand.house, errand.entry).send_away(std::string(visitor->address), *objection);
        }
    }
}

void take_off(Errand& errand, List list, const std::string& key, const char* deed) {
    if (errand.house.gate.find(list, key, errand.house.now()) == nullptr) {
        deny("{} is not on that list.", key);
    }
    errand.house.gate.put({list, key, 0}, errand.writes());
    audit(errand, deed, key);
}

std::string lines_of(Errand& errand, List list) {
    std::string lines;
    for (const Listing& listing : errand.house.gate.listed(list, errand.house.now())) {
        lines += fmt::format("\n  {}{}{}", listing.key, until_text(listing.until),
                             listing.note.empty() ? "" : ": " + listing.note);
    }
    return lines.empty() ? " none." : lines;
}

void require_private_server(const Errand& errand) {
    if (!errand.house.rules.invitation_with) {
        deny("On this XMPP server the accounts are not ours to give. Use the allow list.");
    }
}

std::string label_of(const std::string& token) {
    return token.substr(0, characters_that_name_an_invitation);
}

}  // namespace

void ban(Errand& errand, std::string_view arguments) {
    const auto [whom, rest] = text::first_word(arguments);
    const Sentence sentence(rest, errand.house.now());
    const std::string key = key_for(errand, whom);
    Member* member = errand.house.roster.find(key);
    if (member != nullptr) {
        require_power_over(errand, *member);
        if (member->rank != Rank::player) {
            change_rank(errand, *member, Rank::player);  // The gate is open to any other rank.
        }
    }
    errand.house.gate.put({List::bans, key, sentence.until, sentence.reason}, errand.writes());
    audit(errand, "ban", key, rest);
    errand.answer("{} is banned{}.", key, sentence.term());
    put_out_the_unwelcome(errand);
}

void unban(Errand& errand, std::string_view whom) {
    const std::string key = key_for(errand, whom);
    take_off(errand, List::bans, key, "unban");
    errand.answer("{} is no longer banned.", key);
}

void list_bans(Errand& errand, std::string_view /*arguments*/) {
    errand.answer("Bans:{}", lines_of(errand, List::bans));
}

void allow(Errand& errand, std::string_view whom) {
    const char* state = errand.house.gate.uses_allow_list() ? "on" : "off";
    if (whom.empty()) {
        errand.answer("The allow list is {}. On it:{}", state, lines_of(errand, List::allowed));
        return;
    }
    const std::string key = key_for(errand, whom);
    errand.house.gate.put({List::allowed, key}, errand.writes());
    audit(errand, "allow", key);
    errand.answer("{} is on the allow list, which is {}.", key, state);
}

void disallow(Errand& errand, std::string_view whom) {
    const std::string key = key_for(errand, whom);
    take_off(errand, List::allowed, key, "disallow");
    errand.answer("{} is off the allow list.", key);
    put_out_the_unwelcome(errand);
}

void switch_allow_list(Errand& errand, std::string_view state) {
    if (state != "on" && state != "off") {
        deny("Add on or off.");
    }
    errand.house.gate.use_allow_list(state == "on", errand.writes());
    errand.audit("allowlist", nobody, std::string(state));
    errand.answer("The allow list is {}.", state);
    put_out_the_unwelcome(errand);
}

void invite(Errand& errand, std::string_view time) {
    require_private_server(errand);
    const std::int64_t until = errand.house.now() + take_duration(time).value_or(a_week);
    if (!time.empty()) {
        deny(R"("{}" is not a time, such as 10m, 2h or 3d.)", time);
    }
    const std::string token = agents::random_word(Invitation::token_characters);
    errand.house.gate.put({List::invitations, token, until}, errand.writes());
    errand.audit("invite", nobody, label_of(token) + until_text(until));
    errand.answer("Invitation {} works{}:\n{}", label_of(token), until_text(until),
                  errand.house.rules.invitation_with(token));
}

void list_invitations(Errand& errand, std::string_view /*arguments*/) {
    require_private_server(errand);
    const House& house = errand.house;
    std::string text =
        "Invitations:\n  main: " + house.rules.invitation_with(house.gate.main_token());
    for (const Listing& listing : house.gate.listed(List::invitations, house.now())) {
        text += fmt::format("\n  {},{}: {}", label_of(listing.key), until_text(listing.until),
                            house.rules.invitation_with(listing.key));
    }
    errand.answer(notice(text));
}

void revoke(Errand& errand, std::string_view which) {
    require_private_server(errand);
    Gate& gate = errand.house.gate;
    if (which == "main" || which.ends_with(gate.main_token())) {
        if (!errand.is_at_least(Rank::owner)) {
            throw Denial{"Only an owner can replace the main invitation.", cues::forbidden};
        }
        gate.replace_main_token(agents::random_word(Invitation::token_characters), errand.writes());
        errand.audit("revoke", nobody, "main");
        errand.answer("The main invitation is revoked. This one takes its place:\n{}",
                      errand.house.rules.invitation_with(gate.main_token()));
        return;
    }
    const std::vector<Listing> all = gate.listed(List::invitations, errand.house.now());
    const auto found = std::ranges::find_if(all, [&](const Listing& listing) {
        return which == label_of(listing.key) || which.ends_with(listing.key);
    });
    if (found == all.end()) {
        deny(R"(There is no such invitation. "{} invitations" lists them.)", errand.typed("mod"));
    }
    gate.put({List::invitations, found->key, 0}, errand.writes());
    errand.audit("revoke", nobody, label_of(found->key));
    errand.answer("Invitation {} is revoked. Accounts that were made with it stay.",
                  label_of(found->key));
}

}  // namespace stanze::server
