#include <iostream>
#include <map>

#include "frontends/cli/inputs.hpp"
#include "frontends/terminal/line_reader.hpp"
#include "schema/text/names.hpp"
#include "schema/text/text.hpp"
#include "world/native_game.hpp"

namespace stanze::cli {
namespace {

// The real coordinator with no XMPP and no store. What the first player reads is printed as it is,
// and what any other reads comes after their name in brackets.
class Solo final : private server::Outlet {
public:
    Solo(world::Game& game, std::string name)
        : first_player_(std::move(name)),
          coordinator_(loop_, game, store_, *this, /*commands_per_second=*/0) {
        coordinator_.open(caller_for(first_player_));
    }

    bool has_players() const { return coordinator_.has_screens(); }

    void play(std::string_view line) {
        std::string name = first_player_;
        if (const auto mark = line.find('>');
            mark != std::string_view::npos && mark > 0 && line.find(' ') > mark) {
            name = line.substr(0, mark);
            line = text::trimmed(line.substr(mark + 1));
        }
        if (!names_.contains(text::folded(name))) {
            if (const auto allowed = check_player_name(name); !allowed) {
                std::cout << allowed.error() << '\n';
                return;
            }
        }
        if (line.empty()) {
            coordinator_.open(caller_for(name));
        } else {
            coordinator_.submit(caller_for(name), {++last_order_, Line{std::string(line)}});
        }
    }

private:
    server::Caller caller_for(const std::string& typed) {
        const auto& [key, name] = *names_.try_emplace(text::folded(typed), typed).first;
        return {.screen = {server::Door::direct_chat, name}, .address = key, .name = name};
    }

    void deliver(std::span<const server::Screen> screens, const Update& update) override {
        const std::string text = text_of(update.events);
        if (text.empty()) {
            return;
        }
        for (const server::Screen& screen : screens) {
            const std::string label = screen.jid == first_player_ ? "" : '[' + screen.jid + "] ";
            for (const std::string_view line : text::split(text, '\n')) {
                std::cout << label << line << '\n';
            }
        }
    }

    void closed(const server::Screen& /*screen*/) override {}

    std::string first_player_;
    std::map<std::string, std::string> names_;  // As first typed, by their folded form.
    OrderId last_order_ = 0;
    agents::EventLoop loop_;
    server::NoStore store_;
    server::Coordinator coordinator_;
};

}  // namespace

void play_solo(const PlayArguments& arguments) {
    if (arguments.has_hosting_option || Invitation::resembles(arguments.world_or_invitation)) {
        throw WrongCall("--solo takes a world, and no options for hosting.");
    }
    const std::string name = arguments.name.value_or("player");
    check_name(name);
    const world::World world = read_world(arguments.world_or_invitation);
    world::NativeGame game(world);
    Solo solo(game, name);
    for (terminal::LineReader reader; !reader.is_at_end();) {
        std::cout.flush();
        for (const std::string& line : reader.read()) {
            solo.play(line);
            if (!solo.has_players()) {
                return;
            }
        }
    }
}

}  // namespace stanze::cli
