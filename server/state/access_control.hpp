#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/state/journal.hpp"
#include "server/state/telling.hpp"

namespace stanze::server {

// Decides who may come in. It owns the bans, the allow list, the invitations, the list of XMPP
// accounts that are still to be deleted, and that of players whom a moderator has named.
class AccessControl {
public:
    using List = Listing::List;

    explicit AccessControl(Journal& journal, const Saved& saved = {}, std::string first_token = {});

    // Says why a player's address is kept out, if it is.
    std::optional<Telling> objection(const std::string& address, std::int64_t now) const;
    bool accepts(const std::string& token, std::int64_t now) const;

    // These leave out listings that have run out.
    std::vector<Listing> listed(List list, std::int64_t now) const;
    const Listing* find(List list, const std::string& key, std::int64_t now) const;
    void put(Listing listing);
    void remove(List list, const std::string& key);

    bool uses_allow_list() const { return uses_allow_list_; }
    void use_allow_list(bool uses);

    // While it is locked, only those who have played here come in.
    bool is_locked() const { return is_locked_; }
    void set_locked(bool is_locked);

    // The main token is in the invitation that `serve` prints, which never runs out.
    const std::string& main_token() const { return main_token_; }
    void replace_main_token(std::string token);

private:
    const Listing* covering(List list, const std::string& address, std::int64_t now) const;

    Journal* journal_;
    std::map<std::pair<List, std::string>, Listing> listings_;
    std::string main_token_;
    bool uses_allow_list_ = false;
    bool is_locked_ = false;
};

// Records what moderators do. Only the store holds the entries; Tables::audit reads them.
class AuditLog {
public:
    explicit AuditLog(Journal& journal) : journal_(journal) {}

    void add(AuditEntry entry) { journal_.add(std::move(entry)); }

private:
    Journal& journal_;
};

}  // namespace stanze::server
