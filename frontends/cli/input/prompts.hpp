#pragma once

#include <string>

// These ask the user for what must not, or cannot, be on the command line.
namespace stanze::cli {

// Reads one line of standard input, without its ending, and leaves all that follows it unread.
std::string read_line();

// Asks at a prompt that does not echo or, with no terminal, reads a line of standard input.
std::string read_password(const std::string& prompt);

}  // namespace stanze::cli
