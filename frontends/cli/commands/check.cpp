#include <algorithm>
#include <chrono>
#include <iostream>
#include <map>
#include <optional>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "frontends/cli/commands/commands.hpp"
#include "frontends/cli/input/loaded_world.hpp"
#include "frontends/cli/input/paths.hpp"
#include "schema/text/text.hpp"
#include "world/file/load.hpp"
#include "world/matching/unwritten_details.hpp"
#include "world/proof/proof.hpp"
#include "world/proof/warnings.hpp"

namespace stanze::cli {
namespace {

using world::Verdict;

struct VerdictOutput {
    std::string_view name;
    int exit_status;
};

VerdictOutput output_for(Verdict verdict) {
    static const std::map<Verdict, VerdictOutput> outputs{{Verdict::sound, {"sound", 0}},
                                                          {Verdict::invalid, {"invalid", 1}},
                                                          {Verdict::unwinnable, {"unwinnable", 1}},
                                                          {Verdict::dead_end, {"dead-end", 1}},
                                                          {Verdict::undecided, {"undecided", 3}}};
    return outputs.at(verdict);
}

struct Finding {
    world::Problem problem;
    bool is_warning;

    auto operator<=>(const Finding&) const = default;
};

struct MentionedWords {
    std::string id;
    std::size_t line;
    std::vector<std::string> words;
};

struct Report {
    std::string file;
    std::vector<Finding> findings;
    world::Proof proof;
    std::vector<world::TranslationReport> translations;  // Their files are named in full.
    std::optional<std::vector<MentionedWords>> details;  // It is there if it was asked for.

