// CPU time for a story's turn, beside that of other interpreters, and memory for 1,000 players.
// Usage: story_benchmark STORY COMMANDS [PEER...]
// COMMANDS is a file of lines that can be played round and round. Each PEER is the command of an
// interpreter that reads lines from standard input, such as "glulxe -q"; STORY is added to it.
#include <algorithm>
#include <iostream>

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "agents/runtime/files.hpp"
#include "schema/text/text.hpp"
#include "world/story/games/story_game.hpp"

namespace stanze::tests {
namespace {

constexpr std::size_t least_turns = 500;
constexpr int rounds = 5;
constexpr int timed_players = 2;
constexpr int crowd = 1000;
constexpr std::size_t turns_in_a_crowd = 20;

using Lines = std::vector<std::string>;

double seconds_in(const rusage& usage) {
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_usec) / 1e6);
    };
    return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

rusage own_usage() {
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    return usage;
}

EntityId player(int number) {
    return EntityId::of_player(CharacterId{number});
}

std::size_t spaces_in(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count(text, ' '));
}

struct Cost {
    double seconds_a_turn;
    double stored_bytes_a_turn;
    double words_a_turn;
};

// All that the game does for a turn counts: loading the copy, running it, and the facts to store.
Cost play(const story::Story& story, int players, std::span<const std::string> lines) {
    story::StoryGame game(story, {});
    for (int number = 0; number < players; ++number) {
        game.enter(player(number), fmt::format("player{}", number));
        game.greet(player(number));
    }
    while (game.has_work()) {
        game.work();
    }
    std::size_t stored = 0;
    std::size_t words = 0;
    const double start = seconds_in(own_usage());
    for (const std::string& line : lines) {
        for (int number = 0; number < players; ++number) {
            std::optional<world::Outcome> outcome;
            while (!(outcome = game.play(player(number), Line{line}))) {
            }
            if (outcome->facts.empty()) {
                throw Failure(fmt::format("\"{}\" was no turn.", line));
            }
            for (const world::Notification& notification : outcome->notifications) {
                words += notification.event.kind == EventKind::narration
                             ? spaces_in(notification.personal.front().text)
                             : 0;
            }
            for (const Fact& fact : outcome->facts) {
                stored += fact.value ? fact.value->size() : 0;
            }
        }
    }
    const auto turns = static_cast<double>(lines.size()) * players;
    return {(seconds_in(own_usage()) - start) / turns, static_cast<double>(stored) / turns,
            static_cast<double>(words) / turns};
}

struct PeerRun {
    double seconds = 1e9;
    double words = 0;

    auto operator<=>(const PeerRun&) const = default;
};

PeerRun run_peer(const std::string& command, const std::string& story, const Lines& lines) {
    const agents::TemporaryFolder folder;
    const std::string input = folder / "input";
    const std::string output = folder / "output";
    std::string typed;
    for (const std::string& line : lines) {
        typed += line + '\n';
    }
    agents::replace_file(input, typed);
    const auto given = text::split(command, ' ');
    Lines words(given.begin(), given.end());
    words.push_back(story);
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t files{};
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
    ::posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT,
                                       S_IRUSR | S_IWUSR);
    pid_t child = 0;
    const int error =
        ::posix_spawnp(&child, arguments[0], &files, nullptr, arguments.data(), environ);
    ::posix_spawn_file_actions_destroy(&files);
    rusage usage{};
    if (error != 0 || ::wait4(child, nullptr, 0, &usage) != child) {
        throw Failure(fmt::format("{} cannot be run.", words[0]));
    }
    return {seconds_in(usage), static_cast<double>(spaces_in(agents::read_file(output)))};
}

void measure(const std::string& file, const std::string& commands, const Lines& peers) {
    const auto story = story::load_story(agents::read_file(file));
    const std::string source = agents::read_file(commands);
    if (!story || text::trimmed(source).empty()) {
        throw Failure(story ? "There are no commands."
                            : fmt::format("{} {}.", file, story.error()));
    }
    Lines lines;
    while (lines.size() < least_turns) {
        for (const std::string_view line : text::split(text::trimmed(source), '\n')) {
            lines.emplace_back(line);
        }
    }

    // The best of some rounds, taken in turn. A peer's start is measured apart and left out.
    Cost own{1e9};
    std::vector<PeerRun> whole(peers.size());
    std::vector<PeerRun> start(peers.size());
    for (int round = 0; round < rounds; ++round) {
        own = std::ranges::min(own, play(*story, timed_players, lines), {}, &Cost::seconds_a_turn);
        for (std::size_t peer = 0; peer < peers.size(); ++peer) {
            whole[peer] = std::min(whole[peer], run_peer(peers[peer], file, lines));
            start[peer] = std::min(start[peer], run_peer(peers[peer], file, {}));
        }
    }
    // The words show whether a peer has played the same game. One with no status window may not.
    fmt::print("Stanze: {:.3f} ms and {:.0f} words a turn\n", own.seconds_a_turn * 1e3,
               own.words_a_turn);
    const auto turns = static_cast<double>(lines.size());
    for (std::size_t peer = 0; peer < peers.size(); ++peer) {
        const double theirs = (whole[peer].seconds - start[peer].seconds) / turns;
        fmt::print("{}: {:.3f} ms and {:.0f} words a turn; Stanze is {:.2f} times as fast\n",
                   peers[peer], theirs * 1e3, (whole[peer].words - start[peer].words) / turns,
                   theirs / own.seconds_a_turn);
    }
    const Cost cost = play(*story, crowd, std::span(lines).first(turns_in_a_crowd));
    fmt::print("{} players, {} turns each: {} MB at the peak, {:.0f} bytes stored a turn\n", crowd,
               turns_in_a_crowd, own_usage().ru_maxrss * 1024 / 1'000'000,
               cost.stored_bytes_a_turn);
}

}  // namespace
}  // namespace stanze::tests

int main(int count, char** arguments) {
    if (count < 3) {
        std::cerr << "Usage: story_benchmark STORY COMMANDS [PEER...]\n";
        return 2;
    }
    try {
        stanze::tests::measure(arguments[1], arguments[2], {arguments + 3, arguments + count});
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
