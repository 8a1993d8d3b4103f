#include "agents/bots/filter.hpp"

#include "schema/text/text.hpp"

namespace stanze::agents {

Filter Filter::anything() {
    return Filter([](const Event&, const View&) { return true; });
}

Filter Filter::kind(EventKind kind) {
    return Filter([kind](const Event& event, const View&) { return event.kind == kind; });
}

Filter Filter::from(const std::string& id) {
    return Filter([id](const Event& event, const View&) { return event.actor.value == id; });
}

Filter Filter::from_another_player() {
    return Filter([](const Event& event, const View& view) {
        return event.actor.is_player() && event.actor != view.self;
    });
}

Filter Filter::to_me() {
    return Filter([](const Event& event, const View& view) { return event.target == view.self; });
}

Filter Filter::spoken_to_me() {
    return (kind(EventKind::said) || kind(EventKind::whispered)) && to_me() &&
           from_another_player();
}

Filter Filter::mentioning(const std::string& phrase) {
    return Filter([wanted = text::words(phrase)](const Event& event, const View&) {
        return text::has_phrase(text::words(event.words.empty() ? event.text : event.words),
                                wanted);
    });
}

Filter operator&&(const Filter& first, const Filter& second) {
    return Filter([=](const Event& event, const View& view) {
        return first(event, view) && second(event, view);
    });
}

Filter operator||(const Filter& first, const Filter& second) {
    return Filter([=](const Event& event, const View& view) {
        return first(event, view) || second(event, view);
    });
}

Filter operator!(const Filter& filter) {
    return Filter([=](const Event& event, const View& view) { return !filter(event, view); });
}

}  // namespace stanze::agents
