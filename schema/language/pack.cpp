#include "schema/language/pack.hpp"

#include <algorithm>
#include <memory>
#include <stdexcept>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <unicode/listformatter.h>
#include <unicode/plurrule.h>

#include "schema/language/pack_files.hpp"

namespace stanze {
namespace {

using PackJson = nlohmann::ordered_json;

icu::Locale locale_of(const Pack& pack) {
    return {pack.table("pack").first("locale").c_str()};
}

std::vector<std::string> one_or_more(const PackJson& value) {
    return value.is_array() ? value.get<std::vector<std::string>>()
                            : std::vector{value.get<std::string>()};
}

}  // namespace

std::span<const std::string> WordTable::operator[](std::string_view key) const {
    const auto row = std::ranges::find(rows, key, &Row::key);
    return row == rows.end() ? std::span<const std::string>{} : row->words;
}

const std::string& WordTable::first(std::string_view key) const {
    static const std::string nothing;
    const auto words = (*this)[key];
    return words.empty() ? nothing : words.front();
}

Pack::Pack(Language language) {
    const std::string folder = language.code() + '/';
    for (const auto& [path, content] : pack_files()) {
        try {
            if (path.starts_with(folder)) {
                read_file(std::string_view(path).substr(folder.size()), content);
            }
        } catch (const std::exception& error) {
            throw Failure(
                fmt::format("The language file {}.json is broken. {}", path, error.what()));
        }
    }
    UErrorCode status = U_ZERO_ERROR;
    const std::shared_ptr<const icu::PluralRules> rules(
        icu::PluralRules::forLocale(locale_of(*this), status));
    plural_rule_ = [rules](std::int64_t number) {
        std::string category;
        return rules->select(static_cast<double>(number)).toUTF8String(category);
    };
    if (language != in_english) {
        borrow_from(in_english.pack());
    }
}

void Pack::read_file(std::string_view path, std::string_view content) {
    const PackJson file = PackJson::parse(content);
    for (const auto& [key, value] : file.get_ref<const PackJson::object_t&>()) {
        if (!path.starts_with("messages/")) {
            for (const auto& [row, words] : value.get_ref<const PackJson::object_t&>()) {
                tables_[key].rows.push_back({row, one_or_more(words)});
                if (path.starts_with("words/")) {
                    rows_of_words_.emplace_back(key, row);
                }
            }
            continue;
        }
        const auto& source = value.get_ref<const std::string&>();
        auto pattern = Pattern::parse(source, plural_rule_);
        if (!pattern) {
            throw Failure(fmt::format("\"{}\": {}", key, pattern.error()));
        }
        messages_.push_back({key, std::string(path), source, std::move(*pattern)});
        if (!by_key_.emplace(Key(key).hash(), &messages_.back()).second) {
            throw Failure(fmt::format("Another file has the key \"{}\" too.", key));
        }
    }
}

void Pack::borrow_from(const Pack& english) {
    for (const Entry& entry : english.messages_) {
        if (by_key_.emplace(Key(entry.key).hash(), &entry).second) {
            lacks_.push_back(fmt::format("{}.json: {}", entry.file, entry.key));
        }
    }
    for (const auto& [name, key] : english.rows_of_words_) {
        auto& rows = tables_[name].rows;
        if (std::ranges::count(rows, key, &WordTable::Row::key) == 0) {
            const auto words = english.table(name)[key];
            rows.push_back({key, {words.begin(), words.end()}});
            lacks_.push_back(fmt::format("the table {}: {}", name, key));
        }
    }
}

const Pack::Entry* Pack::find_message(Key key) const {
    const auto found = by_key_.find(key.hash());
    return found == by_key_.end() ? nullptr : found->second;
}

const Pack::Entry& Pack::message(Key key) const {
    const Entry* entry = find_message(key);
    if (entry == nullptr) {
        throw std::logic_error(fmt::format("No pack has the message \"{}\".", key.name()));
    }
    return *entry;
}

const WordTable& Pack::table(std::string_view name) const {
    static const WordTable empty;
    const auto found = tables_.find(name);
    return found == tables_.end() ? empty : found->second;
}

std::string Pack::series(std::span<const std::string> items, Conjunction conjunction) const {
    if (items.size() < 2) {
        return items.empty() ? "" : items.front();
    }
    std::vector<icu::UnicodeString> wide;
    wide.reserve(items.size());
    for (const std::string& item : items) {
        wide.push_back(icu::UnicodeString::fromUTF8(item));
    }
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<const icu::ListFormatter> formatter(icu::ListFormatter::createInstance(
        locale_of(*this), conjunction == Conjunction::all ? ULISTFMT_TYPE_AND : ULISTFMT_TYPE_OR,
        ULISTFMT_WIDTH_WIDE, status));
    icu::UnicodeString list;
    std::string text;
    return formatter->format(wide.data(), static_cast<int>(wide.size()), list, status)
        .toUTF8String(text);
}

}  // namespace stanze
