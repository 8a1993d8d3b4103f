#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

// These turn a trial's samples into the figures that it prints.
namespace stanze::bench {

using Seconds = std::chrono::duration<double>;
using Milliseconds = std::chrono::duration<double, std::milli>;

inline constexpr double megabyte = 1e6;

// Returns 0 if there are no values.
template <class Value>
Value percentile(std::vector<Value> values, double percent) {
    if (values.empty()) {
        return 0;
    }
    const auto rank =
        static_cast<std::ptrdiff_t>(static_cast<double>(values.size() - 1) * percent / 100);
    std::ranges::nth_element(values, values.begin() + rank);
    return *(values.begin() + rank);
}

template <class Value>
Value median(std::vector<Value> values) {
    return percentile(std::move(values), 50);
}

}  // namespace stanze::bench
