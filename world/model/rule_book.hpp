#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "world/model/rule.hpp"

namespace stanze::world {

// The RuleBook files the rules, so that finding those for a command costs the same in any world.
class RuleBook {
public:
    void add(Rule rule);

    // These return rules in the order of the file.
    std::vector<const Rule*> matching(const std::string& verb, Ref thing = none,
                                      Ref target = none) const;
    std::vector<const Rule*> about(Ref thing) const;
    const std::vector<Rule>& all() const { return rules_; }
    const Rule* find(Symbol id) const;

    bool knows(const std::string& verb) const { return by_verb_.contains(verb); }
    bool takes_a_thing(const std::string& verb) const;
    std::vector<std::string_view> verbs() const;

    // These are about the rules that want an answer.
    bool has_answers() const { return !answered_.empty(); }
    std::vector<const Rule*> with_answers(const std::string& verb) const;
    std::vector<const Rule*> with_answers() const;

    // Says whether the verb has a use that is no secret, or has no rules.
    bool may_show(const std::string& verb) const;

private:
    using ByThing = std::map<Ref, std::vector<std::size_t>>;

    std::vector<Rule> rules_;
    std::unordered_map<std::string, ByThing> by_verb_;
    ByThing commands_by_thing_;
    std::vector<std::size_t> answered_;
    std::unordered_map<Symbol, std::size_t> by_id_;
};

}  // namespace stanze::world
