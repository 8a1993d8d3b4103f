// Seeded faults against two real coordinators. STANZE_SEEDS asks for a longer run.
#include <cstdlib>
#include <list>
#include <random>
#include <set>

#include <fmt/core.h>

#include "schema/protocol/codec.hpp"
#include "tests/faults/audit.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

constexpr int steps_in_a_run = 1500;
constexpr std::array names{"ada", "bo", "cy", "di"};

void insist(bool holds, const std::string& violation) {
    if (!holds) {
        throw std::logic_error(violation);
    }
}

// By the word that was said, those who were within earshot when it was.
using Earshot = std::map<std::string, std::set<std::string>>;

struct Player final : Client {
    Player(TwoRealms& realms, const std::string& name, Earshot& listeners)
        : Client(realms.scheduler, realms.network, name, "quay.test"), earshot(listeners) {}

    void type(const std::string& typed) {
        held.clear();  // The order may be to put it down.
        const OrderId order = session.send(Line{typed});
        taking = typed.starts_with("take") ? std::optional(order) : std::nullopt;
        rings_asked += typed == "ring bell" ? 1 : 0;
    }

    void on_update(const Update& update) override {
        for (const Event& event : update.events) {
            for (const std::string& word : text::words(event.text)) {
                if (word.starts_with("secret")) {
                    insist(earshot[word].contains(address), address + " overheard: " + event.text);
                    ++secrets_heard;
                }
            }
            if (event.text == "Dong.") {
                rings_answered.insert(update.done);
            }
            if (event.kind == EventKind::took && update.done == taking) {
                held.emplace(session.mirror().title(), event.thing);
            }
        }
    }

    Earshot& earshot;
    std::optional<OrderId> taking;                    // If that is the last order.
    std::set<std::pair<std::string, EntityId>> held;  // With the title of its world.
    std::set<OrderId> rings_answered;
    int rings_asked = 0;
    int secrets_heard = 0;
};

class Simulation : public TwoRealms {
public:
    explicit Simulation(unsigned seed) : chance_(seed) {
        for (const char* name : names) {
            players_.emplace_back(*this, name, earshot_);
        }
        for (Realm* realm : {&quay, &isle}) {
            realm->line.before_arrival = [this, realm](const auto& stanza) {
                note_speech(*realm, stanza);
            };
        }
        connect_all();
        settle(2);
    }

    void run(std::map<std::string, int>& tally) {
        for (int step = 0; step < steps_in_a_run; ++step) {
            ++tally[take_step()];
            audit();
        }
        connect_all();
        settle(5);
        for (Player& player : players_) {
            // One whose last answer was lost in a crash learns of it only now.
            player.type("look");
        }
        settle(2);
        stored_.clear();
        audit();
        for (Player& player : players_) {
            require_at_rest(player);
            tally["secrets heard"] += player.secrets_heard;
            tally["rings"] += static_cast<int>(player.rings_answered.size());
            tally["players on the isle"] += player.session.mirror().title() == "The Isle" ? 1 : 0;
        }
        tally["copied stanzas"] += network.copied_stanzas;
    }

private:
    auto& one_of(auto& items) {
        return *std::next(items.begin(), static_cast<int>(chance_() % items.size()));
    }

    std::string any_line() {
        static const std::array lines{"take all",       "take lamp", "take shell", "drop all",
                                      "put all in bag", "north",     "south",      "ferry",
                                      "ferry",          "ring bell", "ring bell"};
        const std::string secret = "secret" + std::to_string(++secrets_);
        switch (chance_() % 8) {
            case 0:
                return "say " + secret;
            case 1:
                return std::string("@") + one_of(names) + ' ' + secret;
            case 2:
                return std::string("give lamp to ") + one_of(names);
            default:
                return one_of(lines);
        }
    }

    std::string take_step() {
        Realm& realm = chance_() % 2 == 0 ? quay : isle;
        Network::Line& line = chance_() % 2 == 0 ? realm.line : one_of(players_).line;
        const auto roll = chance_() % 1000;
        if (roll < 80) {
            one_of(players_).type(any_line());
        } else if (roll < 110) {
            scheduler.advance(std::chrono::milliseconds(chance_() % 1000));
        } else if (roll < 130 && !line.outgoing.empty()) {
            line.outgoing.push_front(line.outgoing.front());
            return "duplicates";
        } else if (roll >= 130 && roll < 136) {
            line.cut();
            return "cut lines";
        } else if (roll >= 136 && roll < 140) {
            realm.crash(chance_() % 2 == 0);
            stored_.clear();
            return "crashes";
        } else if (roll >= 140 && roll < 155 && realm.disk.is_busy()) {
            realm.disk.fail_commit();
            return "failed commits";
        } else if (roll < 400 && realm.disk.is_busy()) {
            realm.disk.finish();
            stored_.clear();
        } else {
            line.connect();
            for (auto count = chance_() % 4; count > 0; --count) {
                line.carry_out();
                line.carry_in();
            }
        }
        return "other steps";
    }

