#include "frontends/cli/hosting/browser_handover.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <vector>

#include <arpa/inet.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "agents/runtime/secrets.hpp"
#include "schema/text/text.hpp"
#include "server/prosody/ports.hpp"

namespace stanze::cli {
namespace {

constexpr std::size_t ticket_characters = 22;

// The kernel lists the sockets with their owners. Root's may be a relay, as under WSL.
bool is_of_another_user(std::uint16_t peer_port, std::uint16_t own_port) {
    constexpr std::size_t owner_column = 7;
    const std::string peer_end = fmt::format(":{:04X}", peer_port);
    const std::string own_end = fmt::format("{:08X}:{:04X}", htonl(INADDR_LOOPBACK), own_port);
    for (const char* table : {"/proc/net/tcp", "/proc/net/tcp6"}) {
        std::ifstream rows(table);
        for (std::string row; std::getline(rows, row);) {
            std::istringstream words(row);
            const std::vector<std::string> cells{std::istream_iterator<std::string>(words), {}};
            if (cells.size() > owner_column && cells[1].ends_with(peer_end) &&
                cells[2].ends_with(own_end) && cells[owner_column] != "0" &&
                cells[owner_column] != std::to_string(::geteuid())) {
                return true;
            }
        }
    }
    return false;
}

// $BROWSER lists commands with colons between, and in each, %s stands for the address. No
// character of ours means anything to the shell.
std::string opening_script(const std::string& url) {
    const char* listed = std::getenv("BROWSER");
    std::vector<std::string> attempts;
    for (const std::string_view entry : text::split(listed != nullptr ? listed : "", ':')) {
        std::string command(text::trimmed(entry));
        if (std::error_code unreadable; std::filesystem::is_regular_file(command, unreadable)) {
            command = '\'' + text::filled(command, "'", R"('\'')") + '\'';
        }
        if (!command.empty()) {
            attempts.push_back(command.find("%s") == std::string::npos
                                   ? fmt::format("{} {}", command, url)
                                   : text::filled(command, "%s", url));
        }
    }
    return attempts.empty() ? "xdg-open " + url : text::join(attempts, " || ");
}

// In a session of its own and with none of our files, it is untouched by Ctrl-C. Returns 0 if it
// could not be started.
pid_t run_apart(std::string script) {
    posix_spawn_file_actions_t files{};
    ::posix_spawn_file_actions_init(&files);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        ::posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
    }
    ::posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    posix_spawnattr_t attributes{};
    ::posix_spawnattr_init(&attributes);
    sigset_t every_signal{};
    ::sigfillset(&every_signal);
    ::posix_spawnattr_setsigdefault(&attributes, &every_signal);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    std::string shell = "/bin/sh";
    std::string option = "-c";
    const std::array<char*, 4> words{shell.data(), option.data(), script.data(), nullptr};
    pid_t child = 0;
    const int error =
        ::posix_spawn(&child, shell.c_str(), &files, &attributes, words.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&files);
    return error == 0 ? child : 0;
}

}  // namespace

BrowserHandover::BrowserHandover(agents::EventLoop& loop, std::string secret_link)
    : secret_link_(std::move(secret_link)),
      http_(loop, 0, [this](const auto& request) { return answer(request); }) {}

std::string BrowserHandover::one_time_url() {
    const std::string& target =
        *targets_.insert('/' + agents::random_word(ticket_characters)).first;
    return fmt::format("http://{}:{}{}", server::loopback, http_.port(), target);
}

void BrowserHandover::open_browser() {
    opener_ = run_apart(opening_script(one_time_url()));
    has_failed_ = opener_ == 0;
}

bool BrowserHandover::has_browser_failed() {
    if (int status = 0; opener_ != 0 && ::waitpid(opener_, &status, WNOHANG) == opener_) {
        opener_ = 0;
        has_failed_ = status != 0;
    }
    return has_failed_;
}

server::LoopbackHttp::Answer BrowserHandover::answer(const server::LoopbackHttp::Request& request) {
    if (is_of_another_user(request.peer_port, http_.port()) ||
        targets_.erase(request.target) == 0) {
        return {.text =
                    "This address works once, and only for the user who hosts the game. Run "
                    "\"stanze web\" again for a new one.\n"};
    }
    is_done_ = true;
    return {.is_found = true, .location = secret_link_};
}

}  // namespace stanze::cli
