#include "world/model/amount_words.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"

namespace stanze::world {
namespace {

using Inflection = std::pair<std::string_view, std::string_view>;

// clang-format off
constexpr auto irregular_words = std::to_array<Inflection>({
    {"ox", "oxen"}, {"die", "dice"}, {"foot", "feet"}, {"louse", "lice"}, {"person", "people"},
    {"cactus", "cacti"}, {"fungus", "fungi"}, {"larva", "larvae"}, {"quiz", "quizzes"},
    {"elf", "elves"}, {"life", "lives"}, {"human", "humans"}, {"talisman", "talismans"},
    {"shaman", "shamans"}, {"stomach", "stomachs"}, {"mongoose", "mongooses"}});

// These hold for compounds too, such as "penknife" and "dormouse".
constexpr auto irregular_endings = std::to_array<Inflection>({
    {"man", "men"}, {"child", "children"}, {"tooth", "teeth"}, {"goose", "geese"},
    {"mouse", "mice"}, {"knife", "knives"}, {"wife", "wives"}, {"leaf", "leaves"},
    {"loaf", "loaves"}, {"sheaf", "sheaves"}, {"alf", "alves"}, {"shelf", "shelves"},
    {"wolf", "wolves"}, {"thief", "thieves"}, {"scarf", "scarves"}, {"dwarf", "dwarves"},
    {"hoof", "hooves"}, {"potato", "potatoes"}, {"tomato", "tomatoes"}, {"hero", "heroes"},
    {"echo", "echoes"}, {"domino", "dominoes"}, {"mango", "mangoes"}, {"torpedo", "torpedoes"},
    {"mosquito", "mosquitoes"}, {"fish", "fish"}, {"sheep", "sheep"}, {"deer", "deer"},
    {"craft", "craft"}});

constexpr auto small_numbers = std::to_array<std::string_view>({
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"});
constexpr auto tens = std::to_array<std::string_view>({
    "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"});
// clang-format on

constexpr std::string_view mass_nouns = "money,cash,change,gold,silver,treasure,food,ammo";
constexpr std::string_view unchanging_nouns = "salmon,trout,cod,moose,bison,yen,series,species";

bool is_vowel(char letter) {
    return std::string_view("aeiou").find(letter) != std::string_view::npos;
}

std::string in_small_letters(std::string_view word) {
    std::string small(word);
    for (char& letter : small) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return small;
}

std::string_view without_leading_article(std::string_view name) {
    const std::size_t gap = name.find(' ');
    const bool has_one = gap != std::string_view::npos &&
                         is_among(in_small_letters(name.substr(0, gap)), "a,an,the");
    return has_one ? name.substr(gap + 1) : name;
}

std::string plural_of_word(std::string_view word) {
    const std::string small = in_small_letters(word);
    // The first letter of an ending stays as it is, since it may be a capital.
    const auto inflected = [&](const Inflection& form) {
        return std::string(word.substr(0, word.size() - form.first.size() + 1))
            .append(form.second.substr(1));
    };
    if (const auto* form = std::ranges::find(irregular_words, small, &Inflection::first);
        form != irregular_words.end()) {
        return inflected(*form);
    }
    for (const Inflection& form : irregular_endings) {
        if (small.ends_with(form.first)) {
            return inflected(form);
        }
    }
    if (is_among(small, unchanging_nouns) || is_among(small, mass_nouns)) {
        return std::string(word);
    }
    if (small.size() > 1 && small.back() == 'y' && !is_vowel(small[small.size() - 2])) {
        return std::string(word.substr(0, word.size() - 1)) + "ies";
    }
    const auto ends_in = [&](auto... endings) { return (small.ends_with(endings) || ...); };
    return std::string(word) + (ends_in("s", "x", "z", "ch", "sh") ? "es" : "s");
}

// It goes by the sound, as in "an hourglass" and "a unicorn".
bool takes_an(std::string_view name) {
    const std::string small = in_small_letters(name);
    const auto starts_with = [&](auto... starts) { return (small.starts_with(starts) || ...); };
    if (starts_with("hour", "heir", "honest", "honor", "honour", "x-", "unin", "unid", "unim")) {
        return true;
    }
    return !small.empty() && is_vowel(small.front()) &&
           !starts_with("uni", "use", "usu", "ute", "uti", "ura", "uku", "eu", "ewe", "one-",
                        "one ");
}

std::optional<Value> value_of_digits(std::string word) {
    std::erase(word, ',');
    if (word.empty() || word.find_first_not_of("0123456789") != std::string::npos) {
        return std::nullopt;
    }
    Value number = limits::count_of_a_thing + 1;
    std::from_chars(word.data(), word.data() + word.size(), number);
    return std::min(number, limits::count_of_a_thing + 1);
}

std::optional<Value> value_of_word(std::string_view word) {
    constexpr Value ten = 10;
    if (const auto* small = std::ranges::find(small_numbers, word); small != small_numbers.end()) {
        return small - small_numbers.begin();
    }
    const std::size_t hyphen = word.find('-');
    const auto* round = std::ranges::find(tens, word.substr(0, hyphen));
    const auto units = hyphen == std::string_view::npos || round == tens.end()
                           ? std::optional<Value>(0)
                           : value_of_word(word.substr(hyphen + 1));
    if (round == tens.end() || !units) {
        return std::nullopt;
    }
    return ((round - tens.begin() + 2) * ten) + *units;
}

Value factor_of(std::string_view word) {
    constexpr auto factors = std::to_array<std::pair<std::string_view, Value>>(
        {{"couple", 2}, {"dozen", 12}, {"hundred", 100}, {"thousand", 1000}});
    for (const auto& [name, factor] : factors) {
        if (name == word) {
            return factor;
        }
    }
    return 0;
}

std::optional<LeadingAmount> leading_number(WordSpan words) {
    constexpr Value ten = 10;
    if (is_word_for_all(words[0])) {
        return LeadingAmount{every_one, words.subspan(1)};
    }
    if (const auto digits = value_of_digits(words[0])) {
        return LeadingAmount{*digits, words.subspan(1)};
    }
    const auto first = is_among(words[0], "a,an,another") ? 1 : value_of_word(words[0]);
    if (!first) {
        return std::nullopt;
    }
    LeadingAmount amount{*first, words.subspan(1)};
    for (; !amount.rest.empty(); amount.rest = amount.rest.subspan(1)) {
        const Value factor = factor_of(amount.rest[0]);
        const Value more = value_of_word(amount.rest[0]).value_or(0);
        if (factor == 0 && (more == 0 || amount.count % ten != 0)) {
            break;
        }
        amount.count = std::min(factor > 0 ? amount.count * factor : amount.count + more,
                                limits::count_of_a_thing + 1);
    }
    return amount;
}

}  // namespace

std::string plural_of(std::string_view name) {
    name = without_leading_article(name);
    std::size_t end = name.size();
    for (const std::string_view link :
         {" of ", " with ", " for ", " from ", " in ", " on ", " to ", " (", ", "}) {
        end = std::min(end, name.find(link));
    }
    const std::size_t gap = name.substr(0, end).find_last_of(" -");
    const std::size_t start = gap == std::string_view::npos ? 0 : gap + 1;
    return std::string(name.substr(0, start))
        .append(plural_of_word(name.substr(start, end - start)))
        .append(name.substr(end));
}

std::string amount_name(const Entity& thing, Value count) {
    if (count == 1) {
        const std::string_view name = without_leading_article(thing.name);
        const char* article = takes_an(name) ? "an " : "a ";
        return std::string(is_among(name, mass_nouns) ? "1 " : article).append(name);
    }
    if (count == several) {
        return thing.counted->plural;
    }
    const std::string number = count == every_one ? "some" : std::to_string(count);
    return (count == 0 ? "no" : number) + ' ' + thing.counted->plural;
}

std::optional<LeadingAmount> leading_amount(WordSpan words) {
    auto amount = words.empty() ? std::nullopt : leading_number(words);
    for (const std::string_view filler : {"more", "of"}) {
        if (amount && amount->rest.size() > 1 && amount->rest[0] == filler) {
            amount->rest = amount->rest.subspan(1);
        }
    }
    return amount;
}

bool speaks_of_several(const Entity& thing, WordSpan typed) {
    const auto& plurals = thing.counted->plural_phrases;
    const auto is_only_plural = [&](const std::string& word) {
        const auto has_it = [&](const Words& phrase) {
            return std::ranges::count(phrase, word) > 0;
        };
        return std::ranges::any_of(plurals, has_it) &&
               std::ranges::count_if(thing.phrases, has_it) ==
                   std::ranges::count_if(plurals, has_it);
    };
    return std::ranges::any_of(typed, is_only_plural) ||
           (typed.size() == 1 && (typed[0] == "them" || is_among(typed[0], mass_nouns)));
}

}  // namespace stanze::world
