#include "world/chat/occupancy.hpp"

#include "world/model/lists.hpp"
#include "world/model/stock.hpp"

namespace stanze::world {

void Occupancy::put(const EntityId& character, const std::string& name, const EntityId& room) {
    if (contains(character) && room_of(character) == room) {
        return;
    }
    static const Entity anybody{.kind = Kind::character};
    Member member{{.id = character, .name = name, .player = true}, room};
    member.person.costume = contains(character) ? person(character).costume : "";
    remove(character);
    auto& [people, free_ranks] = rooms_[member.room];
    member.rank = free_ranks.empty() ? static_cast<std::uint32_t>(people.size())
                                     : free_ranks.extract(free_ranks.begin()).value();
    member.person.at = stock::place(anybody, member.rank, usual_screen);
    people.insert(character);
    members_.emplace(character, std::move(member));
}

void Occupancy::remove(const EntityId& character) {
    if (const auto member = members_.extract(character)) {
        const auto room = rooms_.find(member.mapped().room);
        room->second.people.erase(character);
        room->second.free_ranks.insert(member.mapped().rank);
        if (room->second.people.empty()) {
            rooms_.erase(room);
        }
    }
}

Outcome Occupancy::set_appearance(const EntityId& character, const PlayerAppearance& appearance) {
    Member& member = members_.at(character);
    member.person.name = appearance.name;
    member.person.costume = appearance.avatar;
    return {.rooms = {member.room}};
}

std::vector<EntityId> Occupancy::everybody() const {
    return transformed(members_, [](const auto& member) { return member.first; });
}

std::vector<PersonView> Occupancy::people_in(const EntityId& room) const {
    if (!rooms_.contains(room)) {
        return {};
    }
    return transformed(ids_in(room), [&](const EntityId& character) { return person(character); });
}

Scene Occupancy::scene(const EntityId& room) const {
    static const Backdrop backdrop = stock::scenery().fixed;
    return {.room = {.id = room, .backdrop = backdrop}, .people = people_in(room)};
}

}  // namespace stanze::world
