#include <algorithm>

#include <fmt/core.h>

#include "server/sessions/party_list.hpp"
#include "server/state/times.hpp"

namespace stanze::server {
namespace {

// Collects the options that one member has in a party.
class PartyMenu {
public:
    PartyMenu(const ServerState& state, const Party& party, AccountId account)
        : state_(state), party_(party), account_(account) {}

    std::vector<Option> options() && {
        const bool is_leader = party_.leader == account_;
        add_if(is_leader && !party_.has_started, "Start the game", "start");
        for (const auto& role :
             party_.has_started ? std::vector<GameInfo::Role>{} : state_.config.game_info.roles) {
            add_if(party_.membership_of(account_)->role != role.name, "Be the " + role.name,
                   "role " + role.name);
        }
        if (party_.is_dealt() && !state_.roster.find(account_)->is_moderator()) {
            add_if(party_.has_started, "Export the transcript", "transcript html");
            return std::move(options_);
        }
        if (party_.seat_of(account_) != nullptr) {
            add_for_each(party_.mode == Mode::tag ? spectators_ : std::vector<AccountId>{},
                         "Hand your seat to", "pass");
            add_if(true, "Give up your seat", "stand");
        } else {
            add_if(party_.has_free_seat() && (is_leader || party_.mode != Mode::king),
                   "Take a seat", "sit");
            add_for_each(party_.has_started && !has_shared_keyboard() ? party_.actor_accounts()
                                                                      : std::vector<AccountId>{},
                         "Follow", "follow");
        }
        add_if(true,
               party_.membership_of(account_)->is_visit() ? "Stop looking in" : "Leave the party",
               "leave");
        add_if(party_.has_started, "Export the transcript", "transcript html");
        if (is_leader) {
            add_settings();
            add_powers();
        }
        return std::move(options_);
    }

private:
    static constexpr std::size_t most_of_a_kind = 12;

    bool has_shared_keyboard() const { return state_.config.game_info.has_shared_keyboard; }

    void add_if(bool applies, std::string text, std::string line) {
        if (applies) {
            options_.push_back(party_option(std::move(text), std::move(line)));
        }
    }

    void add_for_each(std::vector<AccountId> accounts, std::string_view text,
                      std::string_view word) {
        std::erase(accounts, account_);
        for (const AccountId account :
             std::span(accounts).first(std::min(accounts.size(), most_of_a_kind))) {
            const std::string name = state_.roster.name_of(account);
            add_if(true, fmt::format("{} {}", text, name), fmt::format("{} {}", word, name));
        }
    }

    void add_settings() {
        using Rule = world::KeyboardPolicy::Rule;
        add_if(party_.mode != Mode::tag, "Tag mode: actors hand seats on", "mode tag");
        add_if(party_.mode != Mode::king, "King mode: only you give seats", "mode king");
        add_if(party_.mode != Mode::timed, "Timed mode: seats rotate", "mode timed");
        add_if(has_shared_keyboard() && party_.keyboard != Rule::seat, "Let one at a time type",
               "keyboard seat");
        add_if(has_shared_keyboard() && party_.keyboard != Rule::everybody, "Let everybody type",
               "keyboard everybody");
        add_if(has_shared_keyboard() && party_.keyboard != Rule::vote, "Vote on each command",
               "keyboard vote");
        add_if(!party_.is_private, "Make the party private", "private");
        add_if(party_.is_private, "Make the party public", "public");
    }

    void add_powers() {
        add_if(party_.has_started, "Save the game", "save " + time_text(state_.now()));
        for (const Save& save : party_.saves) {
            add_if(true, "Go back to " + save.name, "load " + save.name);
        }
        add_for_each(party_.has_free_seat() || party_.seats.size() == 1 ? spectators_
                                                                        : std::vector<AccountId>{},
                     "Give a seat to", "seat");
        add_for_each(party_.actor_accounts(), "Take the seat from", "unseat");
        add_for_each(party_.member_accounts(), "Expel", "expel");
        std::vector<AccountId> outsiders;
        for (const OnlineUser* user :
             party_.is_private ? state_.presence.players() : std::vector<const OnlineUser*>{}) {
            if (!party_.welcomes(user->member->account)) {
                outsiders.push_back(user->member->account);
            }
        }
        add_for_each(outsiders, "Invite", "invite");
        add_for_each(party_.member_accounts(), "Hand the party to", "host");
        const GameInfo& info = state_.config.game_info;
        add_if(party_.capacity < info.most_seats, "Add a seat",
               fmt::format("seats {}", party_.capacity + 1));
        add_if(party_.capacity > std::max(info.least_seats, party_.actors()), "Remove a seat",
               fmt::format("seats {}", party_.capacity - 1));
    }

    const ServerState& state_;
    const Party& party_;
    AccountId account_;
    std::vector<AccountId> spectators_ = party_.spectator_accounts();
    std::vector<Option> options_;
};

}  // namespace

Option party_option(std::string text, std::string line) {
    return {std::move(text), {.verb = "@party", .text = std::move(line)}};
}

std::vector<Option> menu_of(const ServerState& state, const Party& party, AccountId account) {
    return PartyMenu(state, party, account).options();
}

}  // namespace stanze::server
