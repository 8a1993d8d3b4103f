#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include <tl/expected.hpp>

namespace stanze {

// A function returns this if it is expected to fail, as on bad input. The error is a sentence,
// unless another type is named.
template <class Value, class Error = std::string>
using Result = tl::expected<Value, Error>;

template <class Error>
auto fail(Error&& error) {
    return tl::make_unexpected(std::forward<Error>(error));
}

// This exception ends a command, as a busy port does. The user is shown its text as it stands.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace stanze
