#include "world/model/world.hpp"

#include <algorithm>
#include <functional>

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

void RuleBook::add(Rule rule) {
    by_verb_[rule.on.verb][rule.on.thing].push_back(rules_.size());
    rules_.push_back(std::move(rule));
}

std::vector<const Rule*> RuleBook::matching(const Trigger& attempt) const {
    std::vector<const Rule*> found;
    const auto verb = by_verb_.find(attempt.verb);
    if (verb == by_verb_.end()) {
        return found;
    }
    const auto collect = [&](Ref thing) {
        const auto filed = verb->second.find(thing);
        if (filed == verb->second.end()) {
            return;
        }
        for (const std::size_t position : filed->second) {
            const Rule& rule = rules_[position];
            if (rule.on.target == none || rule.on.target == attempt.target) {
                found.push_back(&rule);
            }
        }
    };
    collect(none);
    if (attempt.thing != none) {
        collect(attempt.thing);
    }
    std::ranges::sort(found, std::less{});
    return found;
}

bool RuleBook::takes_a_thing(const std::string& verb) const {
    const auto filed = by_verb_.find(verb);
    return filed != by_verb_.end() && filed->second.begin()->first != none;
}

Ref World::find(const EntityId& id) const {
    const auto entry = by_id.find(id);
    return entry == by_id.end() ? none : entry->second;
}

}  // namespace stanze::world
