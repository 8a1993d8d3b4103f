#include "server/state/access_control.hpp"

#include <algorithm>

#include "agents/runtime/secrets.hpp"
#include "server/state/times.hpp"

namespace stanze::server {
namespace {

constexpr const char* allow_list_setting = "allow list";
constexpr const char* lock_setting = "lock";
constexpr const char* token_setting = "main token";

}  // namespace

AccessControl::AccessControl(Journal& journal, const Saved& saved, std::string first_token)
    : journal_(&journal), main_token_(std::move(first_token)) {
    for (const Listing& listing : saved.listings) {
        listings_[{listing.list, listing.key}] = listing;
    }
    for (const auto& [name, value] : saved.settings) {
        if (name == allow_list_setting) {
            uses_allow_list_ = value == "on";
        } else if (name == lock_setting) {
            is_locked_ = value == "on";
        } else if (name == token_setting) {
            main_token_ = value;
        }
    }
}

std::optional<Telling> AccessControl::objection(const std::string& address,
                                                std::int64_t now) const {
    if (const Listing* ban = covering(List::bans, address, now)) {
        return as_refusal({"login.banned"_msg, terms_of(ban->until, ban->note)}, cues::banned);
    }
    if (find(List::erasures, address, now) != nullptr) {
        return as_refusal("login.being_deleted"_msg);
    }
    if (uses_allow_list_ && covering(List::allowed, address, now) == nullptr) {
        return as_refusal({"login.unlisted"_msg, {{"address", address}}}, cues::unlisted);
    }
    return std::nullopt;
}

// Hashes are compared, so that the time it takes tells nothing of a token.
bool AccessControl::accepts(const std::string& token, std::int64_t now) const {
    const std::string hash = agents::hash_of(token);
    return !token.empty() &&
           (hash == agents::hash_of(main_token_) ||
            std::ranges::any_of(listed(List::invitations, now), [&](const Listing& invitation) {
                return hash == agents::hash_of(invitation.key);
            }));
}

std::vector<Listing> AccessControl::listed(List list, std::int64_t now) const {
    std::vector<Listing> found;
    for (auto entry = listings_.lower_bound({list, ""});
         entry != listings_.end() && entry->second.list == list; ++entry) {
        if (entry->second.until > now) {
            found.push_back(entry->second);
        }
    }
    return found;
}

const Listing* AccessControl::find(List list, const std::string& key, std::int64_t now) const {
    const auto found = listings_.find({list, key});
    return found != listings_.end() && found->second.until > now ? &found->second : nullptr;
}

const Listing* AccessControl::covering(List list, const std::string& address,
                                       std::int64_t now) const {
    const Listing* own = find(list, address, now);
    return own != nullptr ? own : find(list, '@' + address.substr(address.find('@') + 1), now);
}

void AccessControl::put(Listing listing) {
    listings_[{listing.list, listing.key}] = listing;
    journal_->add(std::move(listing));
}

void AccessControl::remove(List list, const std::string& key) {
    journal_->add(Listing{list, key, 0});
    listings_.erase({list, key});
}

void AccessControl::use_allow_list(bool uses) {
    uses_allow_list_ = uses;
    journal_->add(StoredSetting{allow_list_setting, uses ? "on" : "off"});
}

void AccessControl::set_locked(bool is_locked) {
    is_locked_ = is_locked;
    journal_->add(StoredSetting{lock_setting, is_locked ? "on" : "off"});
}

void AccessControl::replace_main_token(std::string token) {
    main_token_ = std::move(token);
    journal_->add(StoredSetting{token_setting, main_token_});
}

}  // namespace stanze::server
