#include "world/file/read_mind.hpp"

#include <chrono>

namespace stanze::world {

MindDescription read_mind(Reader& reader, const Node& node, const EntityId& body) {
    using Seconds = std::chrono::duration<double>;
    constexpr Seconds shortest_pause{0.2};
    constexpr Seconds longest_pause = std::chrono::days(1);

    Fields fields(reader, node, "a mind");
    MindDescription mind{.body = body, .greetings = reader.lines(fields.optional("greetings"))};
    for (const Node& item : reader.items(fields.optional("territory"))) {
        if (const Ref room = reader.ref(item, {Kind::room}); room != none) {
            mind.territory.push_back(reader.world()[room].id);
        }
    }
    mind.pause = std::chrono::round<std::chrono::milliseconds>(
        Seconds(reader.number(fields.optional("pause"), shortest_pause.count(),
                              longest_pause.count(), Seconds(mind.pause).count())));
    for (const Node& item : reader.items(fields.optional("answers"))) {
        Fields answer(reader, item, "an answer");
        mind.answers.push_back({.keywords = reader.lines(answer.optional("keywords")),
                                .say = reader.line(answer.required("say"))});
    }
    return mind;
}

}  // namespace stanze::world
