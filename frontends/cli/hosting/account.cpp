#include <iostream>

#include <unistd.h>

#include "frontends/cli/inputs.hpp"
#include "server/prosody/accounts.hpp"

namespace stanze::cli {

void add_account(const AccountArguments& arguments) {
    const std::string user = user_for_name(arguments.name);
    const std::string password = read_password("Password for the new account: ");
    if (::isatty(STDIN_FILENO) != 0 && read_password("The same again: ") != password) {
        throw Failure("The two passwords differ, so no account was made.");
    }
    const std::string jid = server::add_account(arguments.data, user, password);
    std::cout << "Made the account " << jid << ".\n";
}

}  // namespace stanze::cli
