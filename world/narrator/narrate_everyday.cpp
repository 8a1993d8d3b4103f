#include <string>
#include <utility>

#include "schema/text/text.hpp"
#include "world/matching/details.hpp"
#include "world/narrator/narration.hpp"
#include "world/parser/phrasing.hpp"

namespace stanze::world {

void Narration::operator()(const happening::Answered& answered) {
    const auto in_words_of = [&](Key key) {
        return worded(state, key, {actor, answered.thing, answered.target},
                      {{"what", answered.what}});
    };
    std::string own = in_words_of(answered.text);
    const std::string command =
        answered.instead ? command_text(state, actor, *answered.instead) : "";
    if (!command.empty()) {
        add_sentence(own, worded(state, "try_instead"_msg, {actor, answered.thing},
                                 {{"suggestion", command}}));
    }
    const std::string seen = answered.for_others == Key{} ? "" : in_words_of(answered.for_others);
    if (seen.empty()) {
        tell_actor(answered.is_refusal ? EventKind::refusal : EventKind::narration, std::move(own));
        return;
    }
    tell_others(here(), {.kind = EventKind::acted,
                         .text = seen,
                         .thing = id_of(answered.thing),
                         .target = id_of(answered.target),
                         .cue = std::string(answered.verb)});
    except(actor, std::move(own));
    const bool is_shown = answered.verb == "show";
    const Ref person = is_shown ? answered.target : answered.thing;
    if (answered.for_person != Key{} && person != none && person != actor &&
        state.is_played(person)) {
        std::string text = in_words_of(answered.for_person);
        add_line(text, is_shown ? description_shown_to(state, person, answered.thing) : "");
        except(person, std::move(text));
    }
}

void Narration::operator()(const happening::ExaminedDetail& examined) {
    const auto found = any_detail(state, actor, text::plain_words(examined.words), examined.owner);
    const About about{actor, state.world().is_room(examined.owner) ? none : examined.owner};
    std::string text;
    if (found && found->has_text()) {
        text = authored(found->detail->text);
    } else if (found && !found->sentence.empty()) {
        text = worded(state, "mentioned"_msg, about, {{"sentence", found->sentence}});
    } else {
        text = worded(state, "plain_detail"_msg, about);
    }
    tell_actor(EventKind::narration, std::move(text));
}

}  // namespace stanze::world
