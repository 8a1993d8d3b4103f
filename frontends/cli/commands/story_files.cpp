#include <deque>
#include <iostream>

#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "frontends/cli/commands/commands.hpp"
#include "frontends/cli/hosting/joining.hpp"
#include "frontends/cli/input/paths.hpp"
#include "schema/text/base64.hpp"
#include "schema/text/text.hpp"

// A player's files go in and out of a game by the lines that they could type themselves.
namespace stanze::cli {
namespace {

using Status = agents::Session::Status;

constexpr const char* answer_lost = "The server's answer was lost. Try again.";

// Sends each line when the one before it has been answered.
class LineSender final : public agents::Session::Observer {
public:
    LineSender(agents::EventLoop& loop, agents::Session& session, std::deque<std::string> lines)
        : loop_(loop), session_(session), lines_(std::move(lines)) {}

    void on_update(const Update& update) override {
        if (update.welcome && awaited_ == 0) {
            if (!session_.view().story && !lines_.front().starts_with("@party")) {
                throw Failure("You are in no Inform story there, so you have no files.");
            }
            send_next();
        } else if (awaited_ != 0 && update.done == awaited_) {
            answer = update.events.empty() ? Event{} : update.events.back();
            if (answer.kind == EventKind::refusal) {
                throw Failure(answer.text);
            }
            send_next();
        }
    }

    void on_status(Status status) override {
        if (status == Status::left || status == Status::failed) {
            throw Failure(status == Status::left ? "The server said goodbye." : session_.trouble());
        }
    }

    Event answer;  // It is the answer to the last line.

private:
    void send_next() {
        if (lines_.empty()) {
            loop_.stop();
            return;
        }
        awaited_ = session_.send(Line{std::move(lines_.front())});
        lines_.pop_front();
        if (awaited_ == 0) {
            throw WrongCall("That name is too long.");
        }
    }

    agents::EventLoop& loop_;
    agents::Session& session_;
    std::deque<std::string> lines_;
    OrderId awaited_ = 0;
};

Event answer_to(const PlayArguments& arguments, const std::deque<std::string>& lines) {
    agents::EventLoop loop;
    Event answer;
    with_session(loop, arguments, [&](agents::Session& session, const std::string& /*banner*/) {
        LineSender sender(loop, session, lines);
        session.start(sender);
        loop.run();
        answer = std::move(sender.answer);
    });
    return answer;
}

}  // namespace

void export_file(const FileArguments& arguments) {
    check_is_new(arguments.file);
    const Event answer = answer_to(arguments.player, {"@export " + arguments.name});
    std::string base64 = answer.text.substr(std::min(answer.text.find('\n'), answer.text.size()));
    std::erase(base64, '\n');
    const auto bytes = text::from_base64(base64);
    if (answer.cue.empty() || !bytes) {
        throw Failure(answer_lost);
    }
    agents::create_file_if_missing(std::filesystem::absolute(arguments.file), *bytes);
    std::cout << text::printable(fmt::format("Wrote {} to {}.\n", answer.cue, arguments.file));
}

void export_transcript(const FileArguments& arguments) {
    check_is_new(arguments.file);
    const bool is_html = text::folded(std::filesystem::path(arguments.file).extension().string())
                             .starts_with(".htm");
    const Event answer =
        answer_to(arguments.player, {is_html ? "@party transcript html" : "@party transcript"});
    if (answer.kind != EventKind::document) {
        throw Failure(answer_lost);
    }
    agents::create_file_if_missing(std::filesystem::absolute(arguments.file), answer.text + '\n');
    std::cout << text::printable(fmt::format("Wrote {}.\n", arguments.file));
}

void import_file(const FileArguments& arguments) {
    constexpr std::size_t piece_bytes = limits::line_characters - 100;
    const std::string bytes =
        agents::read_file(arguments.file, limits::story_file_bytes_per_player + 1);
    if (bytes.size() > limits::story_file_bytes_per_player) {
        throw Failure(fmt::format("{} is too large: the limit is {} MiB.", arguments.file,
                                  limits::story_file_bytes_per_player / limits::mebibyte));
    }
    const std::string own_name = std::filesystem::path(arguments.file).filename();
    std::deque lines{"@import " + (arguments.name.empty() ? own_name : arguments.name)};
    const std::string base64 = text::to_base64(bytes);
    for (const std::string_view piece : text::pieces(base64, piece_bytes)) {
        lines.push_back(fmt::format("@data {}", piece));
    }
    lines.emplace_back("@data");
    const Event answer = answer_to(arguments.player, lines);
    if (answer.text.empty()) {
        throw Failure(answer_lost);
    }
    std::cout << text::printable(answer.text) << '\n';
}

}  // namespace stanze::cli
