#include "world/words/stock_text.hpp"

#include <algorithm>

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"
#include "world/model/blanks.hpp"
#include "world/model/names.hpp"

namespace stanze::world {

std::span<const StockText> stock_texts() {
    static const auto all = [] {
        std::vector<StockText> rows;
        for (const Pack::Entry& entry : in_english.pack().own_messages()) {
            if (entry.file.starts_with("messages/narrator/")) {
                rows.push_back({entry.key, entry.source});
            }
        }
        return rows;
    }();
    return all;
}

const StockText* find_stock_text(std::string_view key) {
    const auto row = std::ranges::find(stock_texts(), key, &StockText::key);
    return row == stock_texts().end() ? nullptr : &*row;
}

std::vector<std::string> blanks_of(const StockText& row) {
    const Pack& pack = in_english.pack();
    std::vector<std::string> written = pack.message(Key(row.key)).pattern.blanks();
    std::ranges::copy(pack.table("more_blanks")[row.key], std::back_inserter(written));
    written.emplace_back("actor");
    std::vector<std::string> blanks;
    for (const std::string& blank : written) {
        const std::string name = Pattern::Blank::read(blank).name;
        if (std::ranges::count(blanks, name) == 0 && !read_placeholder(name)) {
            blanks.push_back(name);
            if (is_among(name, "actor,thing,target,person")) {
                blanks.push_back(text::capitalised(name));
            }
        }
    }
    return blanks;
}

bool is_about_a_thing(const StockText& row) {
    return std::ranges::any_of(blanks_of(row), [](const std::string& blank) {
        return blank == "thing" || blank == "target";
    });
}

}  // namespace stanze::world
