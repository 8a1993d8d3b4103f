#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "schema/language/key.hpp"
#include "schema/language/language.hpp"
#include "schema/language/pattern.hpp"

namespace stanze {

// A WordTable holds a pack's words of one sort, such as its verbs. Its rows are in the files'
// order.
struct WordTable {
    struct Row {
        std::string key;
        std::vector<std::string> words;
    };

    // These give nothing for a key that has no row.
    std::span<const std::string> operator[](std::string_view key) const;
    const std::string& first(std::string_view key) const;

    std::vector<Row> rows;
};

enum class Conjunction : std::uint8_t { all, any };

// A Pack is all that Stanze knows of one language. docs/language-packs.md describes its files.
// English stands in for a message or a row of words that it lacks.
class Pack {
public:
    struct Entry {
        std::string key;
        std::string file;  // It is a path such as "messages/parties".
        std::string source;
        Pattern pattern;
    };

    // It throws a Failure if a file is broken.
    explicit Pack(Language language);
    Pack(const Pack&) = delete;
    Pack& operator=(const Pack&) = delete;

    // The first throws if English has no such message either, and the second returns null.
    const Entry& message(Key key) const;
    const Entry* find_message(Key key) const;
    const std::deque<Entry>& own_messages() const { return messages_; }

    // It is empty if the pack has no such table.
    const WordTable& table(std::string_view name) const;

    // Returns "a, b and c" or "a, b or c".
    std::string series(std::span<const std::string> items, Conjunction conjunction) const;

    // Names each message and each row of words that English has to stand in for.
    const std::vector<std::string>& lacks() const { return lacks_; }

private:
    void read_file(std::string_view path, std::string_view content);
    void borrow_from(const Pack& english);

    Pattern::PluralRule plural_rule_;
    std::deque<Entry> messages_;
    boost::unordered_flat_map<std::uint64_t, const Entry*> by_key_;
    std::map<std::string, WordTable, std::less<>> tables_;
    std::vector<std::pair<std::string, std::string>> rows_of_words_;  // Every pack needs these.
    std::vector<std::string> lacks_;
};

}  // namespace stanze
