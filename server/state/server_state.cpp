#include "server/state/server_state.hpp"

#include <algorithm>

#include "schema/text/text.hpp"

namespace stanze::server {

ServerState::ServerState(const agents::Scheduler& clock, Journal& journal, ServerConfig given)
    : clock_(clock), journal_(journal), config(std::move(given)) {}

void ServerState::load(const Saved& saved) {
    presence.clear();
    roster = Roster(journal_, saved);
    parties = Parties(journal_, roster, saved);
    tallies = Tallies(journal_, saved);
    access = AccessControl(journal_, saved, config.first_token);
}

void ServerState::load_portals(std::span<const Fact> facts) {
    journeys = Journeys(journal_, facts, config.portal_mark);
    crossings = CrossingLog(journal_, facts);
}

const OnlineUser* ServerState::user_of(AccountId account) const {
    const Member* member = roster.find(account);
    return member == nullptr ? nullptr : presence.at(member->address);
}

std::vector<std::string> ServerState::language_codes() const {
    std::vector<std::string> codes;
    std::ranges::transform(languages, std::back_inserter(codes), &Language::code);
    return codes;
}

Language ServerState::language_of(const Member* member, const LanguageWish& wish) const {
    if (const auto chosen = wish.chosen()) {
        return *chosen;
    }
    const bool has_chosen = member != nullptr && !member->language.empty() && !wish.drops_choice();
    if (const auto chosen = has_chosen ? Language::of_locale(member->language) : std::nullopt) {
        return *chosen;
    }
    const std::string locales =
        wish.locales.empty() && member != nullptr ? member->locales : wish.known_locales();
    for (const std::string_view code : text::split(locales, ' ')) {
        if (const Language* language = find_by(languages, code, &Language::code)) {
            return *language;
        }
    }
    return own_language();
}

Language ServerState::language_at(const std::string& address, const LanguageWish& wish) const {
    const OnlineUser* user = wish.choice.empty() ? presence.at(address) : nullptr;
    return user != nullptr ? user->language : language_of(roster.find(address), wish);
}

std::optional<Telling> ServerState::objection_to(const std::string& address) const {
    const Member* member = roster.find(address);
    if (member == nullptr && access.is_locked()) {
        return as_refusal("login.locked"_msg, cues::unlisted);
    }
    return member != nullptr && member->is_moderator() ? std::nullopt
                                                       : access.objection(address, now());
}

}  // namespace stanze::server
