#include "world/model/world.hpp"

#include <algorithm>

namespace stanze::world {

Symbol Symbols::intern(const std::string& name) {
    const auto [entry, is_new] = by_name_.try_emplace(name, static_cast<Symbol>(names_.size()));
    if (is_new) {
        names_.push_back(name);
    }
    return entry->second;
}

std::optional<Symbol> Symbols::find(const std::string& name) const {
    const auto entry = by_name_.find(name);
    return entry == by_name_.end() ? std::nullopt : std::optional(entry->second);
}

Slot World::puzzle_slot(Aspect aspect, Symbol name, bool is_personal) const {
    return {{aspect, none, index_of(name)},
            is_personal || has_personal_puzzles ? Slot::Actor::subject : Slot::Actor::unused};
}

Ref World::find(const EntityId& id) const {
    const auto entry = by_id.find(id);
    return entry == by_id.end() ? none : entry->second;
}

const Translation* World::translation_into(Language wanted) const {
    const auto found = std::ranges::find(translations, wanted, &Translation::language);
    return found == translations.end() ? nullptr : &*found;
}

std::vector<Language> World::languages() const {
    std::vector all{language};
    std::ranges::transform(translations, std::back_inserter(all), &Translation::language);
    return all;
}

bool World::is_region(Ref ref) const {
    return std::ranges::any_of(regions, [&](const auto& entry) { return entry.second == ref; });
}

}  // namespace stanze::world
