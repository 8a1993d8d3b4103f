#include "world/view/questions.hpp"

#include "world/words/placeholders.hpp"

namespace stanze::world {

std::optional<QuestionView> question_for(const State& state, Ref player) {
    for (const auto& [id, decision] : state.world().decisions) {
        if (state.peek({Aspect::deciding, player, index_of(id)}) != 0) {
            return QuestionView{.text = filled_in(state, player, decision.text)};
        }
    }
    return std::nullopt;
}

std::optional<CutsceneView> cutscene_for(const State& state, Ref player) {
    for (const auto& [id, cutscene] : state.world().cutscenes) {
        if (state.peek({Aspect::held, player, index_of(id)}) != 0) {
            return CutsceneView{};
        }
    }
    return std::nullopt;
}

}  // namespace stanze::world
