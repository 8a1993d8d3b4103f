#include "agents/runtime/process.hpp"

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <thread>
#include <tuple>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "agents/runtime/files.hpp"
#include "schema/text/text.hpp"

namespace stanze::agents {
namespace {

using namespace std::chrono_literals;

constexpr int cannot_run = 127;
constexpr int killed_by_signal = 128;

FileDescriptor pipe_holding(std::string_view content) {
    std::array<int, 2> ends{-1, -1};
    const bool is_open = ::pipe2(ends.data(), O_CLOEXEC) == 0;
    FileDescriptor reading(ends[0]);
    const FileDescriptor writing(ends[1]);
    if (!is_open || ::write(writing.get(), content.data(), content.size()) < 0) {
        throw_system_failure("open", "a pipe");
    }
    return reading;
}

// This runs between fork and exec, where only async-signal-safe calls are allowed.
[[noreturn]] void exec_child(char* const* arguments, pid_t parent, Process::Streams streams) {
    // With SIGTERM, the child would hold on to its ports while it shut down.
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    std::ignore = std::signal(SIGPIPE, SIG_DFL);
    ::setsid();  // Ctrl-C must reach the parent alone.
    if (::getppid() == parent && ::dup2(streams.input, STDIN_FILENO) >= 0 &&
        ::dup2(streams.output, STDOUT_FILENO) >= 0 && ::dup2(streams.errors, STDERR_FILENO) >= 0) {
        ::closefrom(STDERR_FILENO + 1);
        ::execv(arguments[0], arguments);
    }
    ::_exit(cannot_run);
}

}  // namespace

Process::Process(const Options& options) {
    const FileDescriptor input = pipe_holding(options.input);
    const FileDescriptor output(::open(
        options.output.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (!output) {
        throw_system_failure("write", options.output);
    }
    start(options.arguments, {input.get(), output.get(), output.get()});
}

void Process::start(std::vector<std::string> arguments, Streams streams) {
    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) {
        pointers.push_back(argument.data());
    }
    pointers.push_back(nullptr);
    const pid_t parent = ::getpid();
    id_ = ::fork();
    if (id_ < 0) {
        throw_system_failure("start", arguments.front());
    }
    if (id_ == 0) {
        exec_child(pointers.data(), parent, streams);
    }
}

Process::~Process() {
    if (is_running()) {
        signal(SIGTERM);
    }
    const auto deadline = std::chrono::steady_clock::now() + 3s;
    while (is_running() && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(2ms);
    }
    kill();
}

// The signal also reaches all that the child has started, once the child has made its group.
void Process::signal(int number) const {
    if (::kill(-id_, number) != 0) {
        ::kill(id_, number);
    }
}

bool Process::is_running() {
    return !reap(WNOHANG);
}

void Process::kill() {
    if (is_running()) {
        signal(SIGKILL);
        wait();
    }
}

int Process::wait() {
    while (!reap(0)) {
    }
    return status_;
}

bool Process::reap(int flags) {
    int status = 0;
    const pid_t ended = status_ < 0 ? ::waitpid(id_, &status, flags) : 0;
    if (ended == id_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : killed_by_signal + WTERMSIG(status);
    } else if (ended < 0 && errno != EINTR) {
        status_ = cannot_run;
    }
    return status_ >= 0;
}

Usage usage_of(pid_t process) {
    const std::string status = read_file("/proc/" + std::to_string(process) + "/status");
    const auto bytes = [&](std::string_view key) {
        const std::size_t place = status.find(key);
        return place == std::string::npos ? 0 : std::stod(status.substr(place + key.size())) * 1024;
    };
    clockid_t clock{};
    timespec spent{};
    if (::clock_getcpuclockid(process, &clock) == 0) {
        ::clock_gettime(clock, &spent);
    }
    return {static_cast<double>(spent.tv_sec) + (static_cast<double>(spent.tv_nsec) / 1e9),
            bytes("VmRSS:"), bytes("VmHWM:")};
}

std::filesystem::path find_program(std::string_view name) {
    const char* folders = std::getenv("PATH");
    for (const auto folder : text::split(folders != nullptr ? folders : "/usr/bin", ':')) {
        const auto program = std::filesystem::path(folder) / name;
        if (::access(program.c_str(), X_OK) == 0 && !std::filesystem::is_directory(program)) {
            return std::filesystem::absolute(program);
        }
    }
    return {};
}

}  // namespace stanze::agents
