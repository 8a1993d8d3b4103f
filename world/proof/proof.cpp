#include "world/proof/proof.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "world/model/reads_and_writes.hpp"
#include "world/proof/explanation.hpp"
#include "world/proof/prover.hpp"
#include "world/proof/scenes.hpp"

namespace stanze::world {
namespace {

using namespace proof;

constexpr Value most_players = 8;
constexpr PartySize open_world{1, 2};

// These are some seconds' worth. A verdict does not need what they are spent on.
constexpr std::size_t work_for_a_second_look = 15'000'000;
constexpr std::size_t work_for_leaving = 30'000'000;
constexpr std::size_t any_work = std::size_t{1} << 60U;

constexpr const char* too_large =
    "The world is too large to prove with the work and memory allowed.";
constexpr const char* out_of_time =
    "Time ran out: the world is too large to prove in the seconds allowed.";

std::string sizes_in_words(Value least, Value most) {
    if (least == most) {
        return fmt::format("{} player{}", least, least == 1 ? "" : "s");
    }
    return fmt::format("{} {} {} players", least, least + 1 == most ? "or" : "to", most);
}

bool is_spoilt(const Proof& proof) {
    return proof.verdict == Verdict::dead_end || proof.verdict == Verdict::unwinnable;
}

// This proves a world for one party after another, the smallest first.
class Company {
public:
    Company(const World& world, const Reporter& progress, const World* timed = nullptr)
        : world_(world),
          timed_(timed),
          sizes_(world.players.value_or(open_world)),
          meter_(progress) {}

    Proof prove() && {
        bool follows_leavers = true;
        for (Value size = sizes_.min; size <= sizes_.max; ++size) {
            if (!holds_for({size}, any_work)) {
                break;
            }
            proof_.sizes.push_back(size);
            follows_leavers = follows_leavers && (size == sizes_.min || holds_with_leavers(size));
            if (is_spoilt(proof_)) {
                break;
            }
        }
        finish_reason();
        if (proof_.verdict == Verdict::unwinnable) {
            name_party_that_wins();
        }
        return std::move(proof_);
    }

private:
    Proof decide(const Party& party, std::size_t work) {
        if (party.size > most_players) {
            return {Verdict::undecided,
                    fmt::format("The proof is for at most {} players.", most_players)};
        }
        Finding best;
        Interim interim;
        const bool wants_route =
            party.size == sizes_.min || (timed_ != nullptr && party.leavers.empty());
        const auto look = [&](const Resolution& detail) {
            return examine(Scenario(world_, {party.size, party.leavers, timed_}, detail),
                           wants_route, meter_, interim);
        };
        const bool is_done = meter_.attempt(work, [&] {
            best = look({});
            while (best.proof.verdict == Verdict::undecided && best.closer_look) {
                best = look(*best.closer_look);
            }
        });
        if (!is_done) {
            say_what_stopped(best.proof, interim);
        }
        if (best.proof.verdict != Verdict::undecided && best.closer_look) {
            meter_.attempt(work_for_a_second_look, [&] {
                if (Finding closer = look(*best.closer_look);
                    is_spoilt(closer.proof) && closer.proof.verdict != best.proof.verdict) {
                    best = std::move(closer);
                }
            });
        }
        has_deadlines_ = has_deadlines_ || best.has_deadlines;
        // With personal puzzles, one player's reset leaves the shared things as the others have
        // them.
        if (best.proof.verdict == Verdict::sound && party.size > 1 && world_.has_personal_puzzles &&
            world_.resets_on_win && best.depends_on_what_is_shared) {
            return {Verdict::undecided,
                    "The game can always be won once, but a winner's reset leaves shared things "
                    "changed, and winning again depends on them."};
        }
        return std::move(best.proof);
    }

    void say_what_stopped(Proof& proof, const Interim& interim) const {
        proof.reason = fmt::format("{}{}{}", meter_.is_stopped() ? out_of_time : too_large,
                                   proof.reason.empty() ? "" : " ", proof.reason);
        add_notes(proof.undecided, interim.largest_parts);
        if (proof.route.empty() && !interim.winning_route.empty()) {
            proof.route = interim.winning_route;
            proof.seed = interim.seed;
            proof.proved.push_back({"The game can be won, as the route shows."});
        }
    }

    // The author may only have allowed too few.
    void name_party_that_wins() {
        for (Value size = proof_.players + 1; size <= std::min(sizes_.max, most_players); ++size) {
            Interim interim;
            Verdict verdict = Verdict::undecided;
            meter_.attempt(work_for_a_second_look, [&] {
                verdict =
                    examine(Scenario(world_, {size}, {}), /*wants_route=*/true, meter_, interim)
                        .proof.verdict;
            });
            if (verdict == Verdict::sound || !interim.winning_route.empty()) {
                proof_.reason += fmt::format(" It can be won by {}.", sizes_in_words(size, size));
                return;
            }
            if (verdict != Verdict::unwinnable) {
                return;
            }
        }
    }

