// Damages stories and their saves, and plays them. Each must be refused or played: nothing may
// crash, hang or throw. It finds most under the sanitizers.
// Usage: story_fuzzer SEED ROUNDS STORY...
#include <array>
#include <iostream>
#include <random>
#include <span>

#include <fmt/core.h>

#include "schema/text/base64.hpp"
#include "tests/story/blorb.hpp"
#include "tests/story/reader.hpp"
#include "world/story/games/story_game.hpp"

namespace stanze::tests {
namespace {

constexpr int most_slices = 10;

constexpr auto lines = std::to_array<std::string_view>(
    {"",        "n",       "s",        "look",       "undo",    "save",        "restore", "a",
     "script",  "restart", "menu",     "q",          "y",       "note",        "paint",   "hum",
     "whirr",   "link",    "@link 7",  "@click 1 1", "@cancel", "integers",    "floats",  "calls",
     "written", "filter",  "searches", "heap",       "protect", "accelerated", "unicode", "files",
     "windows", "dates",   "take all", "@new game",  "form",    "grid form",   "suggest", "await"});

struct Tally {
    int refused = 0;
    int turns = 0;
    int taken_back = 0;
    int saves_taken = 0;
};

class Fuzzer {
public:
    Fuzzer(unsigned seed, Tally& tally) : chance_(seed), tally_(tally) {}

    void run(const std::string& original) {
        const bool damages_the_save = below(4) == 0;
        std::string bytes = damages_the_save ? original : with_checksum(damaged(original));
        if (below(4) == 0 && !story::is_blorb(bytes)) {
            bytes = below(2) == 0 ? illustrated(bytes) : damaged(illustrated(bytes));
        }
        const auto story = story::load_story(std::move(bytes));
        if (!story) {
            ++tally_.refused;
            return;
        }
        story::StoryGame game(*story, {});
        game.enter(player_, "ada");
        if (play(game, "") && damages_the_save) {
            restore_a_damaged_save(game);
        }
        for (int turn = 0; turn < 12 && play(game, std::string(lines.at(below(lines.size()))));
             ++turn) {
            game.private_view(player_, in_english);
        }
    }

private:
    std::size_t below(std::size_t end) { return chance_() % end; }

    // Most of all near the start, where the headers are.
    std::string damaged(std::string bytes) {
        for (std::size_t count = 1 + below(1U << below(7)); count > 0; --count) {
            const std::size_t at =
                below(below(8) == 0 ? std::min<std::size_t>(bytes.size(), 100) : bytes.size());
            constexpr std::array edges{'\0', '\x01', '\x7F', '\x80', '\xFF'};
            bytes[at] =
                below(2) == 0 ? edges.at(below(edges.size())) : static_cast<char>(chance_());
        }
        return below(30) == 0 ? bytes.substr(0, 1 + below(bytes.size())) : bytes;
    }

    // A Z-code story may go without one.
    static std::string with_checksum(std::string bytes) {
        const bool is_glulx = bytes.starts_with("Glul");
        if (bytes.size() < 64 || story::is_blorb(bytes)) {
            return bytes;
        }
        bytes.replace(is_glulx ? 32 : 28, is_glulx ? 4 : 2, is_glulx ? 4 : 2, '\0');
        story::Word sum = 0;
        for (std::size_t at = 0; is_glulx && at + 4 <= bytes.size(); at += 4) {
            sum += story::load_number<4>(&bytes[at]);
        }
        if (is_glulx) {
            story::store_number<4>(&bytes[32], sum);
        }
        return bytes;
    }

    // Returns whether the turn came to an end. An endless one is left to other tests.
    bool play(story::StoryGame& game, const std::string& line) {
        for (int slice = 0; slice < most_slices; ++slice) {
            if (const auto outcome = game.play(player_, Line{line})) {
                answer_.clear();
                for (const world::Notification& notification : outcome->notifications) {
                    answer_ += notification.personal.front().text;
                }
                if (answer_ != text::printable(answer_)) {
                    throw Failure("An answer is not printable.");
                }
                ++tally_.turns;
                tally_.taken_back += answer_.ends_with("taken back.") ? 1 : 0;
                return true;
            }
        }
        return false;
    }

    void restore_a_damaged_save(story::StoryGame& game) {
        if (!play(game, "save") || !play(game, "a") || !play(game, "@export a")) {
            return;
        }
        std::string base64 = answer_.substr(answer_.find('\n') + 1);
        std::erase(base64, '\n');
        if (const auto save = text::from_base64(base64); save && !save->empty()) {
            play(game, "@import a");
            play(game, "@data " + text::to_base64(damaged(*save)));
            play(game, "@data");
            tally_.saves_taken += answer_.starts_with("Imported") ? 1 : 0;
            play(game, "restore");
            play(game, "a");
        }
    }

    std::mt19937 chance_;
    Tally& tally_;
    EntityId player_{"@1"};
    std::string answer_;
};

}  // namespace
}  // namespace stanze::tests

int main(int count, char** arguments) {
    using namespace stanze::tests;
    if (count < 4) {
        std::cerr << "Usage: story_fuzzer SEED ROUNDS STORY...\n";
        return 2;
    }
    unsigned long seed = 0;
    try {
        Tally tally;
        for (const char* file : std::span(arguments + 3, arguments + count)) {
            const std::string bytes = file_bytes(file);
            const unsigned long first = std::stoul(arguments[1]);
            for (seed = first; seed < first + std::stoul(arguments[2]); ++seed) {
                Fuzzer(static_cast<unsigned>(seed), tally).run(bytes);
            }
        }
        fmt::print(
            "{} stories refused, {} turns, {} of them taken back, {} damaged saves imported\n",
            tally.refused, tally.turns, tally.taken_back, tally.saves_taken);
        return tally.turns > 0 ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << "With seed " << seed << ": " << error.what() << '\n';
        return 1;
    }
}
