#include "world/proof/learner.hpp"

#include <algorithm>
#include <deque>
#include <limits>
#include <numeric>
#include <optional>
#include <set>
#include <utility>

#include <boost/unordered/unordered_flat_map.hpp>

#include "world/model/lists.hpp"
#include "world/proof/lens.hpp"

namespace stanze::world::proof {
namespace {

using TransitionKind = Transition::Kind;

constexpr std::size_t most_runs_of_a_command = 400'000;
constexpr std::size_t most_runs_of_work = 2000;
constexpr std::size_t most_runs_of_a_clock = 20'000;
constexpr double least_share_of_a_shallow_run = 1.0 / 512;
constexpr std::size_t runs_before_a_glance = 150'000;
constexpr std::size_t many_values = 12;
constexpr std::size_t most_learned_transitions = 3'000'000;

// Answers that put things inside each other, as no real state does, would be followed for ever.
constexpr std::size_t most_questions_in_a_run = 200'000;
struct Endless {};

std::size_t most_runs_of(const Scenario& scenario, const Move& move) {
    if (move.trust == Trust::by_npcs) {
        return most_runs_of_work;
    }
    // A player who is killed drops everything, which takes a run for each set of things.
    return move.is_timed() && scenario.clocks[move.clock].kind != Clock::Kind::foe
               ? most_runs_of_a_clock
               : most_runs_of_a_command;
}

// This answers the rules' questions in each possible way, and records each run as a transition.
class Learner final : public Recorder {
public:
    Learner(const Scenario& scenario, WorkMeter& meter)
        : scenario_(scenario),
          moves_(scenario.moves),
          meter_(meter),
          lens_(scenario, *this),
          learned_(moves_.size()) {
        for (const auto& [cell, values] : scenario.known_values()) {
            for (const Value value : values) {
                digit_of(variable_of(cell), value);
            }
        }
    }

    // A move is learnt again whenever a cell that it asks about turns out to have another value.
    void learn(const std::function<void(System)>& glance) {
        std::size_t next_glance = runs_before_a_glance;
        for (std::size_t move = 0; move < moves_.size(); ++move) {
            stale_.insert(move);
        }
        while (!stale_.empty()) {
            const auto next = stale_.upper_bound(move_);
            move_ = stale_.extract(next == stale_.end() ? stale_.begin() : next).value();
            learn_move();
            if (run_ >= next_glance) {
                next_glance = run_ * 4;
                glance(system_so_far());
            }
        }
    }

    Lesson lesson(bool is_whole) && {
        System system{transformed(entries_, &Entry::domain)};
        for (auto& transitions : learned_) {
            std::ranges::move(transitions, std::back_inserter(system.transitions));
        }
        return {std::move(system), std::move(wide_), is_whole};
    }

    Value read(const Cell& cell) override {
        Entry& entry = ask_about(cell);
        if (entry.written) {
            return *entry.written;
        }
        entry.possible = {entry.possible[decide(entry.possible.size())]};
        return entry.domain.values[entry.possible.front()];
    }

    bool is_in(const Cell& cell, Range range) override {
        Entry& entry = ask_about(cell);
        if (const Value bound = range.most < any_number.most ? range.most : range.least;
            bound > entry.highest_asked && is_count(cell)) {
            entry.highest_asked = bound;
            go_stale(entry);
        }
        if (entry.written) {
            return range.holds(*entry.written);
        }
        const auto is_inside = [&](Digit digit) { return range.holds(entry.domain.values[digit]); };
        const auto inside =
            static_cast<std::size_t>(std::ranges::count_if(entry.possible, is_inside));
        if (inside == 0 || inside == entry.possible.size()) {
            return inside > 0;
        }
        const bool answer = decide(2) == 0;
        std::erase_if(entry.possible, [&](Digit digit) { return is_inside(digit) != answer; });
        return answer;
    }

    void write(const Cell& cell, Value value) override { touch(variable_of(cell)).written = value; }

    // A count that only rises need not be followed past the highest value that is asked about.
    void add(const Cell& cell, Value amount, Range range) override {
        if (!matters(cell)) {
            return;
        }
        const Value sum = std::clamp(read(cell) + amount, range.least, range.most);
        Entry& entry = entries_[variable_of(cell)];
        if (amount < 0 && !std::exchange(entry.can_fall, true)) {
            go_stale(entry);
        }
        entry.written =
            is_count(cell) && !entry.can_fall ? std::min(sum, entry.highest_asked + 1) : sum;
    }

