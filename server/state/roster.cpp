#include "server/state/roster.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "schema/protocol/player_name.hpp"
#include "schema/text/text.hpp"

namespace stanze::server {
namespace {

template <class Id>
Id advance(Id& last) {
    return last = Id{static_cast<std::int64_t>(last) + 1};
}

}  // namespace

Roster::Roster(Journal& journal, const Saved& saved) : journal_(&journal) {
    for (const Account& account : saved.accounts) {
        members_[account.id].address = account.address;
        by_address_[account.address] = account.id;
    }
    for (const Profile& profile : saved.profiles) {
        last_account_ = std::max(last_account_, profile.account);
        if (Member* member = find_under(members_, profile.account)) {
            static_cast<Profile&>(*member) = profile;
            claim_names(*member);
        }
    }
    for (const Seat& seat : saved.seats) {
        last_seat_ = std::max(last_seat_, seat.id);
        last_character_ = std::max(last_character_, seat.character);
        if (seat.game == open_game && members_.contains(seat.account)) {
            members_.at(seat.account).character = seat.body;
        }
    }
    for (const Ignoring& ignoring : saved.ignorings) {
        members_.at(ignoring.account).ignored.insert(ignoring.other);
        ++members_.at(ignoring.other).ignored_by;
    }
}

void Roster::reserve(std::vector<std::string> names) {
    for (const std::string& name : std::exchange(reserved_names_, std::move(names))) {
        names_.erase(name);
    }
    for (const std::string& name : reserved_names_) {
        names_.insert(name);
    }
}

const Member* Roster::named(std::string_view name) const {
    return find(value_under(by_name_, text::folded(name)));
}

std::string Roster::name_of(AccountId account) const {
    const auto found = members_.find(account);
    return found == members_.end() ? "(deleted)" : found->second.name;
}

Message Roster::label_of(AccountId account) const {
    return members_.contains(account) ? Message::verbatim(name_of(account))
                                      : "player_name.erased"_msg;
}

const Member& Roster::admit(const std::string& address,
                            const std::optional<std::string>& wished_name) {
    const AccountId account = advance(last_account_);
    Member& member = members_[account];
    member.account = account;
    member.name = wished_name ? free_name_near(*wished_name, account) : "";
    member.address = address;
    by_address_[address] = account;
    claim_names(member);
    journal_->add(Account{account, address, member.name});
    return member;
}

Result<void, Message> Roster::rename(const Member& member, const std::string& name) {
    if (auto objection = objection_to_name(name)) {
        return fail(std::move(*objection));
    }
    if (name == member.name) {
        return {};
    }
    release_names(member);
    const bool is_taken = names_.contains(name);
    if (!is_taken) {
        Member& own = members_.at(member.account);
        own.former_name = std::exchange(own.name, name);
        store(own);
    }
    claim_names(member);
    return is_taken ? fail(Message("player_name.taken"_msg, {{"name", name}}))
                    : Result<void, Message>{};
}

void Roster::set_ignoring(const Member& member, const Member& other, bool ignores) {
    std::set<AccountId>& ignored = members_.at(member.account).ignored;
    if (ignores) {
        members_.at(other.account).ignored_by += ignored.insert(other.account).second ? 1 : 0;
    } else {
        members_.at(other.account).ignored_by -= ignored.erase(other.account);
    }
    journal_->add(Ignoring{member.account, other.account, ignores});
}

void Roster::erase(AccountId account) {
    const Member& member = members_.at(account);
    for (const AccountId other : member.ignored) {
        --members_.at(other).ignored_by;
    }
    journal_->add(ErasedAccount{account, member.character});
    release_names(member);
    by_address_.erase(member.address);
    members_.erase(account);
    for (auto& [id, other] : members_) {
        other.ignored.erase(account);
    }
}

Seat Roster::new_seat(GameId game, const EntityId& body) {
    const CharacterId character = advance(last_character_);
    return {advance(last_seat_), game, character,
            body.empty() ? EntityId::of_player(character) : body};
}

void Roster::give_character(const Member& member, const EntityId& body) {
    Seat seat = new_seat(open_game, body);
    seat.account = member.account;
    members_.at(member.account).character = seat.body;
    journal_->add(std::move(seat));
}

void Roster::claim_names(const Member& member) {
    for (const std::string& name : {member.former_name, member.name}) {
        if (!name.empty()) {
            names_.insert(name);
            name_spotter_.insert(name);
            by_name_[text::folded(name)] = member.account;
        }
    }
}

void Roster::release_names(const Member& member) {
    for (const std::string& name : {member.former_name, member.name}) {
        if (!name.empty()) {
            names_.erase(name);
            name_spotter_.erase(name);
            by_name_.erase(text::folded(name));
        }
    }
}

std::string Roster::free_name_near(const std::string& wish, AccountId account) const {
    const auto is_free = [this](const std::string& name) {
        return !objection_to_name(name) && !names_.contains(name);
    };
    if (is_free(wish)) {
        return wish;
    }
    constexpr int most_namesakes = 9;
    for (int number = 2; number <= most_namesakes && !objection_to_name(wish); ++number) {
        if (std::string name = fmt::format("{}{}", wish, number); is_free(name)) {
            return name;
        }
    }
    for (auto number = static_cast<std::int64_t>(account);; ++number) {
        if (std::string name = fmt::format("guest{}", number); is_free(name)) {
            return name;
        }
    }
}

}  // namespace stanze::server
