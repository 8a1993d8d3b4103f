#include "server/host/reloader.hpp"

#include <utility>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "server/log/log.hpp"

namespace stanze::server {
namespace {

constexpr auto time_between_looks = std::chrono::milliseconds(300);

std::string worded(const HostedWorld& hosted_world, const Reload::Report& report) {
    constexpr std::size_t most_lines = 200;
    std::string text = fmt::format("Reloaded {}.", hosted_world.name);
    for (std::size_t line = 0; line < std::min(report.size(), most_lines); ++line) {
        text += "\n  " + text::single_line(report[line]);
    }
    if (report.size() > most_lines) {
        text += fmt::format("\n  And {} more.", report.size() - most_lines);
    }
    for (const std::string& warning : hosted_world.warnings) {
        text += '\n' + warning;
    }
    return text;
}

}  // namespace

Reloader::Reloader(agents::Scheduler& scheduler, Coordinator& coordinator,
                   HostedWorld& hosted_world, Reader read, agents::Task on_change)
    : scheduler_(scheduler),
      coordinator_(coordinator),
      hosted_world_(hosted_world),
      read_(std::move(read)),
      on_change_(std::move(on_change)),
      last_read_(hosted_world.stamps),
      worker_(scheduler) {}

void Reloader::reload(Answer answer) {
    if (hosted_world_.open_game->offers().editing == nullptr) {
        answer(fail(refusal_of_a_story));
        return;
    }
    waiting_.push_back(std::move(answer));
    if (under_way_.empty()) {
        begin();
    }
}

void Reloader::begin() {
    under_way_ = std::exchange(waiting_, {});
    worker_.run([this, stamps = last_read_]() -> agents::Task {
        const Stamps before = renewed(stamps);
        const auto read = std::make_shared<Result<HostedWorld>>();
        try {
            *read = read_();
        } catch (const std::exception& error) {
            *read = fail(std::string(error.what()));
        }
        return [this, before, read] {
            last_read_ = *read ? (*read)->stamps : before;
            take_up(std::move(*read));
        };
    });
}

void Reloader::take_up(Result<HostedWorld> read) {
    const Result<void> fits = read ? check_identity(*read) : fail(read.error());
    if (!fits) {
        finish(fail(fits.error() + "\nNothing was changed."));
        return;
    }
    other_ = std::make_shared<HostedWorld>(std::move(*read));
    coordinator_.reload({.open_game = other_->open_game.get(),
                         .game_info = other_->game_info,
                         .on_stored =
                             [this] {
                                 std::swap(hosted_world_, *other_);
                                 on_change_();
                             },
                         .on_done =
                             [this](const Result<Reload::Report>& report) {
                                 finish(report.map([this](const auto& lines) {
                                     return worded(hosted_world_, lines);
                                 }));
                             }});
}

Result<void> Reloader::check_identity(const HostedWorld& next) const {
    const std::string own = hosted_world_.open_game->identity();
    if (next.open_game->offers().editing == nullptr) {
        return fail(fmt::format("{} is an Inform story now, which cannot take a world's place.",
                                next.name));
    }
    if (next.open_game->identity() != own) {
        return fail(fmt::format(
            R"({0} is now the world "{1}", but the game that is running is of "{2}". If this is )"
            R"(that world renamed, give it "id": "{2}".)",
            next.name, text::single_line(next.open_game->identity()), text::single_line(own)));
    }
    return {};
}

void Reloader::finish(const Result<std::string>& report) {
    if (report) {
        log_info(text::printable(*report));
    } else {
        log_warning(fmt::format("Not reloaded:\n{}", text::printable(report.error())));
    }
    // A large world takes a while to free, too.
    worker_.run([spent = std::exchange(other_, nullptr)] { return agents::Task{}; });
    for (const Answer& answer : std::exchange(under_way_, {})) {
        answer(report);
    }
    if (under_way_.empty() && !waiting_.empty()) {
        begin();
    }
}

void Reloader::watch() {
    next_look_ = scheduler_.after(time_between_looks, [this] {
        worker_.run([this, stamps = last_read_]() -> agents::Task {
            return [this, now = renewed(stamps)] { consider(now); };
        });
    });
}

// A file that is still being written differs from one look to the next. If its writer pauses for
// longer, it is found faulty, and read again when the rest has come.
void Reloader::consider(const Stamps& stamps) {
    const bool is_at_rest = std::exchange(last_seen_, stamps) == stamps;
    if (is_at_rest && stamps != last_read_ && under_way_.empty()) {
        reload([](const Result<std::string>& /*is_logged*/) {});
    }
    watch();
}

}  // namespace stanze::server
