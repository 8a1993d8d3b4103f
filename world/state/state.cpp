#include "world/state/state.hpp"

#include <algorithm>
#include <ranges>

#include "world/language/nouns.hpp"

namespace stanze::world {

std::size_t CellHash::operator()(const Cell& cell) const noexcept {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    const std::uint64_t packed = (std::uint64_t{index_of(cell.subject)} << 32U) | cell.item;
    return (packed * golden_ratio) + index_of(cell.aspect);
}

State::State(const World& world)
    : world_(&world), played_(world.entities.size()), contents_(world.entities.size()) {
    places_.reserve(world.entities.size());
    for (const Entity& entity : world.entities) {
        places_.push_back(entity.in);
        list(ref_at(places_.size() - 1));
    }
}

Value State::get(const Cell& cell) const {
    if (cell.aspect == Aspect::place) {
        return index_of(place_of(cell.subject));
    }
    const auto found = cells_.find(cell);
    return found == cells_.end() ? 0 : found->second;
}

void State::set(const Cell& cell, Value value) {
    if (cell.aspect == Aspect::place) {
        unlist(cell.subject);
        places_[index_of(cell.subject)] = static_cast<Ref>(value);
        list(cell.subject);
    } else if (value == 0) {
        cells_.erase(cell);
    } else {
        cells_[cell] = value;
    }
}

const Entity& State::operator[](Ref ref) const {
    return is_player(ref) ? players_[index_of(ref) - world_->entities.size()] : (*world_)[ref];
}

Ref State::find(const EntityId& id) const {
    const auto player = players_by_id_.find(id);
    return player == players_by_id_.end() ? world_->find(id) : player->second;
}

Ref State::find_or_add_player(const EntityId& id) {
    const auto [entry, is_new] = players_by_id_.try_emplace(id, ref_at(places_.size()));
    if (is_new) {
        players_.push_back({.id = id, .kind = Kind::character});
        played_.push_back(false);
        places_.push_back(none);
        contents_.emplace_back();
    }
    return entry->second;
}

void State::name_player(Ref player, const std::string& name) {
    Entity& entity = players_[index_of(player) - world_->entities.size()];
    entity.name = name;
    entity.phrases = {noun_phrase(name)};
}

void State::set_played(Ref character, bool played) {
    unlist(character);
    played_[index_of(character)] = played;
    list(character);
}

std::vector<Ref> State::present_players() const {
    std::vector<Ref> present;
    for (std::size_t index = world_->entities.size(); index < played_.size(); ++index) {
        if (played_[index]) {
            present.push_back(ref_at(index));
        }
    }
    return present;
}

bool State::is_within(Ref what, Ref outer) const {
    for (Ref place = place_of(what); place != none; place = place_of(place)) {
        if (place == outer) {
            return true;
        }
    }
    return false;
}

std::vector<Ref> State::things_within(Ref place) const {
    std::vector<Ref> things;
    std::vector<Ref> waiting{place};
    while (!waiting.empty()) {
        const Ref next = waiting.back();
        waiting.pop_back();
        if (next != place) {
            things.push_back(next);
        }
        for (const Ref held : contents(next) | std::views::reverse) {
            if ((*this)[held].kind == Kind::thing) {
                waiting.push_back(held);
            }
        }
    }
    return things;
}

Ref State::enclosing(Ref what, Kind kind) const {
    Ref place = place_of(what);
    while (place != none && (*this)[place].kind != kind) {
        place = place_of(place);
    }
    return place;
}

bool State::is_listed(Ref what) const {
    return place_of(what) != none && (!is_player(what) || is_played(what));
}

void State::list(Ref what) {
    if (is_listed(what)) {
        auto& siblings = contents_[index_of(place_of(what))];
        siblings.insert(std::ranges::lower_bound(siblings, what), what);
    }
}

void State::unlist(Ref what) {
    if (is_listed(what)) {
        auto& siblings = contents_[index_of(place_of(what))];
        siblings.erase(std::ranges::lower_bound(siblings, what));
    }
}

}  // namespace stanze::world
