#include "frontends/editor/model/checks/clues.hpp"

#include <algorithm>

#include "schema/text/text.hpp"

namespace stanze::editor {

bool spells_out(const world::Entity& entity, const std::vector<std::string>& answers) {
    std::vector<std::string> texts{entity.description};
    if (entity.close_up) {
        std::ranges::copy(entity.close_up->pages, std::back_inserter(texts));
        for (const auto& [label, conditions] : entity.close_up->labels) {
            texts.push_back(label.text);
        }
    }
    if (entity.looks) {
        for (const world::Look& look : *entity.looks) {
            texts.push_back(look.description);
            texts.push_back(look.label ? look.label->text : "");
        }
    }
    const std::vector<std::string> words = text::plain_words(text::join(texts, " "));
    return std::ranges::any_of(answers, [&](const std::string& answer) {
        return !std::ranges::search(words, text::plain_words(answer)).empty();
    });
}

}  // namespace stanze::editor
