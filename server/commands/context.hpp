#pragma once

#include <fmt/core.h>

#include "server/sessions/placement.hpp"
#include "server/state/keywords.hpp"

namespace stanze::server {

// A command throws this to refuse, and must do so before it has changed anything.
struct Denial {
    Message reason;
    const char* cue = "";
};

[[noreturn]] inline void deny(Message reason) {
    throw Denial{std::move(reason)};
}
[[noreturn]] inline void deny(Key reason, Message::Arguments arguments) {
    throw Denial{{reason, std::move(arguments)}};
}

// Denies something that the caller has no right to.
[[noreturn]] inline void forbid(Key reason, Message::Arguments arguments = {}) {
    throw Denial{{reason, std::move(arguments)}, cues::forbidden};
}

// Returns what a game has done for a moderator, or denies with its error, which it has worded.
inline world::Outcome or_deny(Result<world::Outcome> outcome) {
    if (!outcome) {
        deny(Message::verbatim(outcome.error()));
    }
    return std::move(*outcome);
}

// Puts each on an indented line of its own, to follow a heading.
Message lines_or_none(std::vector<Message> lines);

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
        : CommandScope(scope),
          caller(by),
          language(by != nullptr ? state.language_of(by) : in_english),
          typed_in(language),
          is_disk_current_(is_disk_current) {}

    // Puts the answer into the delivery. Returns false if the command has to be run again later.
    bool run(const std::function<void()>& command, Delivery delivery);

    void answer(Telling telling) { answer_.push_back(std::move(telling)); }
    void answer(Message text) { answer(as_notice(std::move(text))); }
    void answer(Key text, Message::Arguments arguments) {
        answer(Message(text, std::move(arguments)));
    }
    void answer(Overview overview) { overview_ = std::move(overview); }

    // These reach those who are connected, each in their language, except any who ignore the
    // speaker.
    void tell(std::span<const AccountId> accounts, const Telling& telling,
              AccountId speaker = nobody);
    void tell(AccountId account, Message text) { tell({&account, 1}, as_notice(std::move(text))); }
    void tell(const Party& party, const Telling& telling, AccountId speaker = nobody);
    void tell_party(const Party& party, Key text, Message::Arguments arguments = {}) {
        tell(party, as_notice({text, std::move(arguments)}));
    }
    // Waits until they have been moved, so that it is the last thing that they read.
    void tell_afterwards(std::vector<AccountId> accounts, Message text);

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
    // Returns a command's word as the caller has to type it, with or without an @.
    std::string typed(std::string_view id) const;
    bool is_keyword(std::string_view word, std::string_view id) const {
        return server::is_keyword(word, id, typed_in);
    }
    // Does the same where a name could stand. A name comes before any word but the English one.
    bool stands_for(std::string_view word, std::string_view id) const;
    // Finds a player by name, or as "me".
    const Member& player_or_self(std::string_view name) const;
    void audit(std::string deed, AccountId subject, std::string details = {});

    bool has_rank(Rank rank) const {
        return caller == nullptr || is_at_least(is_overheard ? Rank::player : caller->rank, rank);
    }
    // These deny a caller who is muted, or whose rank is not above the member's.
    void require_a_voice() const;
    void require_power_over(const Member& member) const;

    const Member* caller;        // It is null for the command line, which may do anything.
    Language language;           // The answer is in it. The command line reads English.
    Language typed_in;           // The command's own words are in it, or in English.
    bool is_overheard = false;   // The caller's rank does not count on this connection.
    std::size_t bytes_read = 0;  // The rate limit charges the caller for these.

private:
    void wait_for_the_disk() const;
    [[noreturn]] static void deny_unreadable(const std::exception& error);

    bool is_disk_current_;
    std::vector<Telling> answer_;
    std::optional<Overview> overview_;
    std::set<AccountId> touched_;
    std::vector<std::function<void()>> afterwards_;
};

}  // namespace stanze::server