    bool matters(const Cell& cell) override {
        return touch(variable_of(cell), /*depends=*/true).is_asked_about;
    }

    std::size_t choose(std::size_t count, Trust trust) override {
        odds_ /= static_cast<double>(count);
        trust_ = count > 1 ? std::max(trust_, trust) : trust_;
        return decide(count);
    }

    bool strays(Trust trust) override {
        constexpr double negligible = 1e-20;
        const bool does_stray = decide(2) == 1;
        if (does_stray) {
            odds_ *= negligible;
            trust_ = std::max(trust_, trust);
        }
        return does_stray;
    }

    void give_up() override { throw Endless(); }

private:
    struct Entry {
        Domain domain;
        std::set<std::size_t> dependants;
        std::size_t last_dependant = std::numeric_limits<std::size_t>::max();
        std::size_t settled = 1;  // Runs of the current move may see so many of its values.
        bool is_asked_about = false;
        bool can_fall = false;
        Value highest_asked = 0;
        // These belong to the current run.
        std::size_t run = 0;
        std::vector<Digit> possible;
        std::optional<Value> written;
    };

    struct Decision {
        std::size_t choice;
        std::size_t count;
    };

    System system_so_far() const {
        System system{transformed(entries_, &Entry::domain)};
        for (const auto& transitions : learned_) {
            std::ranges::copy(transitions, std::back_inserter(system.transitions));
        }
        return system;
    }

    static bool is_count(const Cell& cell) {
        return cell.aspect == Aspect::number || cell.aspect == Aspect::points;
    }

    Variable variable_of(const Cell& cell) {
        const auto [found, is_new] =
            variables_.try_emplace(cell, static_cast<Variable>(entries_.size()));
        if (is_new) {
            entries_.push_back({.domain = {cell, {scenario_.value_in(scenario_.start, cell)}}});
        }
        return found->second;
    }

    std::optional<Digit> digit_of(Variable variable, Value value) {
        Domain& domain = entries_[variable].domain;
        const auto position = static_cast<std::size_t>(std::ranges::find(domain.values, value) -
                                                       domain.values.begin());
        if (position == domain.values.size()) {
            if (!scenario_.has_room_for(domain, value)) {
                note_if_wide(domain);
                return std::nullopt;
            }
            domain.values.push_back(value);
            grown_.insert(variable);
        }
        return static_cast<Digit>(position);
    }

    void note_if_wide(const Domain& domain) {
        if (domain.values.size() >= many_values) {
            wide_.insert(domain.cell);
        }
    }

    Entry& touch(Variable variable, bool depends = false) {
        Entry& entry = entries_[variable];
        if (std::exchange(entry.run, run_) != run_) {
            touched_.push_back(variable);
            entry.written.reset();
            entry.possible.resize(entry.settled);
            std::iota(entry.possible.begin(), entry.possible.end(), 0);
        }
        if (depends && std::exchange(entry.last_dependant, move_) != move_) {
            entry.dependants.insert(move_);
        }
        return entry;
    }

    Entry& ask_about(const Cell& cell) {
        if (++questions_ > most_questions_in_a_run) {
            throw Endless();
        }
        Entry& entry = touch(variable_of(cell), /*depends=*/true);
        if (!std::exchange(entry.is_asked_about, true)) {
            go_stale(entry);
        }
        return entry;
    }

    void go_stale(const Entry& entry) {
        stale_.insert(entry.dependants.begin(), entry.dependants.end());
    }

    std::size_t decide(std::size_t count) {
        if (count == 1) {
            return 0;
        }
        share_ /= static_cast<double>(count);
        if (share_ < least_share_of_a_shallow_run && shallow_.contains(move_)) {
            throw Endless();
        }
        if (depth_ == decisions_.size()) {
            decisions_.push_back({0, count});
        }
        // The runs of a move that has gone stale meanwhile may not line up, but are then not kept.
        return std::min(decisions_[depth_++].choice, count - 1);
    }

    bool next_decisions() {
        while (!decisions_.empty() && ++decisions_.back().choice == decisions_.back().count) {
            decisions_.pop_back();
        }
        return !decisions_.empty();
    }

