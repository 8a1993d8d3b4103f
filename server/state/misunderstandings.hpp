#pragma once

#include <map>
#include <set>
#include <unordered_map>
#include <vector>

#include "server/state/journal.hpp"
#include "server/state/token_bucket.hpp"
#include "world/misunderstanding.hpp"

namespace stanze::server {

class Roster;

// Counts the lines that the games did not understand, for the world's author. A line whose words
// may not be kept, or find no place, still counts for its room. Only `save` writes.
class Misunderstandings {
public:
    explicit Misunderstandings(Journal& journal, const Saved& saved = {});

    // The account only has its pace kept, in memory, so that no bot can crowd out the others.
    void note(world::Misunderstanding what, const Roster& roster, AccountId by, std::int64_t now);
    void clear();

    // It first drops the words that have become a player's name since they were typed.
    void save(const Roster& roster);

    std::vector<world::MisunderstandingCount> all() const;

private:
    struct Counter {
        std::int64_t count = 0;
        std::uint64_t serial = 0;  // Of the rarest lines, the oldest gives way first.
        bool is_stored = false;
    };
    using Counters = std::map<world::Misunderstanding, Counter>;

    void add(const world::Misunderstanding& what, std::int64_t count);
    void remove(Counters::iterator counter);
    void forget_words(Counters::iterator counter);
    void make_room();

    Journal* journal_;
    Counters counters_;
    std::set<world::Misunderstanding> unsaved_;
    std::unordered_map<AccountId, TokenBucket> paces_;
    std::uint64_t serial_ = 0;
    std::uint64_t names_screened_ = 0;
};

}  // namespace stanze::server
