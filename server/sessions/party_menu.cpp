#include <algorithm>

#include <fmt/core.h>

#include "server/sessions/party_list.hpp"
#include "server/state/times.hpp"

namespace stanze::server {
namespace {

// Collects the options that one member has in a party.
class PartyMenu {
public:
    PartyMenu(const ServerState& state, const Party& party, AccountId account, Language language)
        : state_(state), party_(party), account_(account), language_(language) {}

    std::vector<Option> options() && {
        const bool is_leader = party_.leader == account_;
        add_if(is_leader && !party_.has_started, "party_menu.start"_msg, "start");
        for (const auto& role :
             party_.has_started ? std::vector<GameInfo::Role>{} : state_.config.game_info.roles) {
            if (party_.membership_of(account_)->role != role.name) {
                options_.push_back(role_option(state_, role.name, language_));
            }
        }
        if (party_.is_dealt() && !state_.roster.find(account_)->is_moderator()) {
            add_if(party_.has_started, "party_menu.transcript"_msg, "transcript html");
            return std::move(options_);
        }
        if (party_.seat_of(account_) != nullptr) {
            add_for_each(party_.mode == Mode::tag ? spectators_ : std::vector<AccountId>{},
                         "party_menu.pass"_msg, "pass");
            add_if(true, "party_menu.stand"_msg, "stand");
        } else {
            add_if(party_.has_free_seat() && (is_leader || party_.mode != Mode::king),
                   "party_menu.sit"_msg, "sit");
            add_for_each(party_.has_started && !has_shared_keyboard() ? party_.actor_accounts()
                                                                      : std::vector<AccountId>{},
                         "party_menu.follow"_msg, "follow");
        }
        add_if(true,
               party_.membership_of(account_)->is_visit() ? "party_menu.end_visit"_msg
                                                          : "party_menu.leave"_msg,
               "leave");
        add_if(party_.has_started, "party_menu.transcript"_msg, "transcript html");
        if (is_leader) {
            add_settings();
            add_powers();
        }
        return std::move(options_);
    }

private:
    static constexpr std::size_t most_of_a_kind = 12;

    bool has_shared_keyboard() const { return state_.config.game_info.has_shared_keyboard; }

    void add_if(bool applies, const Message& text, std::string line) {
        if (applies) {
            options_.push_back(party_option(text, std::move(line), language_));
        }
    }

    void add_for_each(std::vector<AccountId> accounts, Key text, std::string_view word) {
        std::erase(accounts, account_);
        for (const AccountId account :
             std::span(accounts).first(std::min(accounts.size(), most_of_a_kind))) {
            const std::string name = state_.roster.name_of(account);
            add_if(true, {text, {{"name", name}}}, fmt::format("{} {}", word, name));
        }
    }

    void add_settings() {
        using Rule = world::KeyboardPolicy::Rule;
        add_if(party_.mode != Mode::tag, "party_menu.tag"_msg, "mode tag");
        add_if(party_.mode != Mode::king, "party_menu.king"_msg, "mode king");
        add_if(party_.mode != Mode::timed, "party_menu.timed"_msg, "mode timed");
        add_if(has_shared_keyboard() && party_.keyboard != Rule::seat, "party_menu.one_types"_msg,
               "keyboard seat");
        add_if(has_shared_keyboard() && party_.keyboard != Rule::everybody,
               "party_menu.all_type"_msg, "keyboard everybody");
        add_if(has_shared_keyboard() && party_.keyboard != Rule::vote, "party_menu.vote"_msg,
               "keyboard vote");
        add_if(!party_.is_private, "party_menu.private"_msg, "private");
        add_if(party_.is_private, "party_menu.public"_msg, "public");
    }

    void add_powers() {
        add_if(party_.has_started, "party_menu.save"_msg, "save " + time_text(state_.now()));
        for (const Save& save : party_.saves) {
            add_if(true, {"party_menu.load"_msg, {{"name", save.name}}}, "load " + save.name);
        }
        add_for_each(party_.has_free_seat() || party_.seats.size() == 1 ? spectators_
                                                                        : std::vector<AccountId>{},
                     "party_menu.seat"_msg, "seat");
        add_for_each(party_.actor_accounts(), "party_menu.unseat"_msg, "unseat");
        add_for_each(party_.member_accounts(), "party_menu.expel"_msg, "expel");
        std::vector<AccountId> outsiders;
        for (const OnlineUser* user :
             party_.is_private ? state_.presence.players() : std::vector<const OnlineUser*>{}) {
            if (!party_.welcomes(user->member->account)) {
                outsiders.push_back(user->member->account);
            }
        }
        add_for_each(outsiders, "party_menu.invite"_msg, "invite");
        add_for_each(party_.member_accounts(), "party_menu.host"_msg, "host");
        const GameInfo& info = state_.config.game_info;
        add_if(party_.capacity < info.most_seats, "party_menu.add_seat"_msg,
               fmt::format("seats {}", party_.capacity + 1));
        add_if(party_.capacity > std::max(info.least_seats, party_.actors()),
               "party_menu.remove_seat"_msg, fmt::format("seats {}", party_.capacity - 1));
    }

    const ServerState& state_;
    const Party& party_;
    AccountId account_;
    Language language_;
    std::vector<AccountId> spectators_ = party_.spectator_accounts();
    std::vector<Option> options_;
};

}  // namespace

Option party_option(const Message& text, std::string line, Language language) {
    return {text.in(language), {.verb = "@party", .text = std::move(line)}};
}

Option role_option(const ServerState& state, const std::string& role, Language language) {
    return party_option(
        {"party_menu.role"_msg, {{"role", state.config.game_info.translated(role, language)}}},
        "role " + role, language);
}

std::vector<Option> ways_into(const Party& party, bool may_sit, Language language) {
    std::vector<Option> options;
    if (may_sit) {
        options.push_back(party_option({"party_menu.join"_msg, {{"name", party.name}}},
                                       "join " + party.name, language));
    }
    options.push_back(party_option({"party_menu.watch"_msg, {{"name", party.name}}},
                                   "watch " + party.name, language));
    return options;
}

std::vector<Option> menu_of(const ServerState& state, const Party& party, AccountId account,
                            Language language) {
    return PartyMenu(state, party, account, language).options();
}

}  // namespace stanze::server
