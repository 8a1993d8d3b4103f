#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "world/translation/rendering.hpp"

namespace stanze::world {

// A TranslationBuilder makes a Translation of a translator's entries, which may come in any order.
class TranslationBuilder {
public:
    TranslationBuilder(const World& world, Language language);

    // The source must outlive the builder. The place is that of the entry.
    void add(const SourceText& source, const Rendering& rendering, SourcePosition place);

    // A verb or an exit that would be taken for another is left out, and added to the faults.
    Translation finish(std::vector<Problem>& faults) &&;

private:
    struct Typed {
        const TextUse* use;
        std::vector<std::string> words;
        SourcePosition place;
    };

    void add_use(TextSort sort, const TextUse& use, const Rendering& rendering,
                 SourcePosition place);
    void add_text(const TextUse& use, const std::string& translated);
    void add_name(Ref ref, const Rendering& rendering);
    void add_new_name(const TextUse& use, const Rendering& rendering);
    void add_topic(const TextUse& use, const Rendering& rendering);
    void add_detail(const TextUse& use, const Rendering& rendering);
    void finish_counted(Ref thing);
    void finish_verb(const Typed& verb, std::vector<Problem>& faults);
    void finish_exit(const Typed& exit, std::vector<Problem>& faults);
    std::string rival_of_verb(const std::string& phrase, const std::string& verb) const;
    std::vector<Words> phrases_of(std::span<const std::string> names) const;

    const World& world_;
    Translation translation_;
    std::map<Ref, std::vector<Words>> aliases_;
    std::map<Ref, std::vector<std::string>> plurals_;
    std::map<std::string, std::string> topic_names_;  // Prose with the same words comes first.
    std::vector<Typed> verbs_;
    std::vector<Typed> synonyms_;
    std::vector<Typed> exits_;
};

}  // namespace stanze::world
