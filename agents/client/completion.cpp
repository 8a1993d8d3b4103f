#include "agents/client/completion.hpp"

#include <algorithm>

#include "schema/text/text.hpp"

namespace stanze::agents {
namespace {

// "brass lamp" can be begun at "brass" or at "lamp".
void add_with_endings(std::vector<std::string>& phrases, std::string name) {
    phrases.push_back(name);
    for (auto space = name.find(' '); space != std::string::npos; space = name.find(' ')) {
        phrases.push_back(name.erase(0, space + 1));
    }
}

std::vector<std::string> phrases_for(bool is_first_word, bool is_address,
                                     const ViewMirror& mirror) {
    const View& view = mirror.view();
    std::vector<std::string> phrases;
    if (is_first_word && !is_address) {
        phrases = mirror.verbs();
    } else {
        for (const PersonView& person : view.scene.people) {
            if (person.id != view.self) {
                add_with_endings(phrases, person.name);
            }
        }
    }
    if (is_address) {
        phrases.emplace_back("everyone");
        for (const std::string& verb : mirror.verbs()) {
            if (verb.starts_with('@')) {
                phrases.push_back(verb.substr(1));
            }
        }
        return phrases;
    }
    for (const ExitView& exit : view.scene.room.exits) {
        phrases.push_back(exit.shown());
    }
    if (!is_first_word) {
        for (const auto* things : {&view.inventory, &view.scene.things}) {
            for (const ThingView& thing : *things) {
                add_with_endings(phrases, thing.name);
            }
        }
    }
    return phrases;
}

}  // namespace

std::vector<std::string> completions(const std::string& typed, const ViewMirror& mirror) {
    const bool is_first_word = typed.find(' ') == std::string::npos;
    const bool is_address = is_first_word && typed.starts_with('@');
    if (mirror.view().story && !is_address) {
        return {};
    }
    const std::size_t start = is_address ? 1 : typed.rfind(' ') + 1;
    const std::string begun = text::folded(typed.substr(start));
    const auto is_begun = [&](const std::string& phrase) {
        return text::folded(phrase).starts_with(begun) ||
               text::join(text::plain_words(phrase), " ").starts_with(begun);
    };
    std::vector<std::string> found;
    for (const std::string& phrase : phrases_for(is_first_word, is_address, mirror)) {
        if (is_begun(phrase)) {
            found.push_back(typed.substr(0, start) + phrase + ' ');
        }
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

}  // namespace stanze::agents
