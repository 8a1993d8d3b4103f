#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "schema/protocol/traveller.hpp"
#include "server/state/journal.hpp"

namespace stanze::server {

// Keeps the last crossing of each player and each thing, for each peer. Both sides keep one, so a
// world that was restored from a backup can learn from the other what has crossed since. A later
// crossing has a higher number, wherever it began. It is stored among the open game's facts.
class CrossingLog {
public:
    struct Crossing {
        std::uint64_t journey = 0;
        bool came_here = false;
        AccountId account{};           // It is the traveller's.
        std::vector<Keepsake> things;  // It has one thing, or none for the player's own crossing.
    };

    struct Page {
        std::vector<Crossing> crossings;
        std::string next;  // The next page comes after this. It is empty on the last page.
    };

    explicit CrossingLog(Journal& journal, std::span<const Fact> facts = {});

    std::uint64_t highest_journey() const { return highest_journey_; }

    // These say whether a journey is later than any that is known of the player, or of the thing.
    bool is_latest_of_player(const Traveller& traveller) const;
    bool is_latest_of(const Keepsake& thing, std::uint64_t journey) const;

    // Notes the player and each thing, unless a later crossing of it is known.
    void note(const std::string& peer, const Traveller& traveller, AccountId account,
              bool came_here);

    // Players come before things.
    Page page_after(const std::string& peer, const std::string& subject) const;

private:
    bool is_latest(const std::string& subject, std::uint64_t journey) const;
    void put(const std::string& peer, const std::string& subject, const Crossing& crossing);

    Journal* journal_;
    std::map<std::string, std::map<std::string, Crossing>>
        by_peer_;  // The inner key is the subject.
    std::uint64_t highest_journey_ = 0;
};

}  // namespace stanze::server
