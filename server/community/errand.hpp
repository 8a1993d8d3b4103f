#pragma once

#include <set>
#include <string_view>

#include <fmt/core.h>

#include "server/coordinator/house.hpp"

namespace stanze::server {

// Ends a command before it has changed anything.
struct Denial {
    std::string reason;
    const char* cue = "";
};

template <class... Details>
[[noreturn]] void deny(fmt::format_string<Details...> reason, Details&&... details) {
    throw Denial{fmt::format(reason, std::forward<Details>(details)...)};
}

// One command to the server itself, as it is being carried out.
class Errand {
public:
    Errand(House& of, Entry& into, Member* by, bool is_disk_current)
        : house(of), entry(into), caller(by), is_disk_current_(is_disk_current) {}

    // The answer goes into this delivery. False if the command has to be run again later.
    bool run(const std::function<void()>& command, Delivery delivery);

    void answer(Event event) { answer_.push_back(std::move(event)); }
    template <class... Details>
    void answer(fmt::format_string<Details...> text, Details&&... details) {
        answer(notice(fmt::format(text, std::forward<Details>(details)...)));
    }

    // To those who are connected, but for any who ignore the speaker.
    void tell(std::span<const AccountId> accounts, const Event& event, AccountId speaker = nobody);
    void tell(AccountId account, std::string text) { tell({&account, 1}, notice(std::move(text))); }
    void tell(const Party& party, const Event& event, AccountId speaker = nobody);

    // Once they have been reseated, so that it is the last thing that they read.
    void tell_afterwards(std::vector<AccountId> accounts, std::string text);

    // They are reseated once the command is done.
    void touch(AccountId account) { touched_.insert(account); }
    void touch(const Party& party);

    // For what can be done only after that.
    void afterwards(std::function<void()> task) { afterwards_.push_back(std::move(task)); }

    // Calls one of the tables' readers, once earlier commands are on disk. The command may be run
    // again for that, and is denied if the reading fails, so this comes before any change.
    template <class Answer, class... Parameters>
    Answer read(Answer (Tables::*reader)(Parameters...),
                std::type_identity_t<Parameters>... arguments) {
        wait_for_the_disk();
        try {
            return house.store.read(reader, arguments...);
        } catch (const std::runtime_error& error) {
            deny_unreadable(error);
        }
    }

    // By name or address. Anybody else is a denial.
    Member& player_called(std::string_view name);

    // How the caller has to type one of our commands.
    std::string typed(std::string_view line) const;
    void audit(std::string deed, AccountId subject, std::string details = {});

    bool is_at_least(Rank rank) const { return caller == nullptr || caller->rank >= rank; }
    void require_a_voice() const;
    Writes& writes() { return entry.writes; }

    House& house;
    Entry& entry;
    Member* caller;  // Null for the command line, which may do anything.

private:
    void wait_for_the_disk() const;
    [[noreturn]] static void deny_unreadable(const std::exception& error);

    bool is_disk_current_;
    std::vector<Event> answer_;
    std::set<AccountId> touched_;
    std::vector<std::function<void()>> afterwards_;
};

}  // namespace stanze::server
