#include <algorithm>
#include <bit>
#include <chrono>

#include "world/story/glulx/glk/table.hpp"

// Players may be anywhere, so local time is UTC too.
namespace stanze::story::glulx {
namespace {

namespace chrono = std::chrono;

using Time = chrono::sys_time<chrono::microseconds>;

// This is about 10,000 years, which keeps every sum below within range.
constexpr std::int64_t most_seconds = 315'000'000'000;
constexpr int most_years = 10'000;

Time time_of(std::int64_t seconds, std::int32_t microseconds = 0) {
    return Time(chrono::seconds(std::clamp(seconds, -most_seconds, most_seconds)) +
                chrono::microseconds(microseconds));
}

template <std::size_t Count>
std::array<std::int32_t, Count> take_numbers(const Call& call, Word reference) {
    std::array<Word, Count> words{};
    call.take(reference, words);
    return std::bit_cast<std::array<std::int32_t, Count>>(words);
}

Time take_time(const Call& call, Word reference) {
    const auto [high, low, microseconds] = take_numbers<3>(call, reference);
    return time_of((std::int64_t{high} << 32U) | static_cast<Word>(low), microseconds);
}

// Any part may lie outside its usual range.
Time take_date(const Call& call, Word reference) {
    const auto [year, month, day, weekday, hour, minute, second, microseconds] =
        take_numbers<8>(call, reference);
    const auto first_of_month =
        (chrono::year(std::clamp(year, -most_years, most_years)) / chrono::January / 1) +
        chrono::months(std::clamp(month, -most_years, most_years) - 1);
    const auto time = chrono::sys_days(first_of_month) + chrono::days(std::int64_t{day} - 1) +
                      chrono::hours(hour) + chrono::minutes(minute) + chrono::seconds(second);
    return time_of(time.time_since_epoch().count(), microseconds);
}

void give_time(const Call& call, Word reference, Time time) {
    const auto seconds = chrono::floor<chrono::seconds>(time);
    const std::int64_t count = seconds.time_since_epoch().count();
    call.give(reference, {static_cast<Word>(count >> 32U), static_cast<Word>(count),
                          static_cast<Word>((time - seconds).count())});
}

void give_date(const Call& call, Word reference, Time time) {
    const auto day = chrono::floor<chrono::days>(time);
    const chrono::year_month_day date(day);
    const chrono::hh_mm_ss clock(time - day);
    const auto word = [](auto duration) { return static_cast<Word>(duration.count()); };
    call.give(reference, {static_cast<Word>(static_cast<int>(date.year())),
                          static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                          chrono::weekday(day).c_encoding(), word(clock.hours()),
                          word(clock.minutes()), word(clock.seconds()), word(clock.subseconds())});
}

// It rounds down, also before 1970.
std::int64_t simple_time(Time time, Word factor) {
    const std::int64_t seconds = chrono::floor<chrono::seconds>(time).time_since_epoch().count();
    return factor == 0 ? 0 : (seconds / factor) - (seconds % factor < 0 ? 1 : 0);
}

}  // namespace

void add_clock_calls(CallTable& table) {
    table.add(0x160, [](const Call& call, Word time) { give_time(call, time, call.glk.now); });
    table.add(0x161,
              [](const Call& call, Word factor) { return simple_time(call.glk.now, factor); });
    for (const Word local : {0U, 1U}) {
        table.add(0x168 + local, [](const Call& call, Word time, Word date) {
            give_date(call, date, take_time(call, time));
        });
        table.add(0x16A + local, [](const Call& call, std::int32_t time, Word factor, Word date) {
            give_date(call, date, time_of(std::int64_t{time} * factor));
        });
        table.add(0x16C + local, [](const Call& call, Word date, Word time) {
            give_time(call, time, take_date(call, date));
        });
        table.add(0x16E + local, [](const Call& call, Word date, Word factor) {
            return simple_time(take_date(call, date), factor);
        });
    }
}

}  // namespace stanze::story::glulx
