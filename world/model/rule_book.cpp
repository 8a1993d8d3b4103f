#include "world/model/rule_book.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "world/model/lists.hpp"

namespace stanze::world {

void RuleBook::add(Rule rule) {
    for (const std::string& verb : std::set(rule.on.verbs.begin(), rule.on.verbs.end())) {
        by_verb_[verb][rule.on.thing].push_back(rules_.size());
    }
    if (rule.on.is_command()) {
        commands_by_thing_[rule.on.thing].push_back(rules_.size());
    }
    if (!rule.on.answers.empty()) {
        answered_.push_back(rules_.size());
    }
    by_id_[rule.id] = rules_.size();
    rules_.push_back(std::move(rule));
}

std::vector<const Rule*> RuleBook::matching(const std::string& verb, Ref thing, Ref target) const {
    std::vector<const Rule*> found;
    const auto by_thing = by_verb_.find(verb);
    if (by_thing == by_verb_.end()) {
        return found;
    }
    const auto collect = [&](Ref key) {
        const auto filed = by_thing->second.find(key);
        if (filed == by_thing->second.end()) {
            return;
        }
        for (const std::size_t position : filed->second) {
            if (const Rule& rule = rules_[position];
                rule.on.target == none || rule.on.target == target) {
                found.push_back(&rule);
            }
        }
    };
    collect(none);
    if (thing != none) {
        collect(thing);
    }
    std::ranges::sort(found, std::less{});
    return found;
}

std::vector<const Rule*> RuleBook::about(Ref thing) const {
    std::vector<const Rule*> found;
    if (const auto filed = commands_by_thing_.find(thing); filed != commands_by_thing_.end()) {
        for (const std::size_t position : filed->second) {
            found.push_back(&rules_[position]);
        }
    }
    return found;
}

const Rule* RuleBook::find(Symbol id) const {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? nullptr : &rules_[found->second];
}

bool RuleBook::takes_a_thing(const std::string& verb) const {
    const auto filed = by_verb_.find(verb);
    return filed != by_verb_.end() && filed->second.begin()->first != none;
}

std::vector<const Rule*> RuleBook::with_answers() const {
    return transformed(answered_, [&](std::size_t position) { return &rules_[position]; });
}

std::vector<const Rule*> RuleBook::with_answers(const std::string& verb) const {
    std::vector<const Rule*> found;
    for (const std::size_t position : answered_) {
        if (std::ranges::count(rules_[position].on.verbs, verb) > 0) {
            found.push_back(&rules_[position]);
        }
    }
    return found;
}

bool RuleBook::may_show(const std::string& verb) const {
    const auto filed = by_verb_.find(verb);
    return filed == by_verb_.end() || std::ranges::any_of(filed->second, [&](const auto& entry) {
               return std::ranges::none_of(entry.second, [&](std::size_t position) {
                   return rules_[position].is_secret_with(verb);
               });
           });
}

std::vector<std::string_view> RuleBook::verbs() const {
    std::vector<std::string_view> typed;
    for (const auto& [verb, rules] : by_verb_) {
        if (!verb.starts_with('@')) {
            typed.emplace_back(verb);
        }
    }
    std::ranges::sort(typed);
    return typed;
}

}  // namespace stanze::world
