#include "server/community/gate.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/runtime/secrets.hpp"
#include "schema/protocol/update.hpp"
#include "server/community/times.hpp"

namespace stanze::server {
namespace {

constexpr const char* allow_list_setting = "allow list";
constexpr const char* token_setting = "main token";

}  // namespace

Gate::Gate(const Saved& saved, std::string first_token) : main_token_(std::move(first_token)) {
    for (const Listing& listing : saved.listings) {
        listings_[{listing.list, listing.key}] = listing;
    }
    for (const auto& [name, value] : saved.settings) {
        if (name == allow_list_setting) {
            uses_allow_list_ = value == "on";
        } else if (name == token_setting) {
            main_token_ = value;
        }
    }
}

std::optional<Event> Gate::objection(const std::string& address, std::int64_t now) const {
    if (const Listing* ban = covering(List::bans, address, now)) {
        return Event{.kind = EventKind::refusal,
                     .text = fmt::format("You are banned here{}{}", until_text(ban->until),
                                         ban->note.empty() ? "." : ": " + ban->note),
                     .cue = cues::banned};
    }
    if (find(List::erasures, address, now) != nullptr) {
        return refusal("Your account is being deleted. Try again in a moment.");
    }
    if (uses_allow_list_ && covering(List::allowed, address, now) == nullptr) {
        return Event{.kind = EventKind::refusal,
                     .text = fmt::format(
                         "Only those on the host's list can play here. Ask for {} to be put on it.",
                         address),
                     .cue = cues::unlisted};
    }
    return std::nullopt;
}

// Hashes are compared, so that the time it takes tells nothing of a token.
bool Gate::accepts(const std::string& token, std::int64_t now) const {
    const std::string hash = agents::hash_of(token);
    return !token.empty() &&
           (hash == agents::hash_of(main_token_) ||
            std::ranges::any_of(listed(List::invitations, now), [&](const Listing& invitation) {
                return hash == agents::hash_of(invitation.key);
            }));
}

std::vector<Listing> Gate::listed(List list, std::int64_t now) const {
    std::vector<Listing> found;
    for (auto entry = listings_.lower_bound({list, ""});
         entry != listings_.end() && entry->second.list == list; ++entry) {
        if (entry->second.until > now) {
            found.push_back(entry->second);
        }
    }
    return found;
}

const Listing* Gate::find(List list, const std::string& key, std::int64_t now) const {
    const auto found = listings_.find({list, key});
    return found != listings_.end() && found->second.until > now ? &found->second : nullptr;
}

const Listing* Gate::covering(List list, const std::string& address, std::int64_t now) const {
    const Listing* own = find(list, address, now);
    return own != nullptr ? own : find(list, '@' + address.substr(address.find('@') + 1), now);
}

void Gate::put(Listing listing, Writes& writes) {
    if (listing.until == 0) {
        listings_.erase({listing.list, listing.key});
    } else {
        listings_[{listing.list, listing.key}] = listing;
    }
    writes.emplace_back(std::move(listing));
}

void Gate::use_allow_list(bool uses, Writes& writes) {
    uses_allow_list_ = uses;
    writes.emplace_back(Setting{allow_list_setting, uses ? "on" : "off"});
}

void Gate::replace_main_token(std::string token, Writes& writes) {
    main_token_ = std::move(token);
    writes.emplace_back(Setting{token_setting, main_token_});
}

}  // namespace stanze::server
