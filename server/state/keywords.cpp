#include "server/state/keywords.hpp"

#include <algorithm>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"
#include "schema/text/word_map.hpp"
#include "world/model/lexicon.hpp"

namespace stanze::server {
namespace {

struct CommandIndex {
    explicit CommandIndex(Language language) {
        for (const Language any : {in_english, language}) {
            for (const auto& [id, words] : any.pack().table(word_tables::commands).rows) {
                for (const std::string& word : words) {
                    ids.emplace(text::folded(word), id);
                    ids.emplace(world::plain_phrase(word), id);
                }
            }
        }
    }

    WordMap<std::string_view> ids;
};

}  // namespace

std::string word_for(std::string_view table, std::string_view id, Language language) {
    const std::string& word = language.pack().table(table).first(id);
    return word.empty() ? std::string(id) : word;
}

bool is_word_for(std::string_view table, std::string_view id, std::string_view typed,
                 Language language) {
    const std::string folded = text::folded(typed);
    const auto has_it = [&](Language any) {
        const std::string respelt = world::lexicon_of(any).respelt(folded);
        return std::ranges::any_of(any.pack().table(table)[id], [&](const std::string& word) {
            const std::string plain = world::plain_phrase(word);
            return text::folded(word) == folded || plain == folded || plain == respelt;
        });
    };
    return folded == id || has_it(in_english) || has_it(language);
}

std::string_view without_keyword(std::string_view text, std::string_view id, Language language) {
    const auto [word, rest] = text::first_word(text);
    return !rest.empty() && is_keyword(word, id, language) ? rest : text;
}

std::string_view command_called(const std::string& word, Language language) {
    const auto& ids = per_language<CommandIndex>(language).ids;
    const auto found = ids.find(word);
    return found == ids.end() ? std::string_view{} : found->second;
}

}  // namespace stanze::server
