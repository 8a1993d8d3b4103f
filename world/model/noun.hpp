#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world/model/entity.hpp"
#include "world/model/noun_grammar.hpp"

namespace stanze::world {

// A Noun is a name as its language's grammar reads it. It works out only what it is asked, since
// "the lamp" needs no gender. The name must outlive it.
class Noun {
public:
    explicit Noun(const Entity& entity);
    // This is the name of a common thing, which is in one of these classes.
    Noun(std::string_view name, Language language, NounClasses classes);
    Noun(std::string_view name, Language language, Kind kind);

    const NounGrammar& grammar() const { return grammar_; }
    bool is_common() const;  // A proper name takes no article.
    std::string_view without_article() const { return body_; }
    std::string_view head() const;  // It is "pot" in "big pot of glue".

    // Returns the classes that it may be in. There are several if nothing tells which.
    NounClasses classes() const;
    std::size_t likeliest_class() const;

    void append_to(std::string& whole, Article article, std::size_t in_case) const;
    std::string plural() const;

private:
    std::string_view first_word() const { return body_.substr(0, body_.find(' ')); }
    std::string_view before_link() const;
    bool is_adjective(std::string_view word) const;
    bool is_a_common_person() const;
    bool begins_with_an_owner() const;
    bool is_weak() const;
    NounClasses classes_by_adjective() const;
    NounClasses classes_by_head() const;
    void append_adjectives(std::string& whole, const std::string& ending) const;
    void append_declined(std::string& whole, Article article, const NounGrammar::Case& forms) const;
    void append_proper(std::string& whole, const NounGrammar::Case& forms) const;
    std::string plural_of_word(std::string_view word) const;

    const NounGrammar& grammar_;
    std::string_view body_;
    const NounGrammar::WrittenArticle* written_ = nullptr;
    Kind kind_ = Kind::thing;
    NounClasses given_ = all_classes;
    std::optional<bool> is_common_;
    mutable NounClasses classes_ = 0;
    mutable std::string_view head_;
};

NounClasses classes_of(Gender gender);

}  // namespace stanze::world
