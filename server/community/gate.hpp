#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "schema/protocol/event.hpp"
#include "server/store/records.hpp"

namespace stanze::server {

// Who may come in: bans, the allow list, invitations, and the XMPP accounts that are to be deleted.
class Gate {
public:
    using List = Listing::List;

    Gate() = default;
    Gate(const Saved& saved, std::string first_token);

    // Why a player's address is kept out, if it is.
    std::optional<Event> objection(const std::string& address, std::int64_t now) const;
    bool accepts(const std::string& token, std::int64_t now) const;

    // Those that have not run out.
    std::vector<Listing> listed(List list, std::int64_t now) const;
    const Listing* find(List list, const std::string& key, std::int64_t now) const;
    void put(Listing listing, Writes& writes);

    bool uses_allow_list() const { return uses_allow_list_; }
    void use_allow_list(bool uses, Writes& writes);

    // Of the invitation that `serve` prints, which never runs out.
    const std::string& main_token() const { return main_token_; }
    void replace_main_token(std::string token, Writes& writes);

private:
    const Listing* covering(List list, const std::string& address, std::int64_t now) const;

    std::map<std::pair<List, std::string>, Listing> listings_;
    std::string main_token_;
    bool uses_allow_list_ = false;
};

}  // namespace stanze::server