    void add(const std::vector<world::Problem>& problems, bool are_warnings) {
        for (const world::Problem& problem : problems) {
            findings.push_back({problem, are_warnings});
        }
    }
};

world::Proof prove_showing_progress(const world::World& world, std::chrono::seconds patience) {
    using Clock = std::chrono::steady_clock;
    const auto start = Clock::now();
    std::chrono::seconds shown{0};
    return world::prove(world, [&](std::string_view stage) {
        const auto spent = std::chrono::floor<std::chrono::seconds>(Clock::now() - start);
        if (std::exchange(shown, spent) != spent) {
            std::cerr << fmt::format("{} s: {}...\n", spent.count(), stage);
        }
        return spent < patience;
    });
}

// A program cannot be proved as rules can. Like a world with no win, one that loads is sound.
void examine_story(std::string bytes, Report& report) {
    const auto story = story::load_story(std::move(bytes));
    if (!story) {
        report.findings.push_back({{.message = fmt::format("The file {}.", story.error())}, false});
        return;
    }
    report.add(assets_of(*story).problems(), /*are_warnings=*/true);
    report.proof = {Verdict::sound,
                    fmt::format("The story ({}) is whole. Whether it can be won is not examined.",
                                story->format)};
}

// The proof is of the world as its author wrote it, since no rule depends on a language.
std::vector<world::TranslationReport> examine_translations(const WorldSource& source,
                                                           world::Draft& draft, std::string bytes) {
    if (!draft.faults.empty()) {
        return {};
    }
    auto reports = world::add_translations(draft.world, std::move(bytes),
                                           server::read_translations(source.translations()));
    draft.world.translations.clear();
    for (world::TranslationReport& report : reports) {
        report.file = source.name_of(report.file);
    }
    return reports;
}

std::vector<world::Problem> problems_of(const world::TranslationReport& translation) {
    std::vector<world::Problem> problems = translation.faults;
    std::ranges::copy(translation.gaps, std::back_inserter(problems));
    std::ranges::sort(problems);
    return problems;
}

std::vector<MentionedWords> words_without_text(const world::World& world) {
    std::vector<MentionedWords> all;
    for (auto& [owner, words] : world::unwritten_details(world)) {
        all.push_back({world[owner].id.value, world[owner].place.line, std::move(words)});
    }
    return all;
}

Report examine(const CheckArguments& arguments) {
    Report report{.file = world_file(arguments.world).string(),
                  .proof = {Verdict::invalid, "The world cannot be played."}};
    world::Draft draft;
    server::AssetStore assets;
    try {
        const WorldSource source(arguments.world);
        report.file = source.file_name();
        std::string bytes = source.read();
        if (story::is_story(bytes)) {
            examine_story(std::move(bytes), report);
            return report;
        }
        draft = world::read_world(bytes);
        assets = source.assets_of(draft.world);
        report.translations = examine_translations(source, draft, std::move(bytes));
    } catch (const Failure& unreadable) {
        draft.faults.push_back({.message = unreadable.what()});
    }
    report.add(draft.faults, /*are_warnings=*/false);
    report.add(world::warnings_about(draft.world), /*are_warnings=*/true);
    report.add(assets.problems(), /*are_warnings=*/true);
    std::ranges::sort(report.findings);
    if (draft.faults.empty() && arguments.details) {
        report.details = words_without_text(draft.world);
    }
    if (draft.faults.empty()) {
        report.proof = prove_showing_progress(draft.world, std::chrono::seconds(arguments.seconds));
    }
    return report;
}

nlohmann::json json_of(const std::vector<world::ProofNote>& notes) {
    nlohmann::json list = nlohmann::json::array();
    for (const auto& [message, place] : notes) {
        list.push_back({{"message", message},
                        {"line", place ? nlohmann::json(place->line) : nlohmann::json()},
                        {"column", place ? nlohmann::json(place->column) : nlohmann::json()}});
    }
    return list;
}

nlohmann::json json_of_ruin(const world::Proof& proof) {
    if (!proof.ruin) {
        return {};
    }
    return {{"step", proof.ruin->step},
            {"command", proof.route[proof.ruin->step]},
            {"words", proof.ruin->words},
            {"needs", json_of(proof.ruin->needs)}};
}

nlohmann::json json_of(const std::vector<world::TranslationReport>& translations) {
    nlohmann::json list = nlohmann::json::array();
    for (const world::TranslationReport& translation : translations) {
        if (translation.language) {
            list.push_back({{"file", translation.file},
                            {"language", translation.language->code()},
                            {"texts", translation.texts()},
                            {"translated", translation.translated},
                            {"missing", translation.missing},
                            {"fuzzy", translation.fuzzy},
                            {"broken", translation.broken},
                            {"stale", translation.stale}});
        }
    }
    return list;
}

void print_json(const Report& report, std::string_view verdict) {
    nlohmann::json problems = nlohmann::json::array();
    const auto add = [&](const std::string& file, const world::Problem& problem, bool is_warning) {
        problems.push_back({{"file", file},
                            {"line", problem.place.line},
                            {"column", problem.place.column},
                            {"severity", is_warning ? "warning" : "error"},
                            {"message", problem.message}});
    };
    for (const auto& [problem, is_warning] : report.findings) {
        add(report.file, problem, is_warning);
    }
    for (const world::TranslationReport& translation : report.translations) {
        for (const world::Problem& problem : problems_of(translation)) {
            add(translation.file, problem, true);
        }
    }
    if (report.proof.verdict != Verdict::sound && report.proof.verdict != Verdict::invalid) {
        add(report.file, {.message = report.proof.reason},
            report.proof.verdict == Verdict::undecided);
    }
    const nlohmann::json players =
        report.proof.players > 0 ? nlohmann::json(report.proof.players) : nlohmann::json();
    nlohmann::json json{{"verdict", verdict},
                        {"reason", report.proof.reason},
                        {"players", players},
                        {"problems", problems},
                        {"route", report.proof.route},
                        {"seed", report.proof.seed},
                        {"sizes", report.proof.sizes},
                        {"leaving_sizes", report.proof.leaving_sizes},
                        {"assumptions", json_of(report.proof.assumptions)},
                        {"undecided", json_of(report.proof.undecided)},
                        {"proved", json_of(report.proof.proved)},
                        {"translations", json_of(report.translations)},
                        {"ruin", json_of_ruin(report.proof)}};
    if (report.details) {
        json["details"] = nlohmann::json::array();
        for (const auto& [id, line, words] : *report.details) {
            json["details"].push_back({{"id", id}, {"line", line}, {"words", words}});
        }
    }
    std::cout << json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
}

void print_notes(std::string_view heading, const std::vector<world::ProofNote>& notes) {
    std::cout << (notes.empty() ? "" : heading);
    for (const auto& [message, place] : notes) {
        std::cout << "  " << (place ? fmt::format("Line {}: ", place->line) : "")
                  << text::single_line(message) << '\n';
    }
}

void print_route(const world::Proof& proof) {
    if (!proof.route.empty() || proof.seed != 0) {
        std::cout << (proof.verdict == Verdict::dead_end ? "A route there" : "A winning route")
                  << (proof.seed != 0 ? fmt::format(", with --seed {}:\n", proof.seed) : ":\n");
    }
    for (const std::string& line : proof.route) {
        std::cout << "  " << text::single_line(line) << '\n';
    }
}

void print_ruin(const world::Proof& proof) {
    if (!proof.ruin) {
        return;
    }
    std::cout << fmt::format("The step that ruins the game is \"{}\".\n",
                             text::single_line(proof.route[proof.ruin->step]));
    if (!proof.ruin->words.empty()) {
        std::cout << "  The player reads: " << text::single_line(proof.ruin->words) << '\n';
    }
    print_notes("", proof.ruin->needs);
}

void print_translations(const std::vector<world::TranslationReport>& translations) {
    std::vector<world::ProofNote> notes;
    for (const world::TranslationReport& translation : translations) {
        if (translation.language) {
            notes.push_back({fmt::format("{}: {}", translation.language->code(),
                                         describe_counts(translation))});
        }
    }
    print_notes("Translations:\n", notes);
}

void print_details(const std::vector<MentionedWords>& details) {
    std::cout << (details.empty() ? "No description seems to mention anything that has no text.\n"
                                  : "Mentioned, with no text of their own:\n");
    for (const auto& [id, line, words] : details) {
        std::cout << text::single_line(
                         fmt::format("Line {}, {}: {}", line, id, text::join(words, ", ")))
                         .insert(0, "  ")
                  << '\n';
    }
}

void print_text(const Report& report, std::string_view verdict) {
    for (const auto& [problem, is_warning] : report.findings) {
        std::cout << world::Problem{problem.place,
                                    (is_warning ? "Warning: " : "") + problem.message}
                         .to_string(report.file)
                  << '\n';
    }
    for (const world::TranslationReport& translation : report.translations) {
        for (const auto& [place, message] : problems_of(translation)) {
            std::cout << world::Problem{place, "Warning: " + message}.to_string(translation.file)
                      << '\n';
        }
    }
    std::cout << verdict << ": " << report.proof.reason << '\n';
    print_ruin(report.proof);
    print_notes("Proved:\n", report.proof.proved);
    print_notes("Not decided:\n", report.proof.undecided);
    print_notes("Assumed:\n", report.proof.assumptions);
    print_translations(report.translations);
    print_route(report.proof);
    if (report.details) {
        print_details(*report.details);
    }
}

}  // namespace

int check(const CheckArguments& arguments) {
    const Report report = examine(arguments);
    const auto [verdict, exit_status] = output_for(report.proof.verdict);
    if (arguments.json) {
        print_json(report, verdict);
    } else {
        print_text(report, verdict);
    }
    return exit_status;
}

}  // namespace stanze::cli
