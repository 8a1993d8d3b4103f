#include "frontends/cli/input/prompts.hpp"

#include <iostream>

#include <termios.h>
#include <unistd.h>

#include "schema/limits.hpp"
#include "schema/result.hpp"

namespace stanze::cli {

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

}  // namespace stanze::cli
