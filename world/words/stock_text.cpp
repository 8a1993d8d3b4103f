#include "world/words/stock_text.hpp"

#include <algorithm>

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"
#include "world/model/blanks.hpp"
#include "world/model/names.hpp"
#include "world/words/naming.hpp"

namespace stanze::world {

// With no values, a pattern gives its most general wording, with the blanks as they are written.
std::span<const StockText> stock_texts() {
    static const auto all = [] {
        const auto no_value = [](const Pattern::Blank&, std::string&) { return false; };
        std::vector<StockText> rows;
        for (const Pack::Entry& entry : in_english.pack().own_messages()) {
            if (entry.file.starts_with("messages/narrator/")) {
                rows.push_back({entry.key});
                entry.pattern.append_to(rows.back().text, no_value);
            }
        }
        return rows;
    }();
    return all;
}

const std::string& key_for_one(std::string_view key) {
    return in_english.pack().table("keys_for_one").first(key);
}

const StockText* find_stock_text(std::string_view key) {
    for (const auto& [general, for_one] : in_english.pack().table("keys_for_one").rows) {
        key = for_one.front() == key ? general : key;
    }
    const auto row = std::ranges::find(stock_texts(), key, &StockText::key);
    return row == stock_texts().end() ? nullptr : &*row;
}

bool may_have_blank(const StockText& row, std::string_view written) {
    const Pattern::Blank blank = Pattern::Blank::read(written);
    if (std::ranges::count(blanks_of(row), blank.name) == 0) {
        return false;
    }
    return blank.form.empty() || !is_among(blank.name, "actor,thing,target,person") ||
           is_form_of_a_name(blank.form);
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
