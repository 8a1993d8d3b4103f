#include "world/story/rooms/room_finder.hpp"

#include <algorithm>

#include "schema/text/text.hpp"

namespace stanze::story {
namespace {

constexpr int moves_to_learn_from = 30;
constexpr std::size_t deepest_nesting = 32;

std::vector<Word> surroundings_of(const Machine& machine, Word object) {
    std::vector<Word> chain;
    while ((object = machine.parent_of(object).value_or(0)) != 0 &&
           chain.size() < deepest_nesting) {
        chain.push_back(object);
    }
    std::ranges::reverse(chain);
    return chain;
}

// If the global's object has moved between rooms: what holds the two of them.
std::optional<Word> holder_of_move(const Sighting& before, const Sighting& after, Word global) {
    const auto now = after.surroundings.find(global);
    if (now == after.surroundings.end() || before.globals[global] != after.globals[global]) {
        return std::nullopt;
    }
    const std::vector<Word>& earlier = before.surroundings.at(global);
    const auto [from, to] = std::ranges::mismatch(earlier, now->second);
    if (from == earlier.end() || to == now->second.end()) {
        return std::nullopt;
    }
    for (std::size_t other = 0; other < before.globals.size(); ++other) {
        if (before.globals[other] == *from && after.globals[other] == *to) {
            return from == earlier.begin() ? 0 : *std::prev(from);
        }
    }
    return std::nullopt;
}

}  // namespace

Sighting Sighting::of(const Machine& machine) {
    Sighting sighting{machine.globals()};
    for (Word global = 0; global < sighting.globals.size(); ++global) {
        if (auto chain = surroundings_of(machine, sighting.globals[global]); !chain.empty()) {
            sighting.surroundings.emplace(global, std::move(chain));
        }
    }
    return sighting;
}

bool RoomFinder::is_learning() const {
    return moves_ < moves_to_learn_from;
}

// A candidate that does not go along loses a vote, as the actor and the noun do sooner or later.
bool RoomFinder::learn(const Sighting& before, const Sighting& after) {
    if (!is_learning() || before.globals.size() != after.globals.size()) {
        return false;
    }
    std::map<Word, Word> movers;
    for (const auto& [global, chain] : before.surroundings) {
        if (const auto holder = holder_of_move(before, after, global)) {
            movers.emplace(global, *holder);
        }
    }
    if (movers.empty()) {
        return false;
    }
    ++moves_;
    for (auto& [global, candidate] : candidates_) {
        candidate.votes -= movers.contains(global) ? 0 : 1;
    }
    for (const auto& [global, holder] : movers) {
        ++candidates_.try_emplace(global, Candidate{0, holder}).first->second.votes;
    }
    return true;
}

// Of equals the first, since libraries declare the player before what the parser has found.
std::optional<Word> RoomFinder::player_global() const {
    const auto best = std::ranges::max_element(
        candidates_, {}, [](const auto& entry) { return entry.second.votes; });
    return chosen_ || best == candidates_.end() ? chosen_ : best->first;
}

std::optional<Word> RoomFinder::room_in(const Machine& machine) const {
    const auto global = player_global();
    const std::vector<Word> globals = global ? machine.globals() : std::vector<Word>{};
    if (!global || *global >= globals.size()) {
        return std::nullopt;
    }
    const std::vector<Word> chain = surroundings_of(machine, globals[*global]);
    const auto known = candidates_.find(*global);
    const bool is_held =
        known != candidates_.end() && chain.size() > 1 && chain[0] == known->second.holder;
    return chain.empty() ? std::nullopt : std::optional(chain[is_held ? 1 : 0]);
}

std::string place_in(const std::vector<std::string>& status_rows) {
    for (const std::string& row : status_rows) {
        if (const std::string_view words = text::trimmed(row); !words.empty()) {
            return std::string(words.substr(0, words.find("  ")));
        }
    }
    return {};
}

}  // namespace stanze::story
