#include "server/state/name_spotter.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"

namespace stanze::server {
namespace {

constexpr std::size_t shortest_part = 2;
constexpr std::size_t shortest_nickname = 3;
constexpr std::size_t shortest_telling_part = 4;  // Few other words begin with so much of a name.
constexpr std::size_t shortest_to_misspell = 5;

// "MaryJane_92" has the parts "mary", "jane" and "maryjane", and "Bo's" has "bo" and "bos".
std::vector<std::string> parts_of_name(std::string_view name) {
    std::string spaced;
    for (unsigned char before = ' '; const unsigned char byte : name) {
        const bool is_letter = byte >= 0x80 || std::isalpha(byte) != 0;
        if (std::islower(before) != 0 && std::isupper(byte) != 0) {
            spaced += ' ';
        }
        spaced += is_letter ? static_cast<char>(byte) : ' ';
        before = byte;
    }
    std::vector<std::string> parts = text::plain_words(spaced);
    if (parts.size() > 1) {
        parts.push_back(text::join(parts, ""));
    }
    std::erase_if(parts, [](const std::string& part) { return part.size() < shortest_part; });
    if (parts.empty()) {
        parts.push_back(text::folded(name));
    }
    return parts;
}

// A name may be inflected in a language that is not its owner's.
bool is_an_ending_of_names(std::string_view ending) {
    static const auto endings = [] {
        std::set<std::string, std::less<>> all;
        for (const Language language : Language::all()) {
            for (const std::string& one : language.pack().table("privacy")["name_endings"]) {
                all.insert(text::join(text::plain_words(one), ""));
            }
        }
        return all;
    }();
    return endings.contains(ending);
}

}  // namespace

void NameSpotter::insert(std::string_view name) {
    ++insertions_;
    for (std::string& part : parts_of_name(name)) {
        parts_.insert(std::move(part));
    }
}

void NameSpotter::erase(std::string_view name) {
    for (const std::string& part : parts_of_name(name)) {
        parts_.extract(part);
    }
}

bool NameSpotter::is_named_in(std::string_view text) const {
    return std::ranges::any_of(text::plain_words(text),
                               [&](const std::string& word) { return parts_.contains(word); });
}

bool NameSpotter::may_be_meant_in(std::string_view text) const {
    return std::ranges::any_of(parts_of_name(text), [&](const std::string& word) {
        return begins_a_part(word, word.size() >= shortest_nickname ? SIZE_MAX : 0) ||
               is_inflected(word) || is_misspelt(word);
    });
}

bool NameSpotter::begins_a_part(std::string_view start, std::size_t most_further_bytes) const {
    for (auto part = parts_.lower_bound(start); part != parts_.end() && part->starts_with(start);
         part = parts_.upper_bound(*part)) {
        if (part->size() - start.size() <= most_further_bytes) {
            return true;
        }
    }
    return false;
}

// An ending may take the place of a name's last letter, as in "Anita".
bool NameSpotter::is_inflected(std::string_view word) const {
    for (std::size_t size = shortest_part; size < word.size(); ++size) {
        const std::string_view stem = word.substr(0, size);
        if (is_an_ending_of_names(word.substr(size))
                ? begins_a_part(stem, 1)
                : size >= shortest_telling_part && parts_.contains(stem)) {
            return true;
        }
    }
    return false;
}

// This also finds a name whose accented letter is spelt with two.
bool NameSpotter::is_misspelt(const std::string& word) const {
    for (std::size_t at = 0; word.size() >= shortest_to_misspell && at < word.size(); ++at) {
        if (word.size() > shortest_to_misspell && parts_.contains(std::string(word).erase(at, 1))) {
            return true;
        }
        std::string longer = std::string(word).insert(at, 1, 'a');
        for (; longer[at] <= 'z'; ++longer[at]) {
            if (parts_.contains(longer)) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace stanze::server
