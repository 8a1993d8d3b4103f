#include "server/faces/occupants.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/xmpp/jid.hpp"
#include "schema/text/names.hpp"
#include "schema/text/text.hpp"

namespace stanze::server {
namespace {

constexpr std::size_t longest_nick_bytes = 200;

// An address cannot hold every character, nor mix the two directions of writing.
std::string nearest_resource(std::string_view name) {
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

}  // namespace

const std::string& Occupants::add(const PersonView& person) {
    const std::string stem = nearest_resource(text::head(person.name, longest_nick_bytes));
    std::string nick = stem;
    for (int number = 2; nick == narrator_name || nicks_.contains(nick); ++number) {
        nick = xmpp::prepared_resource(fmt::format("{} {}", stem, number))
                   .value_or(fmt::format("somebody {}", number));
    }
    nicks_.insert(nick);
    return (shown_[person.id] = {person.name, std::move(nick)}).nick;
}

std::string Occupants::remove(const EntityId& id) {
    std::string nick = shown_.at(id).nick;
    nicks_.erase(nick);
    shown_.erase(id);
    return nick;
}

const std::string* Occupants::nick_of(const EntityId& id) const {
    const auto found = shown_.find(id);
    return found == shown_.end() ? nullptr : &found->second.nick;
}

EntityId Occupants::behind(const std::string& nick) const {
    const auto found =
        std::ranges::find_if(shown_, [&](const auto& entry) { return entry.second.nick == nick; });
    return found == shown_.end() ? EntityId{} : found->first;
}

bool Occupants::shows(const PersonView& person) const {
    const auto found = shown_.find(person.id);
    return found != shown_.end() && found->second.name == person.name;
}

std::vector<EntityId> Occupants::ids() const {
    std::vector<EntityId> ids;
    ids.reserve(shown_.size());
    for (const auto& [id, shown] : shown_) {
        ids.push_back(id);
    }
    return ids;
}

}  // namespace stanze::server
