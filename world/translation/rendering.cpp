#include "world/translation/rendering.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "schema/language/pattern.hpp"
#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/file/reader.hpp"
#include "world/model/blanks.hpp"
#include "world/model/inflection.hpp"
#include "world/model/names.hpp"
#include "world/verbs/verbs.hpp"
#include "world/words/naming.hpp"
#include "world/words/stock_text.hpp"

namespace stanze::world {
namespace {

bool is_a_name(TextSort sort) {
    return sort == TextSort::name || sort == TextSort::new_name;
}

bool is_prose(TextSort sort) {
    return sort == TextSort::text || sort == TextSort::value;
}

std::string in_braces(std::string_view blank) {
    return Reader::quote(fmt::format("{{{}}}", blank));
}

// Returns the blanks that a text can have there, besides the placeholders that any can.
std::vector<std::string> names_filled_in(const TextUse& use) {
    if (const StockText* row = use.holder == "wording" ? find_stock_text(use.key) : nullptr) {
        return blanks_of(*row);
    }
    if (use.holder == "rule" && use.key == "others") {
        return {"actor", "thing", "target", "verb", "verbs", "preposition"};
    }
    if (is_among(use.holder, "mind,lines,activity") || is_among(use.key, "thoughts,memory")) {
        return {"it", "other", "me"};
    }
    return {};
}

// These are the blanks of one text, by what they show.
struct BlankSurvey {
    BlankSurvey(std::string_view written, const SourceText& source) {
        for_each_blank(written, [&](std::string_view blank) {
            const Pattern::Blank read = Pattern::Blank::read(blank);
            const auto is_filled = [&](const TextUse& use) {
                return std::ranges::count(names_filled_in(use), read.name) > 0 &&
                       (read.form.empty() || is_form_of_a_name(read.form) ||
                        !is_among(read.name, "actor,thing,target,person,it,other,me"));
            };
            if (blank.starts_with("plural ")) {
                plurals.emplace(blank);
            } else if (read_placeholder(blank)) {
                placeholders.emplace(blank);
            } else if (std::ranges::any_of(source.uses, is_filled)) {
                names.insert(read.name);
            } else {
                strangers.emplace(blank);
            }
        });
    }

    std::string example() const {
        const auto& blanks = placeholders.empty() ? names : placeholders;
        return blanks.empty() ? "" : ", as in " + in_braces(*blanks.begin());
    }

