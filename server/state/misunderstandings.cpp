#include "server/state/misunderstandings.hpp"

#include <algorithm>
#include <utility>

#include "schema/limits.hpp"
#include "schema/lookup.hpp"
#include "server/state/roster.hpp"

namespace stanze::server {
namespace {

world::Misunderstanding without_words(const world::Misunderstanding& what) {
    return {.language = what.language, .room = what.room};
}

bool may_name_a_player(const world::Misunderstanding& what, const Roster& roster) {
    const NameSpotter& names = roster.name_spotter();
    return names.is_named_in(what.line) ||
           (!what.words.empty() &&
            (names.may_be_meant_in(what.words) || roster.is_taken(what.words)));
}

}  // namespace

Misunderstandings::Misunderstandings(Journal& journal, const Saved& saved) : journal_(&journal) {
    for (const auto& [what, count] : saved.misunderstandings) {
        counters_[what] = {.count = count, .is_stored = true};
    }
}

void Misunderstandings::note(world::Misunderstanding what, const Roster& roster, AccountId by,
                             std::int64_t now) {
    if (!what.line.empty() && !counters_.contains(what)) {
        if (paces_[by].take(limits::new_misunderstood_lines, now) &&
            !may_name_a_player(what, roster)) {
            make_room();
        } else {
            what = without_words(what);
        }
    }
    add(what, 1);
}

void Misunderstandings::add(const world::Misunderstanding& what, std::int64_t count) {
    // A line that is new, and yet unsaved, has a row that has still to be deleted.
    const bool was_unsaved = !unsaved_.insert(what).second;
    Counter& counter = counters_.try_emplace(what, Counter{.is_stored = was_unsaved}).first->second;
    counter.count += count;
    counter.serial = ++serial_;
}

void Misunderstandings::remove(Counters::iterator counter) {
    if (counter->second.is_stored) {
        unsaved_.insert(counter->first);
    } else {
        unsaved_.erase(counter->first);
    }
    counters_.erase(counter);
}

void Misunderstandings::forget_words(Counters::iterator counter) {
    add(without_words(counter->first), counter->second.count);
    remove(counter);
}

void Misunderstandings::make_room() {
    const auto rank = [](const Counter& it) { return std::pair(it.count, it.serial); };
    std::size_t lines = 0;
    auto rarest = counters_.end();
    for (auto counter = counters_.begin(); counter != counters_.end(); ++counter) {
        if (!counter->first.line.empty() &&
            (++lines == 1 || rank(counter->second) < rank(rarest->second))) {
            rarest = counter;
        }
    }
    if (lines >= limits::misunderstood_lines) {
        forget_words(rarest);
    }
}

void Misunderstandings::clear() {
    while (!counters_.empty()) {
        remove(counters_.begin());
    }
}

void Misunderstandings::save(const Roster& roster) {
    if (const std::uint64_t names = roster.name_spotter().insertions();
        std::exchange(names_screened_, names) != names) {
        for (auto next = counters_.begin(); next != counters_.end();) {
            if (const auto counter = next++; may_name_a_player(counter->first, roster)) {
                forget_words(counter);
            }
        }
    }
    for (const world::Misunderstanding& what : std::exchange(unsaved_, {})) {
        Counter* counter = find_under(counters_, what);
        journal_->add(world::MisunderstandingCount{what, counter != nullptr ? counter->count : 0});
        if (counter != nullptr) {
            counter->is_stored = true;
        }
    }
}

std::vector<world::MisunderstandingCount> Misunderstandings::all() const {
    std::vector<world::MisunderstandingCount> found;
    found.reserve(counters_.size());
    for (const auto& [what, counter] : counters_) {
        found.push_back({what, counter.count});
    }
    return found;
}

}  // namespace stanze::server
