#pragma once

#include <stdexcept>

namespace stanze::story {

// The story broke a rule of its machine, or went past a limit. The text says what it did, to
// follow the words "The story": "divided by zero".
class Fault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace stanze::story
