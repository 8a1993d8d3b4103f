#include "world/rules/turn.hpp"

namespace stanze::world {

void Turn::set(const Cell& cell, Value value) {
    if (const Value before = state_.get(cell); before != value) {
        changes_.push_back({cell, before});
        state_.set(cell, value);
    }
}

void Turn::move(Ref what, Ref to) {
    if (to != none && state_.is_within(to, what)) {
        move(to, state_.place_of(what));  // Or each would be inside the other.
    }
    set({Aspect::place, what}, index_of(to));
    set({Aspect::lent, what}, 0);
    if (state_.is_player(what)) {
        set({Aspect::seen, what, index_of(to)}, 1);
    }
}

void Turn::note_at(std::size_t position, Happening happening) {
    happenings_.insert(happenings_.begin() + static_cast<std::ptrdiff_t>(position),
                       std::move(happening));
}

void Turn::refuse(Refusal::Reason reason, std::vector<Ref> about, std::string word) {
    note(Refusal{reason, std::move(word), std::move(about)});
}

}  // namespace stanze::world
