#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace stanze::agents {

// Holds the line that a player is typing and the earlier ones, for any front-end.
class LineEditor {
public:
    enum class Edit : std::uint8_t {
        left,
        right,
        home,
        end,
        erase_before,
        erase_after,
        erase_word,
        erase_to_start,
        erase_to_end,
        older,
        newer,
    };

    // A completer returns the texts that the text before the cursor could become.
    using Completer = std::function<std::vector<std::string>(const std::string& typed)>;

    void insert(std::string_view typed);
    void apply(Edit edit);

    // Each call in a row gives the next completion.
    void complete(const Completer& completer);

    // Empties the line, and puts it in the history.
    std::string take();

    bool is_empty() const { return text_.empty(); }
    std::string before_cursor() const;
    std::string after_cursor() const;

private:
    std::size_t previous() const;
    std::size_t next() const;
    std::size_t word_start() const;
    void erase(std::size_t from, std::size_t to);
    void recall(std::size_t entry);

    std::u32string text_;
    std::size_t cursor_ = 0;
    std::vector<std::u32string> history_;
    std::size_t recalled_ = 0;  // The draft comes after the end of the history.
    std::u32string draft_;
    std::vector<std::string> completions_;
};

}  // namespace stanze::agents
