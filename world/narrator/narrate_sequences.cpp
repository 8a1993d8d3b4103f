#include "world/narrator/descriptions.hpp"
#include "world/narrator/narration.hpp"

namespace stanze::world {

void Narration::operator()(const happening::Silenced& silenced) {
    tell_everyone({.kind = EventKind::silence, .cue = state.world().symbols.name(silenced.sound)});
}

void Narration::operator()(const happening::SteppedBack& stepped) {
    tell_one(actor,
             {.text = worded(state, "step_back"_msg, {.actor = actor, .thing = stepped.from}),
              .cue = describe::overlay_cue});
}

void Narration::operator()(const happening::Cancelled& /*cancelled*/) {
    tell_one(actor, {.text = sentence("cancel"_msg), .cue = describe::overlay_cue});
}

void Narration::operator()(const happening::Decided& decided) {
    const std::string choice = authored(decided.option->text);
    const std::string own = sentence("decide"_msg, {{"choice", choice}});
    if (decided.audience == actor) {
        tell_actor(EventKind::narration, own);
        return;
    }
    tell({.text = sentence("decide.others"_msg, {{"choice", choice}})},
         decided.audience == none ? Listeners::everyone : Listeners::room, decided.audience);
    except(actor, own);
}

void Narration::operator()(const happening::MaySkip& /*may_skip*/) {
    tell_one(actor, {.kind = EventKind::notice,
                     .text = sentence("how_to_skip"_msg),
                     .cue = describe::overlay_cue});
}

void Narration::operator()(const happening::AskedToSkip& asked) {
    const std::string others = describe::some_names(state, asked.others);
    tell_one(actor, {.kind = EventKind::notice,
                     .text = sentence("wait_to_skip"_msg, {{"list", others}}),
                     .cue = describe::overlay_cue});
    if (asked.is_news) {
        for (const Ref other : asked.others) {
            tell_one(other, notice(sentence("wait_to_skip.others"_msg)));
        }
    }
}

}  // namespace stanze::world
