#include <algorithm>
#include <array>

#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"
#include "server/commands/groups.hpp"
#include "server/state/times.hpp"

namespace stanze::server {
namespace {

// Without this, Excel does not read a file as UTF-8.
constexpr std::string_view utf8_signature = "\xEF\xBB\xBF";

constexpr auto result_headings = std::to_array<std::string_view>(
    {"Group", "Player", "Result", "Goals done", "Goals", "Time played", "Times lost", "Hints",
     "Things and goals given", "Player's goals done", "Player's commands",
     "Player's refused commands", "Player's last room"});

// Folding makes plain signs of the wide ones, which some spreadsheets take for them.
bool starts_a_formula(std::string_view text) {
    const std::string plain = text::folded(text);
    const std::size_t sign = plain.find_first_of("=+-@");
    return sign != std::string::npos && sign == plain.find_first_not_of(" \"");
}

// An apostrophe keeps a spreadsheet from running a text. In some countries a semicolon ends a cell,
// so what follows one counts as a text of its own.
std::string text_cell(std::string_view raw) {
    const std::string line = text::single_line(raw);
    std::string cell = "\"";
    for (std::size_t index = 0; index < line.size(); ++index) {
        if ((index == 0 || line[index - 1] == ';') &&
            starts_a_formula(std::string_view(line).substr(index))) {
            cell += '\'';
        }
        cell.append(line[index] == '"' ? 2 : 1, line[index]);
    }
    return cell + '"';
}

std::string result_rows(const CommandContext& context, const Target& group,
                        const std::vector<AccountId>& accounts) {
    const Tally& tally = context.state.tallies.of(group.game);
    std::string result = ending_names.of(tally.ending);
    if (result.empty()) {
        result = group.party == nullptr || group.party->has_started ? "unfinished" : "not started";
    }
    std::vector<std::pair<std::string, AccountId>> sorted;
    sorted.reserve(accounts.size());
    for (const AccountId account : accounts) {
        sorted.emplace_back(text::folded(context.roster.name_of(account)), account);
    }
    std::ranges::sort(sorted);
    const int goals = context.games.goals_of_the_world();
    std::string rows;
    for (const auto& [key, account] : sorted) {
        const Tally::Player player = value_under(tally.players, account);
        rows += fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{}\r\n",
                            text_cell(group.party != nullptr ? group.name : "(open game)"),
                            text_cell(context.roster.name_of(account)), result, tally.goals_done,
                            goals, clock_text(tally.seconds), tally.losses, tally.hints, tally.aids,
                            player.goals_done, player.commands, player.refusals,
                            text_cell(player.room));
    }
    return rows;
}

}  // namespace

// Moderators have a row only if they have played. A dealt group keeps those who have played in it,
// and the open game has those who have played there and are in no party.
void export_results(CommandContext& context, std::string_view /*arguments*/) {
    const ServerState& state = context.state;
    context.games.take_stock();
    std::string rows;
    const auto add_rows = [&](const Target& group, std::vector<AccountId> accounts) {
        std::erase_if(accounts, [&](AccountId account) {
            return state.roster.find(account)->is_moderator() &&
                   value_under(state.tallies.of(group.game).players, account).commands == 0;
        });
        rows += result_rows(context, group, accounts);
    };
    for (const auto& [game, party] : state.parties.all()) {
        std::vector<AccountId> accounts = players_of(state, party);
        for (const auto& [account, player] : state.tallies.of(game).players) {
            if (party.is_dealt() && player.commands > 0 &&
                std::ranges::count(accounts, account) == 0) {
                accounts.push_back(account);
            }
        }
        add_rows(target_of(&party), std::move(accounts));
    }
    std::vector<AccountId> in_the_open;
    for (const auto& [account, player] : state.tallies.of(open_game).players) {
        if (player.commands > 0 && state.parties.of(account) == nullptr) {
            in_the_open.push_back(account);
        }
    }
    add_rows(target_of(nullptr), std::move(in_the_open));
    context.audit("results", nobody);
    context.answer(Telling{Message::verbatim(fmt::format("{}{}\r\n{}", utf8_signature,
                                                         text::join(result_headings, ","), rows)),
                           {.kind = EventKind::document, .cue = "results.csv"}});
}

}  // namespace stanze::server
