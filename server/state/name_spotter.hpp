#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>

namespace stanze::server {

// Says whether words may mean a player. It errs on the side of yes, and does not scan the names.
class NameSpotter {
public:
    void insert(std::string_view name);
    void erase(std::string_view name);  // It undoes one insertion.
    std::uint64_t insertions() const { return insertions_; }

    // The first looks for a name or a part of one, in any case and with any accents. The second
    // also finds one that has an ending of any language, is cut short, or is a letter out.
    bool is_named_in(std::string_view text) const;
    bool may_be_meant_in(std::string_view text) const;

private:
    bool begins_a_part(std::string_view start, std::size_t most_further_bytes) const;
    bool is_inflected(std::string_view word) const;
    bool is_misspelt(const std::string& word) const;

    std::multiset<std::string, std::less<>> parts_;
    std::uint64_t insertions_ = 0;
};

}  // namespace stanze::server
