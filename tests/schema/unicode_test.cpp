#include "schema/text/text.hpp"
#include "tests/support/catch.hpp"

namespace stanze::text {
namespace {

TEST_CASE("folding keeps unassigned code points, as the stored names do") {
    CHECK(folded("A\u2065\u00ADﬁÉ") == "a\u2065fié");
}

TEST_CASE("a character that is cut short is one broken byte") {
    CHECK(first_character("€uro") == std::pair<char32_t, std::size_t>(U'€', 3));
    CHECK(first_character("\xE2\x82u") == std::pair<char32_t, std::size_t>(0xFFFD, 1));
}

}  // namespace
}  // namespace stanze::text
