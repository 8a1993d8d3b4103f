#pragma once

#include <memory>
#include <utility>

namespace stanze {

// A Boxed is an optional value on the heap, for a large member that is mostly absent. Copies share
// the value, which therefore cannot be changed.
template <class Value>
class Boxed {
public:
    Boxed() = default;
    Boxed(Value value)  // NOLINT(google-explicit-constructor,hicpp-explicit-conversions)
        : value_(std::make_shared<const Value>(std::move(value))) {}

    explicit operator bool() const { return value_ != nullptr; }
    const Value& operator*() const { return *value_; }
    const Value* operator->() const { return value_.get(); }

    bool operator==(const Boxed& other) const {
        return value_ == other.value_ || (value_ && other.value_ && *value_ == *other.value_);
    }

private:
    std::shared_ptr<const Value> value_;
};

}  // namespace stanze
