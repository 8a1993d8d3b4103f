#include "server/state/party.hpp"

#include "schema/text/text.hpp"

namespace stanze::server {

const Save* Party::save_called(std::string_view wish) const {
    return find_by(saves, text::folded(wish),
                   [](const Save& save) { return text::folded(save.name); });
}

int Party::actors() const {
    return static_cast<int>(std::ssize(seats) - std::ranges::count(seats, nobody, &Seat::account));
}

bool Party::welcomes(AccountId account) const {
    const auto pass = passes.find(account);
    return (account == leader && !is_dealt()) ||
           (pass == passes.end() ? !is_private : pass->second);
}

std::vector<AccountId> Party::member_accounts() const {
    std::vector<AccountId> accounts;
    std::ranges::transform(members, std::back_inserter(accounts), &Membership::account);
    return accounts;
}

std::vector<AccountId> Party::actor_accounts() const {
    std::vector<AccountId> accounts;
    std::ranges::transform(seats, std::back_inserter(accounts), &Seat::account);
    std::erase(accounts, nobody);
    return accounts;
}

std::vector<AccountId> Party::spectator_accounts() const {
    std::vector<AccountId> accounts = member_accounts();
    std::erase_if(accounts, [this](AccountId account) { return seat_of(account) != nullptr; });
    return accounts;
}

}  // namespace stanze::server
