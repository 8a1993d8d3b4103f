#include "world/story/rooms/room_finder.hpp"

#include <algorithm>

#include "schema/text/text.hpp"
#include "world/story/glk/unicode.hpp"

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

// If the global's object has moved between rooms, it returns what holds the two of them.
std::optional<Word> holder_of_move(const ObjectSample& before, const ObjectSample& after,
                                   Word global) {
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

// Scores how well an object that a global holds, and a room around it, pass for the player and
// their room. Any small number is an object in Z-code, so a name or several globals must agree.
std::ptrdiff_t likelihood(const Machine& machine, const std::vector<Word>& globals, Word object,
                          Word room, const Clues& clues) {
    constexpr std::ptrdiff_t worth_of_a_name = 1000;
    const auto holders = std::ranges::count(globals, object);
    const auto holders_of_room = std::ranges::count(globals, room);
    if (holders_of_room == 0) {
        return 0;
    }
    const std::string name = name_of_room(machine, room);
    const int names =
        (clues.show(name) ? 1 : 0) + (machine.object_name(object) == U"(self object)" ? 2 : 0);
    const bool is_convincing = names > 0 || (name.empty() && holders > 1 && holders_of_room > 1);
    return is_convincing ? (names * worth_of_a_name) + holders + holders_of_room : 0;
}

}  // namespace

ObjectSample ObjectSample::of(const Machine& machine) {
    ObjectSample sample{machine.globals()};
    for (Word global = 0; global < sample.globals.size(); ++global) {
        if (auto chain = surroundings_of(machine, sample.globals[global]); !chain.empty()) {
            sample.surroundings.emplace(global, std::move(chain));
        }
    }
    return sample;
}

bool RoomFinder::is_learning() const {
    return moves_ < moves_to_learn_from;
}

// A room is outermost in Inform, and second in ZIL, whose rooms are all in one object.
bool RoomFinder::guess(const Machine& machine, const Clues& clues) {
    if (chosen_ || !candidates_.empty() || !clues.wants_line) {
        return false;
    }
    const ObjectSample sample = ObjectSample::of(machine);
    std::ptrdiff_t best = 0;
    for (const auto& [global, chain] : sample.surroundings) {
        const bool is_in_holder =
            chain.size() > 1 && std::ranges::count(sample.globals, chain[1]) > 0 &&
            clues.show(name_of_room(machine, chain[1])) && name_of_room(machine, chain[0]).empty();
        const auto score = likelihood(machine, sample.globals, sample.globals[global],
                                      chain[is_in_holder ? 1 : 0], clues);
        if (score > best) {
            best = score;
            candidates_ = {{global, {.holder = is_in_holder ? chain[0] : 0}}};
        }
    }
    return best > 0;
}

// A candidate that does not go along loses a vote, as the actor and the noun do sooner or later.
bool RoomFinder::learn(const ObjectSample& before, const ObjectSample& after,
                       bool may_be_elsewhere) {
    if (!is_learning() || before.globals.size() != after.globals.size()) {
        return false;
    }
    std::map<Word, Word> movers;
    for (const auto& [global, chain] : before.surroundings) {
        if (const auto holder = holder_of_move(before, after, global)) {
            movers.emplace(global, *holder);
        }
    }
    const bool has_player_moved = std::ranges::any_of(movers, [&](const auto& mover) {
        const auto known = candidates_.find(mover.first);
        return mover.first == player_global() &&
               mover.second == (known == candidates_.end() ? 0 : known->second.holder);
    });
    if (movers.empty() || !(may_be_elsewhere || has_player_moved)) {
        return false;
    }
    if (moves_++ == 0) {
        candidates_.clear();  // The guess has had its use.
    }
    for (auto& [global, candidate] : candidates_) {
        candidate.votes -= movers.contains(global) ? 0 : 1;
    }
    for (const auto& [global, holder] : movers) {
        ++candidates_.try_emplace(global, Candidate{0, holder}).first->second.votes;
    }
    return true;
}

// The first of equals wins, since libraries declare the player before what the parser has found.
std::optional<Word> RoomFinder::player_global() const {
    const auto best = std::ranges::max_element(
        candidates_, {}, [](const auto& entry) { return entry.second.votes; });
    return chosen_ || best == candidates_.end() ? chosen_ : best->first;
}

// The noun may be level with the player for a while, so those with the most votes decide together.
std::optional<Word> RoomFinder::room_in(const Machine& machine) const {
    const auto leader = player_global();
    if (!leader) {
        return std::nullopt;
    }
    const std::vector<Word> globals = machine.globals();
    if (chosen_) {
        return room_of(machine, globals, *chosen_);
    }
    std::vector<Word> rooms;
    for (const auto& [global, candidate] : candidates_) {
        if (candidate.votes != candidates_.at(*leader).votes) {
            continue;
        }
        if (const auto room = room_of(machine, globals, global)) {
            rooms.push_back(*room);
        }
    }
    const auto room = std::ranges::max_element(
        rooms, {}, [&](Word one) { return std::ranges::count(rooms, one); });
    // A guess may be a thing that stays behind, so it holds only while a global names its room.
    if (room == rooms.end() || (moves_ == 0 && std::ranges::count(globals, *room) == 0)) {
        return std::nullopt;
    }
    return *room;
}

std::optional<Word> RoomFinder::room_of(const Machine& machine, const std::vector<Word>& globals,
                                        Word global) const {
    const std::vector<Word> chain =
        surroundings_of(machine, global < globals.size() ? globals[global] : 0);
    const auto known = candidates_.find(global);
    const bool is_held =
        known != candidates_.end() && chain.size() > 1 && chain[0] == known->second.holder;
    return chain.empty() ? std::nullopt : std::optional(chain[is_held ? 1 : 0]);
}

std::string name_of_room(const Machine& machine, Word room) {
    std::u32string name = machine.object_name(room);
    std::ranges::transform(name, name.begin(), glk::as_scalar);
    return name.starts_with('(') ? "" : text::single_line(text::encode(name));
}

}  // namespace stanze::story
