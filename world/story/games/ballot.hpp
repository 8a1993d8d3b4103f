#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "schema/ids.hpp"

namespace stanze::story {

// A ballot picks the next line. It opens with the first proposal, and counts each voter's last.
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

    // Ends the ballot once more than half agree, all have voted, or the time is up. It returns the
    // line with the most votes, or the earliest of those.
    std::optional<std::string> decide(std::size_t electors);

    const std::vector<Proposal>& proposals() const { return proposals_; }

private:
    std::vector<Proposal> proposals_;
    int seconds_ = 0;
};

}  // namespace stanze::story
