#include "agents/runtime/piped_command.hpp"

#include <array>
#include <csignal>
#include <deque>

#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/write.hpp>
#include <fcntl.h>

#include "agents/runtime/files.hpp"
#include "agents/runtime/line_splitter.hpp"
#include "agents/runtime/process.hpp"
#include "schema/limits.hpp"

namespace stanze::agents {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;
using namespace std::chrono_literals;

constexpr std::size_t most_unread_bytes = 256 * limits::kibibyte;
constexpr auto time_to_end = 3s;

// Returns the child's end.
FileDescriptor open_pipe(asio::posix::stream_descriptor& ours, bool we_read) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw_system_failure("open", "a pipe");
    }
    ours.assign(ends.at(we_read ? 0 : 1));
    return FileDescriptor(ends.at(we_read ? 1 : 0));
}

}  // namespace

// The operations under way keep this alive.
class PipedCommand::Pipes : public std::enable_shared_from_this<Pipes> {
public:
    Pipes(asio::io_context& context, Task task)
        : input(context), output(context), on_change(std::move(task)) {}

    void read() {
        output.async_read_some(
            asio::buffer(incoming_),
            [self = shared_from_this()](const error_code& error, std::size_t size) {
                std::ranges::move(self->splitter_.split({self->incoming_.data(), size}),
                                  std::back_inserter(self->lines));
                self->is_closed = error.failed();
                if (self->lines.empty() && !self->is_closed) {
                    self->read();
                } else {
                    self->notify();
                }
            });
    }

    // If the program has closed its input, the bytes are dropped.
    void write() {
        writing = std::exchange(waiting, {});
        asio::async_write(
            input, asio::buffer(writing),
            [self = shared_from_this()](const error_code& /*error*/, std::size_t /*size*/) {
                self->writing.clear();
                if (!self->waiting.empty()) {
                    self->write();
                }
                self->notify();
            });
    }

    asio::posix::stream_descriptor input;
    asio::posix::stream_descriptor output;
    Task on_change;
    std::optional<Process> process;
    std::deque<std::string> lines;
    std::string writing;
    std::string waiting;
    bool is_closed = false;

private:
    void notify() const {
        if (on_change) {
            on_change();
        }
    }

    std::array<char, 4 * limits::kibibyte> incoming_{};
    LineSplitter splitter_;
};

PipedCommand::PipedCommand(EventLoop& loop, const std::string& command, Task on_change)
    : loop_(loop), pipes_(std::make_shared<Pipes>(loop.context(), std::move(on_change))) {
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    const FileDescriptor input = open_pipe(pipes_->input, /*we_read=*/false);
    const FileDescriptor output = open_pipe(pipes_->output, /*we_read=*/true);
    pipes_->process.emplace(std::vector<std::string>{"/bin/sh", "-c", command},
                            Process::Streams{input.get(), output.get(), STDERR_FILENO});
    pipes_->read();
}

PipedCommand::~PipedCommand() {
    pipes_->on_change = nullptr;
    pipes_->process.reset();
}

bool PipedCommand::has_room() const {
    return pipes_->waiting.size() < most_unread_bytes;
}

void PipedCommand::write_line(const std::string& line) {
    (pipes_->waiting += line) += '\n';
    if (pipes_->writing.empty()) {
        pipes_->write();
    }
}

bool PipedCommand::has_line() const {
    return !pipes_->lines.empty();
}

std::string PipedCommand::take_line() {
    std::string line = std::move(pipes_->lines.front());
    pipes_->lines.pop_front();
    if (pipes_->lines.empty() && !pipes_->is_closed) {
        pipes_->read();
    }
    return line;
}

bool PipedCommand::has_ended() const {
    return pipes_->is_closed && pipes_->lines.empty();
}

std::optional<int> PipedCommand::finish() {
    pipes_->on_change = nullptr;
    auto& process = pipes_->process;
    const auto deadline = loop_.now() + time_to_end;
    loop_.run_until([this] { return pipes_->writing.empty(); }, time_to_end / 3);
    error_code ignored;
    std::ignore = pipes_->input.close(ignored);
    while (process && process->is_running() && loop_.now() < deadline) {
        loop_.run_for(2ms);
    }
    return process && !process->is_running() ? std::optional(process->wait()) : std::nullopt;
}

}  // namespace stanze::agents
