#include "schema/language/language.hpp"

#include <algorithm>
#include <vector>

#include "schema/language/pack.hpp"
#include "schema/language/pack_files.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"

namespace stanze {
namespace {

const std::vector<std::string>& language_codes() {
    static const auto codes = [] {
        std::vector<std::string> found{"en"};
        for (const auto& [path, content] : pack_files()) {
            const std::string code = path.substr(0, path.find('/'));
            if (code != "en" && path == code + "/pack") {
                found.push_back(code);
            }
        }
        return found;
    }();
    return codes;
}

}  // namespace

std::span<const Language> Language::all() {
    static const auto languages = [] {
        std::vector<Language> each(language_codes().size());
        for (std::size_t index = 0; index < each.size(); ++index) {
            each[index].index_ = static_cast<std::uint16_t>(index);
        }
        return each;
    }();
    return languages;
}

std::optional<Language> Language::of_locale(std::string_view locale) {
    std::string tag = text::folded(text::trimmed(locale.substr(0, locale.find_first_of(".@"))));
    std::ranges::replace(tag, '_', '-');
    for (const std::string& wanted : {tag, tag.substr(0, tag.find('-'))}) {
        for (const Language language : all()) {
            if (text::folded(language.code()) == wanted) {
                return language;
            }
        }
    }
    return std::nullopt;
}

std::optional<Language> Language::called(std::string_view name) {
    if (const auto language = of_locale(name)) {
        return language;
    }
    const auto typed = text::plain_words(name);
    for (const Language language : all()) {
        if (std::ranges::count(language.pack().table("pack")["names"], typed, text::plain_words) >
            0) {
            return language;
        }
    }
    return std::nullopt;
}

const std::string& Language::code() const {
    return language_codes()[index_];
}

const std::string& Language::name() const {
    return pack().table("pack").first("names");
}

const Pack& Language::pack() const {
    return per_language<Pack>(*this);
}

}  // namespace stanze