    void learn_move() {
        for (const Variable variable : std::exchange(grown_, {})) {
            entries_[variable].settled = entries_[variable].domain.values.size();
        }
        transition_count_ -= learned_[move_].size();
        // A move with too many outcomes is followed only as far as its first few questions.
        if (!run_each_way() && shallow_.insert(move_).second && !run_each_way()) {
            throw TooLarge();
        }
        transition_count_ += learned_[move_].size();
        for (const Variable variable : grown_) {
            go_stale(entries_[variable]);
        }
    }

    bool run_each_way() {
        learned_[move_].clear();
        decisions_.clear();
        std::size_t runs_left = shallow_.contains(move_) ? most_runs_of_a_command
                                                         : most_runs_of(scenario_, moves_[move_]);
        do {
            if (auto transition = run_once()) {
                learned_[move_].push_back(std::move(*transition));
            }
            meter_.count(4 + (questions_ / 4));
            if (transition_count_ + learned_[move_].size() > most_learned_transitions) {
                throw TooLarge();
            }
        } while (next_decisions() && --runs_left > 0);
        return runs_left > 0;
    }

    std::optional<Transition> run_once() {
        ++run_;
        touched_.clear();
        depth_ = questions_ = 0;
        odds_ = share_ = 1;
        trust_ = Trust::sure;
        const Move& move = moves_[move_];
        Turn turn(lens_.state(), move.actor);
        Transition transition{.move = move_, .is_timed = move.is_timed()};
        try {
            if (!lens_.run(turn, move)) {
                return std::nullopt;
            }
        } catch (const Runaway&) {
            return std::nullopt;  // In play it is taken back.
        } catch (const Endless&) {
            transition.kind = TransitionKind::size;
            for (const Variable variable : touched_) {
                if (entries_[variable].domain.cell.aspect == Aspect::number) {
                    note_if_wide(entries_[variable].domain);
                }
            }
        }
        if (turn.ending != Turn::Ending::open) {
            transition.kind =
                turn.ending == Turn::Ending::won ? TransitionKind::win : TransitionKind::loss;
        } else if (turn.has_reset) {
            transition.kind = TransitionKind::reset;
        }
        describe_run(transition);
        const bool is_idle =
            transition.kind == TransitionKind::step && transition.assignments.empty();
        return is_idle ? std::nullopt : std::optional(std::move(transition));
    }

    void describe_run(Transition& transition) {
        transition.odds = odds_;
        transition.trust = trust_;
        std::ranges::sort(touched_);
        for (const Variable variable : touched_) {
            const Entry& entry = entries_[variable];
            if (entry.possible.size() < entry.settled) {
                transition.guards.push_back({variable, entry.possible});
            }
            if (!entry.written || transition.kind != TransitionKind::step) {
                continue;
            }
            if (const auto digit = digit_of(variable, *entry.written)) {
                transition.assignments.push_back({variable, *digit});
            } else {
                transition.kind = TransitionKind::size;
            }
        }
    }

    const Scenario& scenario_;
    const std::vector<Move>& moves_;
    WorkMeter& meter_;
    Lens lens_;
    boost::unordered_flat_map<Cell, Variable, CellHash> variables_;
    std::deque<Entry> entries_;
    std::vector<std::vector<Transition>> learned_;
    std::size_t transition_count_ = 0;
    std::set<std::size_t> stale_;
    std::set<Variable> grown_;
    std::set<std::size_t> shallow_;
    std::set<Cell> wide_;
    std::size_t move_ = std::numeric_limits<std::size_t>::max();
    std::vector<Decision> decisions_;
    // These belong to the current run.
    std::size_t run_ = 0;
    std::size_t depth_ = 0;
    std::size_t questions_ = 0;
    double odds_ = 1;
    double share_ = 1;
    Trust trust_ = Trust::sure;
    std::vector<Variable> touched_;
};

}  // namespace

Lesson learn(const Scenario& scenario, WorkMeter& meter,
             const std::function<void(System)>& glance) {
    Learner learner(scenario, meter);
    try {
        learner.learn(glance);
    } catch (const TooLarge&) {
        return std::move(learner).lesson(/*is_whole=*/false);
    }
    return std::move(learner).lesson(/*is_whole=*/true);
}

}  // namespace stanze::world::proof
