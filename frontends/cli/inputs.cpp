#include "frontends/cli/inputs.hpp"

#include <algorithm>
#include <cctype>
#include <iostream>

#include <fmt/format.h>
#include <termios.h>
#include <unistd.h>

#include "agents/client/ticket.hpp"
#include "agents/runtime/files.hpp"
#include "agents/xmpp/jid.hpp"
#include "schema/text/names.hpp"
#include "schema/text/text.hpp"
#include "server/archives/archive.hpp"
#include "world/story/story.hpp"

namespace stanze::cli {

std::filesystem::path folder_of_program() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::string folder_of_demo() {
    for (const char* examples : {"../share/stanze/examples", "../../examples"}) {
        const auto demo = (folder_of_program() / examples / "late-moon").lexically_normal();
        if (std::filesystem::exists(demo)) {
            return demo;
        }
    }
    return "";
}

std::filesystem::path world_file(const std::string& path) {
    const std::filesystem::path given = path;
    std::error_code unreadable;
    return std::filesystem::is_directory(given, unreadable) ? given / server::world_file_name
                                                            : given;
}

std::filesystem::path folder_of_world(const std::string& path) {
    return std::filesystem::absolute(world_file(path)).parent_path();
}

std::string read_world_bytes(const std::string& path) {
    std::string bytes = agents::read_file(world_file(path), limits::world_file_bytes + 1);
    if (bytes.size() > limits::world_file_bytes && story::is_story(bytes)) {
        bytes = agents::read_file(world_file(path), limits::story_file_bytes + 1);
    }
    return bytes;
}

// A byte at a time, since the lines that follow are somebody else's to read.
std::string read_line() {
    std::string line;
    for (char byte = 0; line.size() <= limits::line_characters &&
                        ::read(STDIN_FILENO, &byte, 1) == 1 && byte != '\n';) {
        line += byte;
    }
    if (line.ends_with('\r')) {
        line.pop_back();
    }
    return line;
}

std::string read_password(const std::string& prompt) {
    termios usual{};
    const bool is_terminal = ::tcgetattr(STDIN_FILENO, &usual) == 0;
    if (is_terminal) {
        termios silent = usual;
        silent.c_lflag = (usual.c_lflag & ~static_cast<tcflag_t>(ECHO)) | ECHONL;
        ::tcsetattr(STDIN_FILENO, TCSANOW, &silent);
        std::cerr << prompt << std::flush;
    }
    std::string password = read_line();
    if (is_terminal) {
        ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    }
    if (password.empty()) {
        throw Failure("No password was given.");
    }
    return password;
}

std::string checked_domain(const std::string& domain) {
    constexpr std::size_t longest_domain_bytes = 64;  // What a certificate's name can hold.
    const auto is_label = [](std::string_view label) {
        return !label.empty() && std::ranges::all_of(label, [](unsigned char c) {
            return c >= 0x80 || std::isalnum(c) != 0 || c == '-' || c == '_';
        });
    };
    const std::string prepared = xmpp::prepared_domain(domain).value_or("");
    if (prepared.size() > longest_domain_bytes ||
        !std::ranges::all_of(text::split(prepared, '.'), is_label)) {
        throw WrongCall(fmt::format("\"{}\" is not a domain name of at most {} bytes.",
                                    text::single_line(domain), longest_domain_bytes));
    }
    return prepared;
}

std::vector<Endpoint> checked_endpoints(const std::vector<std::string>& hosts_and_ports) {
    std::vector<Endpoint> endpoints;
    for (const std::string& given : hosts_and_ports) {
        const auto endpoint = Endpoint::parse(text::trimmed(given));
        if (!endpoint) {
            throw WrongCall(endpoint.error());
        }
        endpoints.push_back(*endpoint);
    }
    return endpoints;
}

Invitation checked_invitation(const std::string& word) {
    const auto invitation = Invitation::parse(word);
    if (!invitation) {
        throw WrongCall(invitation.error());
    }
    return *invitation;
}

void check_name(const std::string& name) {
    if (const auto allowed = check_player_name(name); !allowed) {
        throw WrongCall(allowed.error());
    }
}

std::string user_for_name(const std::string& name) {
    const auto user = agents::user_for_name(name);
    if (!user) {
        throw WrongCall(user.error());
    }
    return *user;
}

server::Host::Options host_options(const HostingArguments& arguments) {
    server::PrivateProsody::Options prosody{.port = arguments.port,
                                            .commands_per_second = arguments.max_rate};
    if (arguments.domain) {
        prosody.domain = checked_domain(*arguments.domain);
    }
    if (arguments.listen) {
        prosody.listen_address =
            arguments.listen->empty() ? server::every_address : *arguments.listen;
    }
    if (!arguments.address.empty()) {
        const bool is_ipv6 = std::ranges::count(arguments.address, ':') > 1;
        prosody.public_hostname = is_ipv6
                                      ? checked_endpoints({arguments.address + ":1"}).front().host
                                      : checked_domain(arguments.address);
    }
    return {arguments.data,
            prosody,
            {.commands_per_second = arguments.max_rate,
             .has_lobby = arguments.lobby,
             .most_spectators = arguments.max_spectators,
             .most_signups = arguments.max_rate == 0 ? 0 : arguments.max_signups}};
}

}  // namespace stanze::cli
