#include "world/translation/matching.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <tuple>

#include "schema/lookup.hpp"
#include "schema/text/text.hpp"
#include "world/model/lists.hpp"

namespace stanze::world {
namespace {

using EntryKey = std::pair<std::string_view, std::string_view>;  // It is a context and an original.

constexpr double least_likeness = 0.6;
constexpr double least_likeness_in_place = 0.25;
// With more pairs than this, texts are compared only with what stood in their place.
constexpr std::size_t most_comparisons = 1'000'000;

// Returns "name" for "name of lamp".
std::string_view sort_of_context(std::string_view context) {
    return context.substr(0, context.find(" of "));
}

bool is_better_entry(const PoEntry& entry, const PoEntry* other) {
    const auto rank = [](const PoEntry& any) {
        return std::tuple(!any.translation.empty(), !any.is_obsolete, !any.is_fuzzy);
    };
    return other == nullptr || rank(entry) > rank(*other);
}

using Trigrams = std::vector<std::size_t>;

Trigrams trigrams_of(std::string_view original) {
    const std::string padded = ' ' + text::folded(original) + ' ';
    Trigrams all;
    for (std::size_t at = 0; at + 3 <= padded.size(); ++at) {
        all.push_back(std::hash<std::string_view>{}(std::string_view(padded).substr(at, 3)));
    }
    std::ranges::sort(all);
    return all;
}

// This is Dice's coefficient, from 0 to 1.
double likeness_of(const Trigrams& one, const Trigrams& other) {
    Trigrams shared;
    std::ranges::set_intersection(one, other, std::back_inserter(shared));
    return 2.0 * static_cast<double>(shared.size()) /
           static_cast<double>(std::max<std::size_t>(one.size() + other.size(), 1));
}

// A place within a list says little, since the list may have been reordered.
double score_of(const SourceText& source, const PoEntry& entry, double likeness) {
    const std::string& path = source.uses.front().path;
    if (std::ranges::count(entry.notes, path) == 0) {
        const double bonus = !source.context.empty() && source.context == entry.context ? 0.1 : 0;
        return likeness >= least_likeness ? likeness + bonus : 0;
    }
    if (path.find('[') == std::string::npos) {
        return 1 + likeness;
    }
    return likeness >= least_likeness_in_place ? likeness + 0.1 : 0;
}

}  // namespace

std::vector<const PoEntry*> entries_for(std::span<const SourceText> texts,
                                        std::span<const PoEntry* const> entries) {
    std::set<EntryKey> wanted;
    for (const SourceText& source : texts) {
        wanted.emplace(source.context, source.original);
    }
    std::map<EntryKey, const PoEntry*> exact;
    std::map<EntryKey, const PoEntry*> spare;
    for (const PoEntry* entry : entries) {
        const EntryKey key(entry->context, entry->original);
        if (!wanted.contains(key) && entry->translation.empty()) {
            continue;
        }
        const PoEntry*& best = wanted.contains(key)
                                   ? exact[key]
                                   : spare[{sort_of_context(entry->context), entry->original}];
        best = is_better_entry(*entry, best) ? entry : best;
    }
    return transformed(texts, [&](const SourceText& source) {
        const PoEntry* entry = value_under(exact, {source.context, source.original});
        for (const std::string_view sort : {sort_of_context(source.context), std::string_view()}) {
            entry = entry != nullptr ? entry : value_under(spare, {sort, source.original});
        }
        return entry;
    });
}

std::vector<const PoEntry*> forerunners_of(std::span<const SourceText* const> texts,
                                           std::span<const PoEntry* const> entries) {
    const auto old_trigrams =
        transformed(entries, [](const PoEntry* entry) { return trigrams_of(entry->original); });
    const bool compares_all = texts.size() * entries.size() <= most_comparisons;
    std::multimap<std::string_view, std::size_t> by_place;
    for (std::size_t old = 0; old < entries.size(); ++old) {
        const auto& notes = entries[old]->notes;
        by_place.emplace(compares_all || notes.empty() ? std::string_view() : notes.front(), old);
    }
    std::vector<std::tuple<double, std::size_t, std::size_t>> pairs;
    for (std::size_t index = 0; index < texts.size() && !entries.empty(); ++index) {
        const SourceText& source = *texts[index];
        const Trigrams trigrams = trigrams_of(source.original);
        const auto [first, last] =
            by_place.equal_range(compares_all ? std::string_view() : source.uses.front().path);
        for (auto candidate = first; candidate != last; ++candidate) {
            const std::size_t old = candidate->second;
            if (sort_of_context(source.context) == sort_of_context(entries[old]->context)) {
                const double score =
                    score_of(source, *entries[old], likeness_of(trigrams, old_trigrams[old]));
                pairs.emplace_back(-score, index, old);
            }
        }
    }
    std::ranges::sort(pairs);
    std::vector<const PoEntry*> found(texts.size());
    std::set<std::size_t> taken;
    for (const auto& [cost, index, old] : pairs) {
        if (cost < 0 && found[index] == nullptr && taken.insert(old).second) {
            found[index] = entries[old];
        }
    }
    return found;
}

}  // namespace stanze::world
