#pragma once

#include <set>
#include <span>
#include <string_view>
#include <tuple>
#include <vector>

#include "world/rules/action.hpp"
#include "world/state/state.hpp"

// A move is an action that might change the game. The proof tries every move, and menus list those
// that work now. They come from the verbs' rows and from the triggers of the world's rules.
namespace stanze::world {

// A member of this type has no default, so an initialiser that leaves it out does not compile.
template <class Type>
struct Required {
    constexpr Required(Type given) : value(given) {}
    constexpr operator Type() const { return value; }

    Type value;
};

class MoveList;

// Moves is the part of a verb's row that says which commands with that verb are worth trying.
struct Moves {
    // Menus list lower numbers first, and a number may repeat. Everyday verbs have 10 to 120, a
    // world's own verbs 200, and those to list last have more.
    Required<int> order;

    bool (*with_each)(const Entity&) = nullptr;         // It gives "VERB THING" where this holds.
    void (*add_for)(MoveList&, Ref subject) = nullptr;  // This runs for each subject.
    void (*add_once)(MoveList&) = nullptr;

    // This promises that a move with a thing that no rule names, and that has no special trait,
    // changes nothing but that thing. The proof is faster for leaving such things out.
    bool ignores_plain_things = false;
};

inline constexpr Moves no_moves{0};

// A MoveList gathers moves, each once. Their thing is one of the subjects, and their target is in
// the scope. Both lists must be sorted.
class MoveList {
public:
    MoveList(const State& state, std::span<const Ref> scope, std::span<const Ref> subjects,
             std::size_t most_receivers);

    // An action with no verb gets that of the row whose moves are being gathered. One with a
    // counted thing gets the counts that are worth trying.
    void add(Action action);
    void add_as_it_is(Action action);
    bool is_in_scope(Ref ref) const;
    std::vector<Action> gather(bool (*is_wanted)(const Moves&) = nullptr) &&;

    const State& state;
    std::span<const Ref> subjects;
    std::vector<Ref> receivers;  // Things may be put in these, or given to them.
    bool is_for_proof = false;

private:
    std::span<const Ref> scope_;
    std::string_view verb_;
    std::vector<Action> actions_;
    std::set<std::tuple<std::string, Ref, Ref, std::string, Symbol, Value>> added_;
};

// Returns the moves among these rooms, things and people, which must be sorted.
std::vector<Action> moves_for_proof(const State& state, std::span<const Ref> scope);

// Returns all that the moves name, apart from the moves that ignore plain things.
std::set<Ref> things_that_moves_need(const State& state);

bool is_receiver(const State& state, Ref ref);

}  // namespace stanze::world
