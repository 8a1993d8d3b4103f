#include "world/view/picture_words.hpp"

#include <algorithm>
#include <array>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"
#include "world/model/noun_grammar.hpp"

namespace stanze::world {
namespace {

constexpr auto picking_tables = std::to_array<std::string_view>(
    {"stock_props", "stock_rooms", "stock_colours", "stock_fittings"});

class PictureIndex {
public:
    explicit PictureIndex(Language language)
        : has_compounds_(noun_grammar(language).has_compounds) {
        const Pack& pack = language.pack();
        for (std::size_t table = 0; table < picking_tables.size(); ++table) {
            for (const WordTable::Row& row : pack.table(picking_tables.at(table)).rows) {
                for (const std::string_view word : each_word_of(row.words)) {
                    rows_.at(table).emplace(text::join(text::plain_words(word), "-"), &row);
                }
            }
        }
        links = spellings_of(pack.table("stock_names")["links"]);
        endings_ = each_word_of(pack.table("stock_names")["endings"]);
    }

    // A compound goes by its last part, but its colour by its first.
    const WordTable::Row* find(Picked what, std::string_view word) const {
        constexpr std::size_t shortest_part = 3;
        const WordTable::Row* row = find_whole(what, word);
        for (std::size_t cut = shortest_part;
             has_compounds_ && row == nullptr && cut + shortest_part <= word.size(); ++cut) {
            row = find_whole(what, what == Picked::colour ? word.substr(0, word.size() - cut)
                                                          : word.substr(cut));
        }
        return row;
    }

    const WordTable::Row* find_whole(Picked what, std::string_view word) const {
        const auto& rows = rows_.at(index_of(what));
        const auto* row = entry_for(rows, word);
        for (const std::string_view ending : endings_) {
            if (row == nullptr && word.ends_with(ending)) {
                row = entry_for(rows, word.substr(0, word.size() - ending.size()));
            }
        }
        return row == nullptr ? nullptr : *row;
    }

    Spellings links;

private:
    std::array<BySpelling<const WordTable::Row*>, picking_tables.size()> rows_;
    std::vector<std::string_view> endings_;
    bool has_compounds_;
};

// The noun comes first or last in a name, but "jar of worms" is a jar.
void add_by_importance(std::vector<std::string>& all, std::string_view phrase, Language language) {
    const NounGrammar& grammar = noun_grammar(language);
    const Spellings& links = per_language<PictureIndex>(language).links;
    std::vector<std::string> words = text::plain_words(phrase);
    if (words.size() > 1 && grammar.written_articles.contains(words.front())) {
        words.erase(words.begin());
    }
    if (grammar.head != NounGrammar::Head::first) {
        std::reverse(words.begin(), std::ranges::find_if(words, [&](const std::string& word) {
                         return links.contains(word);
                     }));
    }
    std::ranges::move(words, std::back_inserter(all));
}

}  // namespace

OriginalName original_name_of(const State& state, Ref what) {
    const Language own = state.world().language;
    if ((own == in_english && state.translation() == nullptr) || state.is_player(what)) {
        return {};
    }
    const InLanguage as_authored(state, own);
    return {OriginalName::Written{state[what].name, own}};
}

OriginalName::Written as_written(const std::string& name, const OriginalName& original) {
    return original.written ? *original.written : OriginalName::Written{name, in_english};
}

PictureWords::PictureWords(const OriginalName::Written& name, const EntityId& id)
    : language_(name.language) {
    add_by_importance(words_, name.text, language_);
    words_of_name_ = words_.size();
    add_by_importance(words_, id.value, language_);
}

// Ids are often English in any world.
std::string_view PictureWords::pick(Picked what) const {
    const auto& index = per_language<PictureIndex>(language_);
    // A pack writes a noun of two words with a hyphen.
    if (const auto* row =
            words_of_name_ < 2 ? nullptr : index.find_whole(what, words_[0] + '-' + words_[1])) {
        return row->key;
    }
    for (const std::string& word : words_) {
        if (const auto* row = index.find(what, word)) {
            return row->key;
        }
    }
    for (std::size_t next = words_of_name_; language_ != in_english && next < words_.size();
         ++next) {
        if (const auto* row = per_language<PictureIndex>(in_english).find(what, words_[next])) {
            return row->key;
        }
    }
    return {};
}

std::string_view PictureWords::pick_by_noun(Picked what) const {
    const auto* row =
        words_.empty() ? nullptr : per_language<PictureIndex>(language_).find(what, words_.front());
    return row == nullptr ? std::string_view() : row->key;
}

std::string_view PictureWords::first_row(Picked what) const {
    const WordTable::Row* first = nullptr;
    for (const std::string& word : words_) {
        const auto* row = per_language<PictureIndex>(language_).find(what, word);
        first = row != nullptr && (first == nullptr || row < first) ? row : first;
    }
    return first == nullptr ? std::string_view() : first->key;
}

}  // namespace stanze::world
