#include "world/story/games/ballot.hpp"

#include <algorithm>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"

namespace stanze::story {

std::size_t Ballot::cast(const EntityId& voter, const std::string& line) {
    withdraw(voter);
    const auto same = std::ranges::find(proposals_, text::folded(line), [](const Proposal& other) {
        return text::folded(other.line);
    });
    Proposal& proposal = same != proposals_.end() ? *same : proposals_.emplace_back(Proposal{line});
    proposal.voters.insert(voter);
    return proposal.voters.size();
}

void Ballot::withdraw(const EntityId& voter) {
    for (Proposal& proposal : proposals_) {
        proposal.voters.erase(voter);
    }
    std::erase_if(proposals_, [](const Proposal& proposal) { return proposal.voters.empty(); });
}

std::optional<std::string> Ballot::decide(std::size_t electors) {
    if (proposals_.empty()) {
        return std::nullopt;
    }
    const auto votes = [](const Proposal& proposal) { return proposal.voters.size(); };
    const auto best = std::ranges::max_element(proposals_, {}, votes);
    std::size_t all_votes = 0;
    for (const Proposal& proposal : proposals_) {
        all_votes += votes(proposal);
    }
    if (2 * votes(*best) <= electors && all_votes < electors && seconds_ < limits::vote_seconds) {
        return std::nullopt;
    }
    std::string line = std::move(best->line);
    *this = {};
    return line;
}

}  // namespace stanze::story
