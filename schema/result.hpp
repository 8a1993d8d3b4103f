#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include <tl/expected.hpp>

namespace stanze {

// For what is expected to go wrong, such as bad input. The error is a sentence by default.
template <class Value, class Error = std::string>
using Result = tl::expected<Value, Error>;

template <class Error>
auto fail(Error&& error) {
    return tl::make_unexpected(std::forward<Error>(error));
}

// For what ends a command, such as a busy port. Its text is shown to the user as it stands.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace stanze
