#include "server/commands/misunderstood.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"
#include "server/commands/context.hpp"

namespace stanze::server {
namespace {

Message what_was_typed(const world::Misunderstanding& what) {
    using enum world::Misunderstanding::Kind;
    const std::string line = text::single_line(what.line);
    if (what.words.empty()) {
        return line.empty() ? Message("misunderstood.not_kept"_msg) : Message::verbatim(line);
    }
    const Message::Arguments arguments{{"line", line}, {"words", text::single_line(what.words)}};
    if (what.kind == verb) {
        return {"misunderstood.verb"_msg, arguments};
    }
    return {what.kind == place ? "misunderstood.place"_msg : "misunderstood.noun"_msg, arguments};
}

}  // namespace

Message report_on(std::vector<world::MisunderstandingCount> counts, std::size_t most_lines) {
    if (counts.empty()) {
        return "misunderstood.none"_msg;
    }
    std::ranges::sort(counts, [](const auto& one, const auto& other) {
        return one.count != other.count ? one.count > other.count : one.what < other.what;
    });
    const std::size_t left_out = counts.size() - std::min(counts.size(), most_lines);
    counts.resize(counts.size() - left_out);
    std::size_t widest_room = 0;
    for (const auto& [what, count] : counts) {
        widest_room = std::max(widest_room, text::count_characters(what.room.value));
    }
    const std::size_t digits = std::to_string(counts.front().count).size();
    std::vector<Message> lines{Message("misunderstood.heading"_msg)};
    for (const auto& [what, count] : counts) {
        const std::string columns =
            fmt::format("  {:>{}}  {:<{}}  {}", count, digits, text::single_line(what.room.value),
                        widest_room, what.language.code());
        lines.push_back(Message::joined({Message::verbatim(columns), what_was_typed(what)}, "  "));
    }
    if (left_out > 0) {
        lines.push_back({"misunderstood.more"_msg, {{"count", left_out}}});
    }
    return Message::joined(std::move(lines), "\n");
}

void show_misunderstood(CommandContext& context, std::string_view arguments) {
    constexpr std::size_t most_lines_in_a_game = 50;
    const std::string wish = text::folded(arguments);
    const bool clears = std::ranges::any_of(Language::all(), [&](Language language) {
        return std::ranges::count(language.pack().table("misunderstood")["clear"], wish) > 0;
    });
    if (!wish.empty() && !clears) {
        deny("misunderstood.usage"_msg);
    }
    Misunderstandings& counts = context.games.tallies().misunderstandings;
    if (clears) {
        counts.clear();
        context.audit("misunderstood", nobody, "clear");
    }
    counts.save(context.roster);
    const Message answer = clears ? Message("misunderstood.cleared"_msg)
                                  : report_on(counts.all(), most_lines_in_a_game);
    context.answer(answer);
}

}  // namespace stanze::server
