#include "tests/community/club.hpp"

namespace stanze::tests {
namespace {

struct CountingClub : WorldClub {
    CountingClub()
        : WorldClub(world_from(R"({"format": 1, "title": "T", "start": "hall",
              "rooms": {"hall": {"name": "Hall"}},
              "things": {"lamp": {"name": "lamp", "in": "hall"}}})"),
                    false) {
        join({"ada", "bo"});
    }

    // Maps each line on the disk to its count.
    std::map<std::string, std::int64_t> stored() {
        pass(10s);
        std::map<std::string, std::int64_t> counts;
        for (const auto& [what, count] : disk.read(&server::Tables::load).misunderstandings) {
            counts[what.line] += count;
        }
        return counts;
    }
};

using LineCounts = std::map<std::string, std::int64_t>;

std::string made_up_noun(std::size_t number) {
    std::string word = "zq";
    for (const char digit : std::to_string(number)) {
        word += static_cast<char>('k' + digit - '0');
    }
    return word;
}

TEST_CASE_METHOD(CountingClub,
                 "misunderstood lines are counted, outlive a restart, and are cleared") {
    as("ada", "take lantern");
    as("ada", "burnish lamp");
    as("bo", "Burnish lamp.");
    as("bo", "my teacher is awful");
    CHECK(stored() == LineCounts{{"", 1}, {"burnish lamp", 2}, {"take lantern", 1}});
    start();
    as("ada", "burnish lamp");
    CHECK_THAT(console("misunderstood"),
               Contains("\n  3  hall  en  burnish lamp  (unknown verb: burnish)"
                        "\n  1  hall  en  take lantern  (unknown noun: lantern)"
                        "\n  1  hall  en  (other lines"));

    console("rank ada moderator");
    CHECK_THAT(as("ada", "mod misunderstood"), Contains("Only an owner"));
    console("rank ada owner");
    CHECK_THAT(as("ada", "mod misunderstood all"), Contains("\"clear\""));
    CHECK_THAT(as("ada", "mod misunderstood"), Contains("burnish"));
    CHECK_THAT(as("ada", "mod misunderstood clear"), Contains("cleared"));
    CHECK(stored().empty());
}

TEST_CASE_METHOD(CountingClub, "no misunderstood line keeps a player's name, in any form") {
    for (const char* name : {"Jürgen", "Ana", "MaryJane_92", "Alexander", "Pedro"}) {
        open(name);
        drop(name);
    }
    std::int64_t typed = 0;
    for (const std::string name : {"jürgen", "JURGEN", "juergen", "jürgens", "anita", "anas",
                                   "jane", "maryjane", "alex", "pedrito", "bos", "ada-chan"}) {
        as("ada", "take " + name);
        as("ada", name + " lamp");
        typed += 2;
    }
    as("ada", "take anvil");
    as("ada", "take rose");
    CHECK(stored() == LineCounts{{"", typed}, {"take anvil", 1}, {"take rose", 1}});

    open("Rose");
    CHECK(stored() == LineCounts{{"", typed + 1}, {"take anvil", 1}});
}

TEST_CASE_METHOD(CountingClub, "one player can add only so many misunderstood lines") {
    constexpr auto burst = static_cast<std::size_t>(limits::new_misunderstood_lines.burst);
    for (std::size_t number = 0; number < burst + 5; ++number) {
        as("ada", "take " + made_up_noun(number));
    }
    as("bo", "burnish lamp");
    const LineCounts counts = stored();
    CHECK(counts.size() == burst + 2);
    CHECK(counts.at("") == 5);
    CHECK(counts.contains("burnish lamp"));
}

TEST_CASE_METHOD(CountingClub, "the rarest misunderstood line gives way, and still counts") {
    server::Writes rows;
    for (std::size_t number = 0; number < limits::misunderstood_lines; ++number) {
        const std::string noun = made_up_noun(number);
        rows.emplace_back(world::MisunderstandingCount{
            {world::Misunderstanding::Kind::noun, in_english, {"hall"}, "take " + noun, noun},
            number == 7 ? 2 : 3});
    }
    disk.plant(rows);
    start();
    as("ada", "burnish lamp");
    const LineCounts counts = stored();
    CHECK(counts.size() == limits::misunderstood_lines + 1);
    CHECK(counts.at("") == 2);
    CHECK_FALSE(counts.contains("take " + made_up_noun(7)));
    CHECK_THAT(console("misunderstood"), Contains("There are 951 more."));
}

}  // namespace
}  // namespace stanze::tests
