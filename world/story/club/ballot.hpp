#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "schema/ids.hpp"

namespace stanze::story {

// A vote on the next line. It opens with the first proposal, and each voter's last one counts.
class Ballot {
public:
    struct Proposal {
        std::string line;
        std::set<EntityId> voters;
    };

    // Returns how many are for that line now.
    std::size_t cast(const EntityId& voter, const std::string& line);
    void withdraw(const EntityId& voter);
    void pass_second() { seconds_ = proposals_.empty() ? 0 : seconds_ + 1; }

    // The line with the most votes, or the earliest of those: once more than half are for it, all
    // have voted, or the time is up. That ends the ballot.
    std::optional<std::string> decide(std::size_t electors);

    const std::vector<Proposal>& proposals() const { return proposals_; }

private:
    std::vector<Proposal> proposals_;
    int seconds_ = 0;
};

}  // namespace stanze::story