    std::set<std::string> placeholders;
    std::set<std::string> plurals;  // A language may need more of these, or fewer.
    std::set<std::string> names;
    std::set<std::string> strangers;  // They are shown as they are, braces and all.
};

std::string_view use_of_placeholders(const SourceText& source) {
    if (is_a_name(source.sort) || source.sort == TextSort::plural) {
        return "rename";
    }
    if (source.uses.front().path == "title" || !is_prose(source.sort)) {
        return "aliases";
    }
    return source.uses.front().holder == "wording" ? "wording" : "text";
}

std::string_view advice_on_braces(std::string_view translation) {
    return std::ranges::count(translation, '{') == std::ranges::count(translation, '}')
               ? ""
               : " A brace is missing.";
}

std::string fault_of_blanks(const SourceText& source, std::string_view translation,
                            const PlaceholderChecker& check) {
    if (!has_blanks(source.original) && !has_blanks(translation)) {
        return "";
    }
    const BlankSurvey before(source.original, source);
    const BlankSurvey after(translation, source);
    for (const std::string& blank : after.strangers) {
        if (!before.strangers.contains(blank) && after.strangers.size() > before.strangers.size()) {
            return fmt::format("{} is not a placeholder. Leave what is between braces as it is{}.",
                               in_braces(blank), before.example());
        }
    }
    for (const auto* blanks : {&after.placeholders, &after.plurals}) {
        for (const std::string& blank : *blanks) {
            const std::string fault = before.placeholders.contains(blank)
                                          ? ""
                                          : check(blank, use_of_placeholders(source));
            if (!fault.empty()) {
                return fmt::format("{} {}", in_braces(blank), fault);
            }
        }
    }
    for (const auto* blanks : {&before.placeholders, &before.names}) {
        for (const std::string& blank : *blanks) {
            // A translator writes the verb out, as the original's is of no use.
            if (!after.placeholders.contains(blank) && !after.names.contains(blank) &&
                !is_among(blank, "verb,verbs,preposition")) {
                return fmt::format("The placeholder {} is lost.{}", in_braces(blank),
                                   advice_on_braces(translation));
            }
        }
    }
    return "";
}

std::vector<std::string> parts_between(std::string_view written, std::string_view separators) {
    std::vector<std::string> parts(1);
    bool is_in_a_blank = false;
    for (const char byte : written) {
        is_in_a_blank = byte == '{' || (is_in_a_blank && byte != '}');
        if (!is_in_a_blank && separators.find(byte) != std::string_view::npos) {
            parts.emplace_back();
        } else {
            parts.back() += byte;
        }
    }
    std::ranges::transform(parts, parts.begin(), text::single_line);
    std::erase(parts, "");
    return parts;
}

// Returns what is wrong with a part such as "gender=f", if anything.
std::string take_grammar_of(std::string_view part, Language language, Rendering& rendering) {
    const std::string key = text::folded(text::trimmed(part.substr(0, part.find('='))));
    const std::string value(text::trimmed(part.substr(part.find('=') + 1)));
    if (value.empty()) {
        return fmt::format("{} has nothing after its =.", Reader::quote(part));
    }
    if (key == "gender") {
        const std::size_t at = std::string_view("mfn").find(text::folded(value));
        if (value.size() != 1 || at == std::string_view::npos) {
            return R"(A gender is "m", "f" or "n".)";
        }
        rendering.gender = static_cast<Gender>(1 + at);
    } else if (key == "plural") {
        rendering.plural = value;
    } else {
        rendering.forms[key] = value;
        return fault_of_form(language, key, value);
    }
    return "";
}

std::string fault_of_words(const SourceText& source, const std::vector<std::string>& words) {
    if (words.empty()) {
        return "It has no words.";
    }
    if (words.size() > limits::words_in_a_translation) {
        return fmt::format("An entry may give at most {} words for the same thing.",
                           limits::words_in_a_translation);
    }
    if (is_a_name(source.sort) && words.front().find('=') != std::string::npos &&
        source.original.find('=') == std::string::npos) {
        return "The name itself must come first.";
    }
    if (source.sort == TextSort::exit && words.size() > 1) {
        return "An exit has only one name.";
    }
    for (const std::string& phrase : words) {
        const std::size_t count = text::plain_words(phrase).size();
        if ((source.sort == TextSort::verb || source.sort == TextSort::synonym) &&
            (count == 0 || count > most_words_in_a_verb)) {
            return fmt::format("A verb has one to {} words.", most_words_in_a_verb);
        }
        if (count == 0 && source.sort == TextSort::exit) {
            return "It has no words.";
        }
    }
    return "";
}

Result<Rendering> rendering_of_words(const SourceText& source, std::string_view translation,
                                     Language language) {
    // A bar may be the author's own, as in a code.
    const bool has_own_bars = parts_between(source.original, "|").size() != 1;
    Rendering rendering;
    for (std::string& part : parts_between(
             translation, source.sort == TextSort::detail ? "|," : (has_own_bars ? "" : "|"))) {
        if (rendering.words.empty() || !is_a_name(source.sort) ||
            part.find('=') == std::string::npos) {
            rendering.words.push_back(std::move(part));
        } else if (std::string fault = take_grammar_of(part, language, rendering); !fault.empty()) {
            return fail(std::move(fault));
        }
    }
    if (std::string fault = fault_of_words(source, rendering.words); !fault.empty()) {
        return fail(std::move(fault));
    }
    return rendering;
}

}  // namespace

Result<Rendering> read_rendering(const SourceText& source, std::string_view translation,
                                 Language language, const PlaceholderChecker& check) {
    std::string clean = text::printable(translation);
    if (text::trimmed(source.original) == source.original) {
        clean = std::string(text::trimmed(clean));
    }
    if (std::string fault = fault_of_blanks(source, clean, check); !fault.empty()) {
        return fail(std::move(fault));
    }
    return is_prose(source.sort) ? Rendering{.words = {std::move(clean)}}
                                 : rendering_of_words(source, clean, language);
}

}  // namespace stanze::world
