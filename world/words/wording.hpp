#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "world/state/state.hpp"
#include "world/words/stock_deeds.hpp"
#include "world/words/stock_refusals.hpp"
#include "world/words/stock_reports.hpp"
#include "world/words/stock_texts_of_goods.hpp"
#include "world/words/stock_texts_of_rules.hpp"

// Every sentence that a world's game words comes from one table, unless the world has its own.
namespace stanze::world {

inline constexpr auto stock_table = [](const auto&... parts) {
    std::array<StockText, (std::extent_v<std::remove_reference_t<decltype(parts)>> + ...)> all;
    auto next = all.begin();
    ((next = std::copy(std::begin(parts), std::end(parts), next)), ...);
    return all;
}(stock_deeds, stock_refusals, stock_reports, stock_texts_of_rules, stock_texts_of_goods);

// A Stock is the key of a row of the table. The compiler finds the row, or refuses the key.
class Stock {
public:
    consteval Stock(const char* key) {
        const std::string_view wanted = key;
        while (stock_table.at(position_).key != wanted) {
            ++position_;
        }
    }

    const StockText& row() const { return stock_table[position_]; }

private:
    std::size_t position_ = 0;
};

// A sentence names these. Their own wording comes first, in the order thing, target, person and
// actor. Then comes that of the room, and then the world's.
struct About {
    Ref actor = none;
    Ref thing = none;
    Ref target = none;
    Ref person = none;
    Ref room = none;  // None stands for the room that they are in.
    // With these, a counted thing is named as "3 buns". A target of which there are 0 is "nothing".
    std::optional<Value> thing_count;
    std::optional<Value> target_count;
};

struct Blank {
    std::string_view name;
    std::string_view value;  // It is not read for blanks, since it may be what a player typed.
};
using Blanks = std::initializer_list<Blank>;

// Returns the sentence, which is empty if the author wants nothing said.
std::string worded(const State& state, Stock key, const About& about, Blanks blanks = {});

// Fills in a text of the author's in the same way.
std::string worded_as(const State& state, std::string_view text, const About& about,
                      Blanks blanks = {});

// Returns the author's text in place of the stock one, or null.
const std::string* own_wording(const State& state, Stock key, const About& about);

// Each adds to a text after a space or a line break, unless one of the two is empty.
void add_sentence(std::string& text, std::string_view sentence);
void add_line(std::string& text, std::string_view line);

}  // namespace stanze::world
