#include "agents/minds/mind.hpp"

#include <algorithm>

#include "schema/text/text.hpp"

namespace stanze::agents {
namespace {

constexpr auto time_between_greetings = std::chrono::seconds(20);

// In a crowd it answers some people promptly, not everybody late.
constexpr std::size_t most_commands_under_way = 8;

}  // namespace

Mind::Mind(Scheduler& scheduler, Session& session, MindDescription description, unsigned seed)
    : scheduler_(scheduler),
      session_(session),
      description_(std::move(description)),
      random_(seed) {}

void Mind::on_update(const Update& update) {
    if (update.welcome) {
        linger();
    }
    for (const Event& event : update.events) {
        perceive(event);
    }
}

void Mind::perceive(const Event& event) {
    const View& view = session_.view();
    const PersonView* player = view.scene.find_person(event.actor);
    if (player == nullptr || !player->player) {
        return;  // Two minds that answered each other would never stop.
    }
    if (event.kind == EventKind::arrived) {
        greet(*player);
    } else if (event.kind == EventKind::whispered ||
               (event.kind == EventKind::said && is_named_in(event.words))) {
        answer(*player, event);
    } else if (event.kind == EventKind::gave && event.target == view.self) {
        act({.verb = "emote", .text = "has a good look at it."});
        act({.verb = "give", .thing = event.thing, .target = player->id});
        linger();
    }
}

void Mind::greet(const PersonView& player) {
    const auto now = scheduler_.now();
    std::erase_if(greeted_,
                  [&](const auto& entry) { return now - entry.second >= time_between_greetings; });
    const auto& greetings = description_.greetings;
    if (!greetings.empty() && greeted_.try_emplace(player.id, now).second) {
        act({.verb = "say",
             .text = text::with_name(greetings[pick_below(greetings.size())], player.name)});
        linger();
    }
}

void Mind::answer(const PersonView& player, const Event& speech) {
    const auto heard = text::words(speech.words);
    const auto& answers = description_.answers;
    auto found = std::ranges::find_if(answers, [&](const MindDescription::Answer& answer) {
        return std::ranges::any_of(answer.keywords, [&](const std::string& keyword) {
            return text::has_phrase(heard, text::words(keyword));
        });
    });
    if (found == answers.end()) {
        found = std::ranges::find_if(answers, [](const auto& any) { return any.keywords.empty(); });
    }
    if (found == answers.end()) {
        return;
    }
    const std::string reply = text::with_name(found->say, player.name);
    act(speech.kind == EventKind::whispered
            ? Command{.verb = "whisper", .target = player.id, .text = reply}
            : Command{.verb = "say", .text = reply});
    linger();
}

bool Mind::is_named_in(const std::string& speech) const {
    const PersonView* self = session_.view().scene.find_person(session_.view().self);
    if (self == nullptr) {
        return false;
    }
    const auto heard = text::words(speech);
    return std::ranges::any_of(text::words(self->name), [&](const std::string& word) {
        return word != "the" && word != "of" && word != "a" && text::has_phrase(heard, {word});
    });
}

// For between a half and one and a half times its pause, and anew whenever it is spoken to.
void Mind::linger() {
    const auto pause = description_.pause;
    const std::chrono::milliseconds extra(pick_below(static_cast<std::size_t>(pause.count())));
    next_walk_ = scheduler_.after((pause / 2) + extra, [this] { wander(); });
}

void Mind::wander() {
    std::vector<std::string> directions;
    for (const ExitView& exit : session_.view().scene.room.exits) {
        if (std::ranges::count(description_.territory, exit.to) > 0) {
            directions.push_back(exit.direction);
        }
    }
    if (!directions.empty() && session_.status() == Session::Status::playing) {
        act({.verb = "go", .direction = directions[pick_below(directions.size())]});
    }
    linger();
}

void Mind::act(Command command) {
    if (session_.unanswered() < most_commands_under_way) {
        session_.send(std::move(command));
    }
}

std::size_t Mind::pick_below(std::size_t count) {
    return std::uniform_int_distribution<std::size_t>(0, count - 1)(random_);
}

}  // namespace stanze::agents
