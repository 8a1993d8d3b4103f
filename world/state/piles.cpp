#include <algorithm>

#include "world/model/inflection.hpp"
#include "world/state/state.hpp"

// These members of State keep a pile in step with each amount.
namespace stanze::world {

Value State::first_amount(Ref holder, Ref thing) const {
    const Counted* counted =
        index_of(thing) < entities_.size() ? entities_[index_of(thing)].counted.get() : nullptr;
    if (counted == nullptr || is_player(holder)) {
        return counted == nullptr ? 0 : counted->for_each_player;
    }
    const auto pile = counted->piles.find(holder);
    return pile == counted->piles.end() ? 0 : pile->second;
}

Value State::count_in(Ref pile) const {
    return is_pile(pile) ? peek({Aspect::amount, holder_of_pile(pile), index_of(kind_of(pile))})
                         : 0;
}

std::span<const Ref> State::piles_at(Ref holder) const {
    const auto found = piles_at_.empty() ? piles_at_.end() : piles_at_.find(holder);
    return found == piles_at_.end() ? std::span<const Ref>{} : found->second;
}

Ref State::add_pile(Ref holder, Ref thing) {
    const Entity& kind = (*world_)[thing];
    EntityId id{kind.id.value + '@' + (*this)[holder].id.value};
    while (find(id) != none) {
        id.value += '@';
    }
    const Ref pile = find_or_add(id, Kind::thing);
    Entity& entity = added_[index_of(pile) - entities_.size()] = kind;
    entity.id = std::move(id);
    if (world_->is_room(holder)) {
        // It lies where the next loose thing would.
        const auto earlier = std::ranges::count_if(world_->entities, [&](const Entity& other) {
            return is_portable(other) && (other.counted ? &other < &kind : other.in == holder);
        });
        entity.rank = static_cast<std::uint32_t>(earlier);
    }
    entity.in = world_->is_room(holder) || kind.counted->piles.contains(holder) ? holder : none;
    for (const Translation& translation : world_->translations) {
        Entity& other = renamed_[{pile, translation.language}] =
            translation.entities[index_of(thing)];
        other.id = entity.id;
        other.rank = entity.rank;
        other.in = entity.in;
    }
    piles_[pile] = {holder, thing};
    note_names(pile);
    return pile;
}

void State::show_pile(Ref holder, Ref thing, Value amount) {
    if (holder == none || index_of(thing) >= entities_.size() || !(*world_)[thing].counted) {
        return;
    }
    auto known = pile_of_.find({holder, thing});
    if (known == pile_of_.end() && amount <= 0) {
        return;
    }
    if (known == pile_of_.end()) {
        known = pile_of_.emplace(std::pair(holder, thing), add_pile(holder, thing)).first;
    }
    const Ref pile = known->second;
    added_[index_of(pile) - entities_.size()].name = name_of_amount((*world_)[thing], amount);
    for (const Translation& translation : world_->translations) {
        renamed_.at({pile, translation.language}).name =
            name_of_amount(translation.entities[index_of(thing)], amount);
    }
    places_[index_of(pile)] = amount > 0 ? holder : none;
    std::vector<Ref>& piles = piles_at_[holder];
    std::erase(piles, pile);
    if (amount > 0) {
        const auto kind = [&](Ref other) { return kind_of(other); };
        piles.insert(std::ranges::lower_bound(piles, thing, {}, kind), pile);
    }
}

}  // namespace stanze::world
