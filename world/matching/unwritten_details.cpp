#include "world/matching/unwritten_details.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"
#include "world/matching/details.hpp"

namespace stanze::world {
namespace {

struct WrittenWord {
    std::string written;
    std::string plain;  // Of a word with hyphens, it is the last part.
    bool ends_phrase = false;
};

std::vector<WrittenWord> written_words_of(const std::string& prose) {
    constexpr std::u32string_view marks = U".,;:!?¿¡()[]\"'«»„“”‘’—–…";
    std::vector<WrittenWord> words;
    const std::string line = text::single_line(prose);
    bool is_in_blank = false;
    for (const std::string_view piece : text::split(line, ' ')) {
        is_in_blank = is_in_blank || piece.find('{') != std::string_view::npos;
        const std::u32string letters = text::decode(piece);
        const std::size_t first = letters.find_first_not_of(marks);
        const std::size_t last = letters.find_last_not_of(marks);
        const Words plain = text::plain_words(piece);
        if (is_in_blank || plain.empty() || first == std::u32string::npos) {
            words.push_back({.ends_phrase = true});
        } else {
            words.push_back({text::encode(letters.substr(first, last + 1 - first)), plain.back(),
                             last + 1 < letters.size()});
        }
        is_in_blank = is_in_blank && piece.find('}') == std::string_view::npos;
    }
    return words;
}

// A NounSpotter guesses at the nouns of one language.
class NounSpotter {
public:
    explicit NounSpotter(Language language)
        : language_(language), table_(language.pack().table("description_words")) {
        for (const std::string& word : table_["before_nouns"]) {
            markers_.insert(plain_phrase(word));
        }
    }

    std::vector<WrittenWord> nouns_in(const std::string& prose) const {
        const std::vector<WrittenWord> words = written_words_of(prose);
        std::vector<WrittenWord> nouns;
        for (std::size_t at = 0; at + 1 < words.size(); ++at) {
            if (!words[at].ends_phrase &&
                (goes_by_capitals() || markers_.contains(words[at].plain))) {
                if (const WrittenWord* noun = noun_among(std::span(words).subspan(at + 1))) {
                    nouns.push_back(*noun);
                }
            }
        }
        return nouns;
    }

private:
    bool goes_by_capitals() const { return table_.first("nouns_have_capitals") == "yes"; }

    bool has_ending(const std::string& word, std::string_view row) const {
        return std::ranges::any_of(table_[row], [&](const std::string& ending) {
            return word.size() > ending.size() + 2 && word.ends_with(ending);
        });
    }

    // The phrase runs up to a stop word, a mark or what looks like a verb.
    const WrittenWord* noun_among(std::span<const WrittenWord> words) const {
        const WrittenWord* noun = nullptr;
        for (std::size_t at = 0; at < words.size(); ++at) {
            const WrittenWord& word = words[at];
            if (word.plain.empty() || is_stop_word(word.plain, language_) ||
                (word.plain.front() >= '0' && word.plain.front() <= '9') ||
                (noun != nullptr && is_verb_at(words, at))) {
                break;
            }
            if (goes_by_capitals()
                    ? !text::starts_in_lower_case(word.written)
                    : std::ranges::count(table_["adjectives"], word.plain, plain_phrase) == 0) {
                noun = &word;
            }
            if (word.ends_phrase ||
                (noun != nullptr &&
                 (goes_by_capitals() || lexicon_of(language_).puts_nouns_first()))) {
                break;
            }
        }
        return noun;
    }

    // In "the oven mutters in the wall" the ending is a verb's, but not in "the old walls are".
    bool is_verb_at(std::span<const WrittenWord> words, std::size_t at) const {
        const bool is_last = words[at].ends_phrase || at + 1 == words.size() ||
                             std::ranges::count(table_["after_nouns"], words[at + 1].plain) > 0;
        return !is_last && (has_ending(words[at].plain, "verb_endings") ||
                            has_ending(words[at - 1].plain, "plural_endings"));
    }

    Language language_;
    const WordTable& table_;
    std::set<std::string> markers_;
};

Ref room_at_start(const World& world, Ref ref) {
    if (!world[ref].sides.empty()) {
        return world[ref].sides.front();
    }
    while (ref != none && !world.is_room(ref)) {
        ref = world[ref].in;
    }
    return ref;
}

void add_names_of(const Entity& entity, std::set<std::string>& known) {
    for (const Words& phrase : entity.phrases) {
        known.insert(phrase.begin(), phrase.end());
    }
    for (const Detail& detail :
         entity.details ? std::span(*entity.details) : std::span<const Detail>{}) {
        for (const Words& phrase :
             detail.text.empty() ? std::span<const Words>{} : detail.phrases) {
            known.insert(phrase.begin(), phrase.end());
        }
    }
}

// What starts off stage is filed under no room.
std::map<Ref, std::set<std::string>> names_by_room(const World& world) {
    std::map<Ref, std::set<std::string>> known;
    for (std::size_t index = 0; index < world.entities.size(); ++index) {
        const Entity& entity = world.entities[index];
        add_names_of(entity, known[room_at_start(world, ref_at(index))]);
        // A player who looks at a neighbouring room is told which way it lies.
        for (const Exit& exit : entity.exits) {
            for (const Words& phrase : exit.to != none ? world[exit.to].phrases : entity.phrases) {
                known[ref_at(index)].insert(phrase.begin(), phrase.end());
            }
        }
        for (const Ref side : entity.sides) {
            add_names_of(entity, known[side]);
        }
    }
    return known;
}

std::vector<const std::string*> descriptions_of(const Entity& entity) {
    std::vector<const std::string*> all{&entity.description, &entity.night};
    for (const Look& look : entity.looks ? std::span(*entity.looks) : std::span<const Look>{}) {
        all.push_back(&look.description);
    }
    return all;
}

}  // namespace

std::vector<UnwrittenDetails> unwritten_details(const World& world) {
    const NounSpotter spotter(world.language);
    auto known = names_by_room(world);
    std::vector<UnwrittenDetails> all;
    for (std::size_t index = 0; index < world.entities.size(); ++index) {
        const std::set<std::string>& names = known[room_at_start(world, ref_at(index))];
        UnwrittenDetails found{ref_at(index)};
        Words listed;
        for (const std::string* prose : descriptions_of(world.entities[index])) {
            for (WrittenWord& noun : spotter.nouns_in(*prose)) {
                const auto is_it = [&](const std::string& name) {
                    return is_same_noun(name, noun.plain, world.language);
                };
                if (!names.contains(noun.plain) && std::ranges::none_of(names, is_it) &&
                    std::ranges::none_of(listed, is_it)) {
                    listed.push_back(std::move(noun.plain));
                    found.words.push_back(std::move(noun.written));
                }
            }
        }
        if (!found.words.empty()) {
            all.push_back(std::move(found));
        }
    }
    return all;
}

}  // namespace stanze::world