    // The verdict is that of the smallest party, unless another can spoil the game.
    bool holds_for(const Party& party, std::size_t work) {
        Proof found = decide(party, work);
        const bool holds = found.verdict == Verdict::sound;
        if (party.size == sizes_.min || is_spoilt(found)) {
            found.players = party.size;
            found.sizes = std::move(proof_.sizes);
            found.leaving_sizes = std::move(proof_.leaving_sizes);
            proof_ = std::move(found);
            is_spoilt_by_leaving_ = !party.leavers.empty();
        } else if (holds) {
            add_notes(proof_.assumptions, found.assumptions);
        } else {
            proof_.undecided.push_back(
                {fmt::format("With {}{}: {}", sizes_in_words(party.size, party.size),
                             party.leavers.empty() ? "" : ", if one leaves", found.reason)});
            add_notes(proof_.undecided, found.undecided);
        }
        return holds;
    }

    // Players are alike, so it is enough that the last ones leave, unless the first is special.
    bool holds_with_leavers(Value size) {
        Party party{size};
        for (Value left = size; left > sizes_.min; --left) {
            party.leavers.push_back(static_cast<std::size_t>(left - 1));
        }
        bool holds = holds_for(party, work_for_leaving);
        if (holds && favours_first_player(world_)) {
            party.leavers.pop_back();
            party.leavers.insert(party.leavers.begin(), 0);
            holds = holds_for(party, work_for_leaving);
        }
        if (holds) {
            proof_.leaving_sizes.push_back(size);
        }
        return holds;
    }

    void finish_reason() {
        std::string& reason = proof_.reason;
        if (is_spoilt(proof_)) {
            reason +=
                fmt::format(" This holds for {}{}.", sizes_in_words(proof_.players, proof_.players),
                            is_spoilt_by_leaving_ ? ", if one leaves for good" : "");
        }
        if (proof_.sizes.empty()) {
            return;
        }
        const Value largest = proof_.sizes.back();
        if (is_spoilt(proof_)) {
            reason += fmt::format(" {} sound for {}.",
                                  is_spoilt_by_leaving_ ? "If all stay, it is" : "It is",
                                  sizes_in_words(sizes_.min, largest));
            return;
        }
        const Value with_leavers =
            proof_.leaving_sizes.empty() ? sizes_.min : proof_.leaving_sizes.back();
        reason += fmt::format(" This holds for {}{}.", sizes_in_words(sizes_.min, largest),
                              largest > sizes_.min && with_leavers == largest
                                  ? ", even if some leave for good while enough remain"
                                  : "");
        if (with_leavers < largest) {
            reason += fmt::format(" What happens if one of {} leaves could not be decided.",
                                  sizes_in_words(with_leavers + 1, largest));
        }
        if (largest < sizes_.max) {
            reason += fmt::format(" It could not be decided for {}.",
                                  sizes_in_words(largest + 1, sizes_.max));
        }
        if (has_deadlines_) {
            reason += " The verdict is of players who are quick enough to beat the deadline.";
        }
    }

    const World& world_;
    const World* timed_;
    PartySize sizes_;
    WorkMeter meter_;
    Proof proof_;
    bool has_deadlines_ = false;
    bool is_spoilt_by_leaving_ = false;
};

// Solo play runs every cut-scene through at once, so a route for that is given where one will do.
Proof beside_solo_play(const World& world, const World& timed, Proof proof,
                       const Reporter& progress) {
    Proof at_once = Company(world, progress).prove();
    const bool claims_no_more = at_once.sizes.size() <= proof.sizes.size() &&
                                at_once.leaving_sizes.size() <= proof.leaving_sizes.size();
    if (at_once.verdict == Verdict::dead_end && claims_no_more &&
        (proof.verdict == Verdict::dead_end || proof.verdict == Verdict::undecided)) {
        return at_once;
    }
    if (!is_spoilt(proof) && !is_spoilt(at_once) && !proof.route.empty() &&
        !at_once.route.empty()) {
        proof.route = std::move(at_once.route);
        proof.seed = at_once.seed;
    }
    for (const auto& [id, scene] : timed.cutscenes) {
        if (is_timed(timed, scene) && proof.verdict == Verdict::undecided) {
            proof.undecided.push_back(
                {"Winning can depend on what happens during this cut-scene.", scene.place});
        } else if (is_timed(timed, scene) && is_spoilt(proof) && proof.verdict != at_once.verdict) {
            proof.reason += fmt::format(
                " The cut-scene at line {} cannot be skipped, and time passes while it plays.",
                scene.place.line);
        }
    }
    return proof;
}

// Following each pause multiplies the states. Where time can only lose the game, a large world is
// therefore proved with scenes that run at once, and by routes that have sat through them.
Proof prove_with_scenes(const World& world, const World& timed, const Reporter& progress) {
    constexpr int reports_for_a_small_world = 1000;
    const bool has_short_cut = has_only_deadlines(world);
    int reports = 0;
    Proof proof =
        Company(timed, [&](std::string_view stage) {
            return progress(stage) && (!has_short_cut || ++reports < reports_for_a_small_world);
        }).prove();
    if (reports >= reports_for_a_small_world) {
        proof = Company(world, progress, &timed).prove();
        if (proof.verdict != Verdict::undecided || !proof.route.empty()) {
            return proof;
        }
        proof = Company(timed, progress).prove();
    }
    return beside_solo_play(world, timed, std::move(proof), progress);
}

}  // namespace

Proof prove(const World& world, const proof::Reporter& progress) {
    if (!can_be_won(world)) {
        return {Verdict::sound, "The world has no win, so there is nothing to prove."};
    }
    if (const std::optional<World> timed = with_scenes_timed(world)) {
        return prove_with_scenes(world, *timed, progress);
    }
    return Company(world, progress).prove();
}

}  // namespace stanze::world
