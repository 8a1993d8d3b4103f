#pragma once

#include "server/commands/context.hpp"

namespace stanze::server {

// Says who may use a command. The table checks it before the command's function is called.
enum class Access : std::uint8_t {
    anybody,
    in_lobby,   // Elsewhere the word is the game's.
    spectator,  // For anybody else the word is the game's.
    member,     // The caller must be in a party.
    leader,     // A moderator in the party may stand in for its leader, and that is logged.
    moderator,
    owner,
};

// Declares one of the server's own commands. Its help, its check of rank and, for a moderator's,
// its ad-hoc form all come from this row.
struct ServerCommand {
    using Function = void (*)(CommandContext& context, std::string_view arguments);
    // A member's or a leader's command is also given the caller's party.
    using PartyFunction = void (*)(CommandContext& context, const Party& party,
                                   std::string_view arguments);

    // These three are ids, for which the packs have the words.
    std::string_view word;
    std::string_view subword;  // It is empty for the word alone.
    // Those in capitals are typed, those with bars are chosen, and those in brackets are optional.
    std::string_view arguments;
    Key purpose;  // A row without one is in no help and has no form.
    Access access;
    std::variant<Function, PartyFunction> function;

    Rank least_rank() const;
};

// Returns the rows that moderators' help and ad-hoc commands list.
std::vector<const ServerCommand*> moderation_commands();

// Returns the words that are the server's everywhere. No new player can have one as a name.
std::vector<std::string> command_words(Language language);

// Returns the row of this word alone, or null if the word is not the server's where the user is.
const ServerCommand* command_for(std::string_view word, const OnlineUser& user);

// Finds the row for a word of the table and the rest of its line, checks access, and runs it.
void run_command(CommandContext& context, std::string_view word, std::string_view rest);

}  // namespace stanze::server
