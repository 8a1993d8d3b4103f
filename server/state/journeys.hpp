#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "schema/language/message.hpp"
#include "schema/lookup.hpp"
#include "schema/protocol/traveller.hpp"
#include "server/state/journal.hpp"

namespace stanze::server {

// Knows who is on the way to another coordinator, has gone to one or has come from one. A peer is
// such a coordinator's domain. All of it is stored among the open game's facts.
class Journeys {
public:
    struct UnderWay {
        std::string peer;
        Traveller traveller;
    };

    // A verdict is empty if the traveller was let in, and otherwise says why not.
    using Verdict = std::string;

    // A mark that is among the facts comes first.
    explicit Journeys(Journal& journal, std::span<const Fact> facts = {}, std::string mark = {});

    // Returns the mark on this game's things, which stays the same whatever becomes of its domain.
    std::string mark();

    // Gives the traveller a number that is higher than any before, even after a restored backup,
    // and than `above`.
    void begin(UnderWay journey, std::int64_t now, std::uint64_t above);
    void end(const std::string& address);
    const std::map<std::string, UnderWay>& under_way() const { return under_way_; }

    // Returns the peer that the character last went to, or nothing if they are here.
    std::string whereabouts(const EntityId& character) const;
    void set_whereabouts(const EntityId& character, const std::string& peer);

    // Words a refusal in the traveller's language.
    static Verdict refusal_for(const Traveller& traveller, const Message& reason);
    // Returns the earlier verdict on a traveller who is handed over again.
    std::optional<Verdict> verdict_on(const std::string& peer, const Traveller& traveller) const;
    void record(const std::string& peer, const Traveller& traveller, const Verdict& verdict);

private:
    using Key = std::tuple<std::string, std::string, std::string>;

    std::string get(const Key& key) const { return value_under(values_, key); }
    void put(const Key& key, const std::string& value);

    Journal* journal_;
    std::string first_mark_;
    std::map<Key, std::string> values_;
    std::map<std::string, UnderWay> under_way_;  // The key is the traveller's address.
};

}  // namespace stanze::server
