#pragma once

#include <fmt/core.h>

#include "server/sessions/placement.hpp"

namespace stanze::server {

// A command throws this to refuse, and must do so before it has changed anything.
struct Denial {
    std::string reason;
    const char* cue = "";
};

template <class... Details>
[[noreturn]] void deny(fmt::format_string<Details...> reason, Details&&... details) {
    throw Denial{fmt::format(reason, std::forward<Details>(details)...)};
}

// Denies something that the caller has no right to.
template <class... Details>
[[noreturn]] void forbid(fmt::format_string<Details...> reason, Details&&... details) {
    throw Denial{fmt::format(reason, std::forward<Details>(details)...), cues::forbidden};
}

// The server's commands read all of the state, and change only the parts that are listed here.
struct CommandScope {
    const ServerState& state;
    Roster& roster;
    Parties& parties;
    AccessControl& access;
    AuditLog& audit_log;
    Games& games;
    Greeter& greeter;
    Placement& placement;
    Outbox& outbox;
    Store& store;
};

// Accompanies one of the server's own commands while it runs. It collects the answer, and
// afterwards has Placement move the players whom the command has touched.
class CommandContext : public CommandScope {
public:
    CommandContext(const CommandScope& scope, const Member* by, bool is_disk_current)
        : CommandScope(scope), caller(by), is_disk_current_(is_disk_current) {}

    // Puts the answer into the delivery. Returns false if the command has to be run again later.
    bool run(const std::function<void()>& command, Delivery delivery);

    void answer(Event event) { answer_.push_back(std::move(event)); }
    void answer(Overview overview) { overview_ = std::move(overview); }
    template <class... Details>
    void answer(fmt::format_string<Details...> text, Details&&... details) {
        answer(notice(fmt::format(text, std::forward<Details>(details)...)));
    }

    // These reach those who are connected, except any who ignore the speaker.
    void tell(std::span<const AccountId> accounts, const Event& event, AccountId speaker = nobody);
    void tell(AccountId account, std::string text) { tell({&account, 1}, notice(std::move(text))); }
    void tell(const Party& party, const Event& event, AccountId speaker = nobody);
    template <class... Details>
    void tell_party(const Party& party, fmt::format_string<Details...> text, Details&&... details) {
        tell(party, notice(fmt::format(text, std::forward<Details>(details)...)));
    }
    // Waits until they have been moved, so that it is the last thing that they read.
    void tell_afterwards(std::vector<AccountId> accounts, std::string text);

    // These mark players whose place or standing may have changed.
    void touch(AccountId account) { touched_.insert(account); }
    void touch(const Party& party);
    // Runs the task once the touched players have been moved.
    void afterwards(std::function<void()> task) { afterwards_.push_back(std::move(task)); }

    // Calls one of the tables' readers, once earlier commands are on disk. The command may be run
    // again for that, and is denied if the reading fails, so this comes before any change.
    template <class Answer, class... Parameters>
    Answer read(Answer (Tables::*reader)(Parameters...),
                std::type_identity_t<Parameters>... arguments) {
        wait_for_the_disk();
        try {
            return store.read(reader, arguments...);
        } catch (const std::runtime_error& error) {
            deny_unreadable(error);
        }
    }

    // Finds a player by name or, for a moderator, by address. It denies if there is none.
    const Member& player_called(std::string_view name) const;
    AccountId account() const { return caller != nullptr ? caller->account : nobody; }
    // Returns null for the command line, and for a caller who is not connected.
    const OnlineUser* user() const { return state.user_of(account()); }
    const GameInfo& game_info() const { return state.config.game_info; }
    // Returns one of the server's commands as the caller has to type it, with or without an @.
    std::string typed(std::string_view line) const;
    void audit(std::string deed, AccountId subject, std::string details = {});

    bool has_rank(Rank rank) const {
        return caller == nullptr || is_at_least(is_overheard ? Rank::player : caller->rank, rank);
    }
    // These deny a caller who is muted, or whose rank is not above the member's.
    void require_a_voice() const;
    void require_power_over(const Member& member) const;

    const Member* caller;        // It is null for the command line, which may do anything.
    bool is_overheard = false;   // The caller's rank does not count on this connection.
    std::size_t bytes_read = 0;  // The rate limit charges the caller for these.

private:
    void wait_for_the_disk() const;
    [[noreturn]] static void deny_unreadable(const std::exception& error);

    bool is_disk_current_;
    std::vector<Event> answer_;
    std::optional<Overview> overview_;
    std::set<AccountId> touched_;
    std::vector<std::function<void()>> afterwards_;
};

}  // namespace stanze::server
