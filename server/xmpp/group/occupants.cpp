#include "server/xmpp/group/occupants.hpp"

#include <fmt/core.h>

#include "agents/xmpp/jid.hpp"
#include "schema/text/text.hpp"

namespace stanze::server {

std::string nearest_nick(std::string_view name) {
    constexpr std::size_t longest_nick_bytes = 200;
    name = text::head(name, longest_nick_bytes);
    if (auto whole = xmpp::prepared_resource(name)) {
        return *whole;
    }
    std::string kept;
    for (const char32_t character : text::decode(name)) {
        kept = xmpp::prepared_resource(fmt::format("{}{}", kept, text::encode({&character, 1})))
                   .value_or(kept);
    }
    return text::trimmed(kept).empty() ? "somebody" : std::string(text::trimmed(kept));
}

const Occupant& Occupants::put(const Card& card, const EntityId& person) {
    const Occupant* old = find(card.id);
    const std::string stem =
        old != nullptr && old->card.name == card.name ? old->nick : nearest_nick(card.name);
    remove(card.id);
    std::string nick = stem;
    for (int number = 2; nick == narrator_name || ids_by_nick_.contains(nick); ++number) {
        nick = xmpp::prepared_resource(fmt::format("{} {}", stem, number))
                   .value_or(fmt::format("somebody {}", number));
    }
    ids_by_nick_[nick] = card.id;
    if (!person.empty()) {
        ids_by_person_[person] = card.id;
    }
    return by_id_[card.id] = {card, std::move(nick), person};
}

void Occupants::remove(const std::string& id) {
    if (const auto old = by_id_.extract(id)) {
        ids_by_nick_.erase(old.mapped().nick);
        // A seat's character may have passed to another by now.
        if (const auto entry = ids_by_person_.find(old.mapped().person);
            entry != ids_by_person_.end() && entry->second == old.key()) {
            ids_by_person_.erase(entry);
        }
    }
}

}  // namespace stanze::server
