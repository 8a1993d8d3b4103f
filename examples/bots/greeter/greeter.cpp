// A bot with one behaviour of each kind. Usage: greeter INVITE
#include <iostream>

#include "agents/bots/agent.hpp"

namespace {

using namespace std::chrono_literals;
using namespace stanze::agents;
using stanze::Event;
using stanze::EventKind;

Filter hears(const std::string& words) {
    return Filter::kind(EventKind::said) && Filter::from_another_player() &&
           Filter::mentioning(words);
}

Deed says(const std::string& words) {
    return [words](Agent& agent) { agent.send("say " + words); };
}

void set_up(Agent& greeter) {
    greeter.add(OneShot(says("Ask me for a riddle.")));
    greeter.add(Periodic(2min, [](Agent& agent) { agent.send("emote hums."); }));
    greeter.add(Cyclic(Filter::kind(EventKind::arrived), [](Agent& agent, const Event& arrival) {
        if (const auto* person = agent.view().scene.find_person(arrival.actor)) {
            agent.send("say Welcome, " + person->name + '.');
        }
    }));
    // "hi greeter" and "talk to greeter" come here, but the riddle's words have their own answers.
    const Filter has_own_answer = hears("riddle") || hears("poem") || hears("go home");
    greeter.add(
        Cyclic(Filter::spoken_to_me() && !has_own_answer, [](Agent& agent, const Event& speech) {
            // The answer names nobody, or two such bots would never stop.
            agent.send(speech.kind == EventKind::said ? "say At your service." : "emote nods.");
        }));
    greeter.add(OneShot(hears("go home"), [](Agent& agent, const Event&) { agent.stop(); }));

    StateMachine riddle;
    riddle.state("waiting").on(hears("riddle"), "asking");
    riddle.state("asking", says("What has rooms but no walls?"))
        .on(hears("poem"), "solved")
        .after(30s, "giving up");
    riddle.state("solved", says("A poem! Just so.")).after(0s, "waiting");
    riddle.state("giving up", says("Another time, then.")).after(0s, "waiting");
    greeter.add(riddle);
}

}  // namespace

int main(int count, char** arguments) try {
    if (count != 2) {
        std::cerr << "Usage: greeter INVITE\n";
        return 2;
    }
    play(arguments[1], "greeter", set_up);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
