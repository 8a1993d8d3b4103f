#include "agents/client/story_completion.hpp"

#include <algorithm>

#include "schema/text/text.hpp"

namespace stanze::agents {

std::vector<std::string> story_completions(const std::string& typed, const ViewMirror& mirror) {
    if (!typed.starts_with('@')) {
        return {};
    }
    std::vector<std::string> found = mirror.verbs();
    found.emplace_back("@everyone");
    for (const PersonView& person : mirror.view().scene.people) {
        if (person.id != mirror.view().self) {
            found.push_back('@' + person.name);
        }
    }
    const std::string begun = text::folded(typed);
    std::erase_if(found,
                  [&](const std::string& word) { return !text::folded(word).starts_with(begun); });
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    for (std::string& word : found) {
        word += ' ';
    }
    return found;
}

}  // namespace stanze::agents
