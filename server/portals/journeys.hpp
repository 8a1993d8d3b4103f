#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "schema/protocol/traveller.hpp"
#include "server/store/records.hpp"

namespace stanze::server {

// Who is on the way to another coordinator, has gone to one or has come from one. A peer is such a
// coordinator's domain. It is all kept among the open game's facts.
class Journeys {
public:
    struct UnderWay {
        std::string peer;
        Traveller traveller;
    };

    // Empty if the traveller was let in, and otherwise why not.
    using Verdict = std::string;

    Journeys() = default;

    // A mark that is among the facts comes first.
    Journeys(std::span<const Fact> facts, std::string mark);

    // What this game is known by on its things, whatever becomes of its domain.
    std::string mark(Writes& writes);

    // Gives the traveller a number that is higher than any before, even after a restored backup,
    // and than `above`.
    void begin(UnderWay journey, std::int64_t now, std::uint64_t above, Writes& writes);
    void end(const std::string& address, Writes& writes);
    const std::map<std::string, UnderWay>& under_way() const { return under_way_; }

    // The peer that the character last went to, unless they have come back. Empty for none.
    std::string whereabouts(const EntityId& character) const;
    void set_whereabouts(const EntityId& character, const std::string& peer, Writes& writes);

    // For a traveller who is handed over again.
    std::optional<Verdict> verdict_on(const std::string& peer, const Traveller& traveller) const;
    void record(const std::string& peer, const Traveller& traveller, const Verdict& verdict,
                Writes& writes);

private:
    using Key = std::tuple<std::string, std::string, std::string>;

    std::string get(const Key& key) const;
    void put(const Key& key, const std::string& value, Writes& writes);

    std::string first_mark_;
    std::map<Key, std::string> values_;
    std::map<std::string, UnderWay> under_way_;  // By address.
};

}  // namespace stanze::server