    // One who is offline counts as staying where they were, for the recap.
    void note_speech(Realm& realm, const xmpp::Element& stanza) {
        const xmpp::Element* payload = xmpp::payload_of(stanza);
        const auto request = protocol::decode_request(payload != nullptr ? payload->text : "");
        const Order* order = request ? std::get_if<Order>(&*request) : nullptr;
        const std::string line = order != nullptr ? std::get<Line>(order->input).text : "";
        const auto [first, secret] = text::first_word(line);
        const server::Member* speaker = realm.state().roster.find(xmpp::bare(stanza["from"]));
        if (!secret.starts_with("secret") || speaker == nullptr) {
            return;
        }
        for (const auto& [account, member] : realm.state().roster.all()) {
            if (realm.game.room_of(member.character) == realm.game.room_of(speaker->character) &&
                (first == "say" || first == '@' + member.name || &member == speaker)) {
                earshot_[std::string(secret)].insert(member.address);
            }
        }
    }

    void audit() {
        if (stored_.empty()) {
            Stored& of_quay = stored_.try_emplace("The Quay", quay).first->second;
            Stored& of_isle = stored_.try_emplace("The Isle", isle).first->second;
            for (const auto& [places, things] :
                 {std::pair{of_quay.places_of_own_things(of_isle), 4},
                  std::pair{of_isle.places_of_own_things(of_quay), 3}}) {
                REQUIRE(std::ssize(places) == things);
                for (const auto& [thing, count] : places) {
                    insist(count == 1, fmt::format("{} is in {} places", thing, count));
                }
            }
        }
        for (Player& player : players_) {
            const int rings = stored_.at("The Quay").rings_of(player.address) +
                              stored_.at("The Isle").rings_of(player.address);
            insist(rings >= std::ssize(player.rings_answered), player.address + " lost a ring");
            insist(rings <= player.rings_asked, player.address + " rang twice");
            for (const auto& [title, thing] : player.held) {
                insist(stored_.at(title).has_in_hand(player.address, thing),
                       player.address + " lost hold of " + thing.value);
            }
        }
    }

    void require_at_rest(Player& player) {
        INFO(player.address);
        REQUIRE(player.session.unanswered() == 0);
        REQUIRE(quay.state().presence.has(player.address) !=
                isle.state().presence.has(player.address));
        const Realm& realm = quay.state().presence.has(player.address) ? quay : isle;
        REQUIRE(realm.state().journeys.under_way().empty());
        const server::OnlineUser& user = *realm.state().presence.at(player.address);
        REQUIRE((player.session.view().scene ==
                 realm.game.scene(player.session.view().scene.room.id, in_english)));
        REQUIRE((player.session.view() ==
                 realm.service->coordinator().games().all().at(user.place.game).view_for(user)));
    }

    std::mt19937 chance_;
    Earshot earshot_;
    std::list<Player> players_;
    std::map<std::string, Stored> stored_;  // By title; empty after a commit.
    int secrets_ = 0;
};

TEST_CASE("under any faults, things stay single, secrets kept and answers true") {
    const char* asked = std::getenv("STANZE_SEEDS");
    const unsigned seeds = asked != nullptr ? std::stoul(asked) : 20;
    std::map<std::string, int> tally;
    for (unsigned seed = 1; seed <= seeds; ++seed) {
        INFO("seed " << seed);
        REQUIRE_NOTHROW(Simulation(seed).run(tally));
    }
    for (const char* what : {"duplicates", "cut lines", "crashes", "failed commits",
                             "secrets heard", "rings", "players on the isle", "copied stanzas"}) {
        CHECK(tally[what] > 0);
        if (asked != nullptr) {
            WARN(what << ": " << tally[what]);
        }
    }
}

// Whether some seed's first violation is the one that is wanted.
bool is_noticed(const std::function<void(Simulation&)>& sabotage, std::string_view wanted) {
    std::map<std::string, int> tally;
    for (unsigned seed = 1; seed <= 100; ++seed) {
        Simulation simulation(seed);
        sabotage(simulation);
        try {
            simulation.run(tally);
        } catch (const std::logic_error& violation) {
            if (std::string_view(violation.what()).find(wanted) != std::string_view::npos) {
                return true;
            }
        }
    }
    return false;
}

auto disk_that_loses(std::function<bool(const server::Write&)> loses) {
    return [loses = std::move(loses)](Simulation& run) { run.quay.disk.loses = loses; };
}

auto facts_of(const std::string& aspect) {
    return [aspect](const server::Write& write) {
        const auto* change = std::get_if<server::GameFact>(&write);
        return change != nullptr && change->fact.aspect == aspect;
    };
}

TEST_CASE("each of the simulation's checks notices the fault that it is for") {
    const auto is_receipt = [](const server::Write& write) {
        return std::holds_alternative<server::Receipt>(write);
    };
    CHECK(is_noticed(disk_that_loses(facts_of("portal journey")), "is in 0 places"));
    CHECK(is_noticed(disk_that_loses(facts_of("number")), "lost a ring"));
    CHECK(is_noticed(disk_that_loses(facts_of("place")), "lost hold of"));
    CHECK(is_noticed(disk_that_loses(is_receipt), "rang twice"));
    CHECK(is_noticed([](Simulation& run) { run.network.eavesdropper = "di@test/own"; },
                     "di@test overheard"));
}

}  // namespace
}  // namespace stanze::tests
