#pragma once

#include <string>

#include "frontends/cli/input/arguments.hpp"

// These ask a running server through its control socket, and throw a Failure if there is none.
// They block until it answers, so they are not for the thread that runs that server.
namespace stanze::cli {

inline constexpr const char* no_answer =
    "The server did not answer. It may be of an older version.";

struct ServerReport {
    bool is_success = false;
    std::string text;
};

std::string ask_server(const ServerArguments& server, const std::string& request);
ServerReport ask_for_report(const ServerArguments& server, const std::string& request);

// Has the server read its world again, and returns its report. A Failure says why it has not.
std::string ask_for_reload(const ServerArguments& server);

}  // namespace stanze::cli
