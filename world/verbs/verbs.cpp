#include "world/verbs/verbs.hpp"

#include <unordered_map>

#include "schema/text/text.hpp"
#include "world/verbs/families.hpp"

namespace stanze::world {
namespace {

std::vector<Verb> all_rows() {
    using namespace families;
    std::vector<Verb> all;
    for (const auto family :
         {exploring, carrying, things, people, trading, shopping, responding, information}) {
        for (const Verb& row : family) {
            all.emplace_back(row).usage = row.usage.empty() ? row.name : row.usage;
        }
    }
    return all;
}

struct Meaning {
    const Verb* verb = nullptr;
    bool is_exact = false;
};

Meaning meaning_of(std::string_view phrase) {
    static const auto meanings = [] {
        std::unordered_map<std::string_view, Meaning> all;
        for (const Verb& verb : verbs()) {
            all[verb.name] = {&verb, true};
            for (const auto synonym : text::split(verb.synonyms, ',')) {
                all[synonym] = {&verb, true};
            }
            for (const auto relative : text::split(verb.near_synonyms, ',')) {
                all[relative] = {&verb, false};
            }
        }
        all.erase("");
        return all;
    }();
    const auto found = meanings.find(phrase);
    return found == meanings.end() ? Meaning{} : found->second;
}

}  // namespace

std::span<const Verb> verbs() {
    static const std::vector<Verb> table = all_rows();
    return table;
}

const Verb* find_verb(std::string_view phrase) {
    return meaning_of(phrase).verb;
}

const Verb* verb_named(std::string_view name) {
    const Verb* verb = find_verb(name);
    return verb != nullptr && verb->name == name ? verb : nullptr;
}

bool has_pages(std::string_view verb) {
    const Verb* known = find_verb(verb);
    return known != nullptr && known->has_pages;
}

std::string wording_of_verb(const std::string& verb) {
    const Verb* row = verb_named(verb);
    return row != nullptr && !row->wording.empty() ? std::string(row->wording) : verb;
}

bool is_word_for_repeating(std::string_view word) {
    return word == "again" || word == "g";
}

std::string canonical_verb(std::string_view phrase, bool with_thing) {
    const auto [verb, is_exact] = meaning_of(phrase);
    if (!is_exact) {
        return std::string(phrase);
    }
    return std::string(verb->name == verb::look && with_thing ? verb::examine : verb->name);
}

}  // namespace stanze::world
