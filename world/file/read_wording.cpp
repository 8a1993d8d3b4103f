#include <algorithm>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/file/sections.hpp"
#include "world/model/blanks.hpp"
#include "world/model/directions.hpp"
#include "world/model/lists.hpp"
#include "world/model/names.hpp"
#include "world/verbs/everyday_verbs.hpp"
#include "world/verbs/verbs.hpp"
#include "world/words/stock_text.hpp"

namespace stanze::world {
namespace {

// An author may write a synonym of the verb, other marks between the words, or the stock text.
std::string advice_on_key(const Reader& reader, const std::string& key) {
    std::string spaced = key;
    std::ranges::replace_if(spaced, [](char byte) { return byte == '_' || byte == '.'; }, ' ');
    const Words words = text::plain_words(spaced);
    const Verb* verb = find_verb(joined(words));
    const auto rows = stock_texts();
    auto meant = std::ranges::find_if(
        rows, [&](const StockText& row) { return verb != nullptr && row.key == verb->name; });
    std::string advice = reader.suggestion(key, transformed(rows, &StockText::key));
    if (meant == rows.end() && advice.empty()) {
        meant = std::ranges::find_if(rows, [&](const StockText& row) {
            return text::has_phrase(text::plain_words(row.text), words);
        });
    }
    if (meant != rows.end()) {
        return fmt::format(" Did you mean {}?", Reader::quote(meant->key));
    }
    return advice.empty() ? " The page on wording in the manual lists the keys." : advice;
}

void check_blanks(Reader& reader, const StockText& row, const Node& value) {
    const std::vector<std::string> known = blanks_of(row);
    for_each_blank(value.text(), [&](std::string_view blank) {
        if (read_placeholder(blank) || may_have_blank(row, blank)) {
            return;
        }
        const std::string advice = reader.suggestion(blank, {known.begin(), known.end()});
        reader.report(
            value,
            "The text for {} has no placeholder {}.{} It can have {{{}}}, {{name}} and variables.",
            Reader::quote(row.key), Reader::quote(fmt::format("{{{}}}", blank)), advice,
            text::join(known, "}, {"));
    });
}

// A verb is filed without its accents.
std::string_view verb_as_written(const World& world, std::string_view verb) {
    const auto own = world.written_verbs.find(verb);
    return own == world.written_verbs.end() ? verb : own->second;
}

bool is_an_exit(const World& world, const Words& words) {
    return find_direction(canonical_direction(joined(words))) != nullptr ||
           (world.language != in_english && compass_of(joined(words), world.language) != nullptr) ||
           std::ranges::any_of(world.entities, [&](const Entity& room) {
               return std::ranges::count(room.exits, words, &Exit::words) > 0;
           });
}

// Returns what the phrase is in use for, if anything. A near synonym gives way, as it does to a
// rule.
std::string other_use_of(const World& world, const Words& words, const std::string& verb) {
    const std::string phrase = joined(words);
    const std::string filed = canonical_verb(phrase, false);
    if (const auto known = world.synonyms.find(phrase); known != world.synonyms.end()) {
        return known->second == verb
                   ? ""
                   : "a synonym of " + Reader::quote(verb_as_written(world, known->second));
    }
    if (filed == canonical_verb(verb, false)) {
        return "";
    }
    if (verb_named(filed) != nullptr) {
        return filed == phrase ? "a built-in verb" : "a word for " + Reader::quote(filed);
    }
    if (world.rules.knows(phrase)) {
        return "the verb of a rule";
    }
    if (is_word_for_repeating(phrase) || Tongues(world.language).is(phrase, WordClass::then) ||
        Tongues(world.language).is(phrase, WordClass::also)) {
        return "a word that joins or repeats commands";
    }
    return is_an_exit(world, words) ? "a way to go" : "";
}

void read_synonym(Reader& reader, const Node& node, const std::string& verb) {
    const std::string written = reader.line(node);
    const Words words = text::plain_words(written);
    if (written.empty()) {
        return;
    }
    if (words.empty() || words.size() > most_words_in_a_verb) {
        reader.report(node, "A verb has one to {} words.", most_words_in_a_verb);
    } else if (const std::string use = other_use_of(reader.world(), words, verb); !use.empty()) {
        reader.report(node, "{} cannot stand for {}, since it is already {}. Choose another word.",
                      Reader::quote(written), Reader::quote(verb_as_written(reader.world(), verb)),
                      use);
    } else {
        reader.world().synonyms[joined(words)] = verb;
    }
}

}  // namespace

OwnWording read_wording(Reader& reader, Reader::Maybe object) {
    OwnWording wording;
    for (const auto& [key, value] : reader.members(object)) {
        const std::string name = reader.line(key);
        wording[name] = reader.prose(value);
        if (const StockText* row = find_stock_text(name)) {
            check_blanks(reader, *row, value);
        } else if (!name.empty()) {
            reader.report(key, "No stock text has the key {}.{}", Reader::quote(name),
                          advice_on_key(reader, name));
        }
    }
    return wording;
}

void read_synonyms(Reader& reader, Reader::Maybe object) {
    const RuleBook& rules = reader.world().rules;
    for (const auto& [key, list] : reader.members(object)) {
        const std::string plain = plain_phrase(reader.line(key));
        const Language language = reader.world().language;
        const std::string verb = language == in_english || find_verb(plain) != nullptr
                                     ? plain
                                     : filed_verb(plain, false, language);
        if (find_verb(verb) == nullptr && everyday_verb_named(verb) == nullptr &&
            !rules.knows(verb)) {
            std::vector<std::string_view> known = transformed(
                rules.verbs(),
                [&](std::string_view own) { return verb_as_written(reader.world(), own); });
            std::ranges::transform(verbs(), std::back_inserter(known), &Verb::name);
            reader.report(key, "{} is neither a built-in verb nor the verb of a rule.{}",
                          Reader::quote(key.text()), reader.suggestion(verb, known));
            continue;
        }
        for (const Node& phrase : reader.items(list)) {
            read_synonym(reader, phrase, verb);
        }
    }
}

}  // namespace stanze::world
