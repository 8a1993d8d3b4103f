#include "server/xmpp/group/presences.hpp"

#include <set>

#include "agents/xmpp/stanzas.hpp"
#include "server/state/overheard.hpp"

namespace stanze::server {
namespace {

using xmpp::Element;

constexpr const char* own_presence = "110";
constexpr const char* nick_assigned = "210";
constexpr const char* nick_changed = "303";
constexpr const char* unavailable = "unavailable";

Element& item_of(Element& presence) {
    return presence.children.front().children.front();
}

}  // namespace

std::string affiliation_of(Rank rank) {
    return EnumNames<Rank, 3>{{"none", "admin", "owner"}}.of(rank);
}

const char* role_of(const Card& card) {
    if (card.is_muted) {
        return "visitor";
    }
    return card.rank == Rank::player ? "participant" : "moderator";
}

void Presences::join(const Scene& scene, const Card& own, const std::string& wished_nick,
                     const std::string& stanza_id) {
    if (is_joined()) {
        show(scene);
    }
    occupants_ = {};
    own_id_ = own.id;
    occupants_.put(own, {});
    show(scene);
    Element presence =
        presence_of(self(), "",
                    wished_nick.empty() || wished_nick == self().nick ? std::vector<const char*>{}
                                                                      : std::vector{nick_assigned});
    if (!stanza_id.empty()) {
        presence.set("id", stanza_id);
    }
    sender_.send(presence);
}

void Presences::leave(const char* code, const std::string& reason) {
    Element presence = presence_of(
        self(), unavailable, code != nullptr ? std::vector{code} : std::vector<const char*>{});
    item_of(presence).set("role", "none");
    if (code != nullptr) {
        item_of(presence).children.push_back(xmpp::text_element("reason", reason));
    }
    if (code != nullptr && std::string_view(code) == "301") {
        item_of(presence).set("affiliation", "outcast");
    }
    sender_.send(presence);
}

void Presences::show(const Scene& scene) {
    std::vector<Card> cards;
    std::set<std::string> present{own_id_};
    for (const PersonView& person : scene.people) {
        present.insert(cards.emplace_back(cards_.of(person)).id);
    }
    for (const auto& [id, occupant] : std::map(occupants_.all())) {
        if (!present.contains(id)) {
            remove(occupant);
        }
    }
    occupants_.put(Card(self().card), {});
    for (std::size_t index = 0; index < cards.size(); ++index) {
        put(cards[index], scene.people[index].id);
    }
}

void Presences::show(const SceneChange& change) {
    for (const EntityId& person : change.gone) {
        if (const Occupant* occupant = occupants_.playing(person);
            occupant != nullptr && occupant->card.id != own_id_) {
            remove(Occupant(*occupant));
        }
    }
    for (const PersonView& person : change.people) {
        put(cards_.of(person), person.id);
    }
}

void Presences::update(const Card& card) {
    if (const Occupant* shown = occupants_.find(card.id)) {
        put(card, EntityId(shown->person));
    }
}

void Presences::put(const Card& card, const EntityId& person) {
    const Occupant* shown = occupants_.find(card.id);
    const std::optional<Occupant> before = shown != nullptr ? std::optional(*shown) : std::nullopt;
    const Occupant& now = occupants_.put(card, person);
    if (before && before->nick != now.nick) {
        Element farewell = presence_of(*before, unavailable, {nick_changed});
        item_of(farewell).set("nick", now.nick);
        sender_.send(farewell);
    }
    if (!before || before->card != card) {
        sender_.send(presence_of(now, ""));
    }
}

void Presences::remove(const Occupant& occupant) {
    Element presence = presence_of(occupant, unavailable);
    item_of(presence).set("role", "none");
    sender_.send(presence);
    occupants_.remove(occupant.card.id);
}

// The room is semi-anonymous: only a moderator learns the others' addresses.
Element Presences::presence_of(const Occupant& occupant, const char* type,
                               std::vector<const char*> codes) const {
    Card card = occupant.card;
    const bool is_own = card.id == own_id_;
    card.is_muted = card.is_muted && !is_own;  // As a visitor, they could type no command.
    const std::string address =
        is_at_least(honoured_rank(self().card.rank, jid_), Rank::moderator) ? card.address : "";
    Element details{"x", {{"xmlns", xmpp::ns::muc_user}}};
    details.children.push_back({"item",
                                {{"affiliation", affiliation_of(card.rank)},
                                 {"role", role_of(card)},
                                 {"jid", is_own ? jid_ : address}}});
    if (is_own) {
        codes.insert(codes.begin(), own_presence);
    }
    for (const char* code : codes) {
        details.children.push_back({"status", {{"code", code}}});
    }
    Element presence = xmpp::stanza("presence", type, room_ + '/' + occupant.nick, jid_);
    presence.children = {std::move(details),
                         {"occupant-id", {{"xmlns", xmpp::ns::occupant_ids}, {"id", card.id}}}};
    if (std::string_view(type).empty()) {
        presence.children.push_back(
            {"x", {{"xmlns", xmpp::ns::vcard_update}}, {xmpp::text_element("photo", card.photo)}});
    }
    return presence;
}

}  // namespace stanze::server
