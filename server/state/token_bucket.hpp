#pragma once

#include <algorithm>
#include <cstdint>

#include "schema/limits.hpp"

namespace stanze::server {

// Limits how often something happens. It starts full, and its times are in seconds.
class TokenBucket {
public:
    bool covers(limits::Pace pace, std::int64_t now, std::int64_t count = 1) const {
        return after(pace, now, count) <= now + (std::int64_t{pace.burst} * pace.seconds_each);
    }

    // It may go into debt.
    void spend(limits::Pace pace, std::int64_t now, std::int64_t count = 1) {
        full_at_ = after(pace, now, count);
    }

    // Spends only what it covers.
    bool take(limits::Pace pace, std::int64_t now, std::int64_t count = 1) {
        const bool is_covered = covers(pace, now, count);
        if (is_covered) {
            spend(pace, now, count);
        }
        return is_covered;
    }

    bool is_full(std::int64_t now) const { return full_at_ <= now; }

private:
    std::int64_t after(limits::Pace pace, std::int64_t now, std::int64_t count) const {
        return std::max(full_at_, now) + (count * pace.seconds_each);
    }

    std::int64_t full_at_ = 0;
};

}  // namespace stanze::server
