#include "world/model/secrets.hpp"

#include "world/model/names.hpp"
#include "world/model/rule.hpp"

namespace stanze::world {

bool is_particle(std::string_view word) {
    return is_preposition(word) || is_among(word, "up,down,out,away,back,around,along");
}

bool is_an_answer_in_words(std::string_view verb) {
    const std::size_t space = verb.find(' ');
    return space != std::string_view::npos && !is_particle(verb.substr(verb.rfind(' ') + 1)) &&
           is_among(verb.substr(0, space),
                    "answer,reply,respond,guess,shout,whisper,speak,utter,recite,chant,"
                    "responder,contestar,decir,antworte,antworten,sag,sage,sagen");
}

bool is_secret_by_default(std::string_view verb) {
    return verb.starts_with("say ") || verb.find_first_of("0123456789") != std::string_view::npos ||
           is_an_answer_in_words(verb);
}

bool Rule::is_secret_with(const std::string& verb) const {
    return secret ? *secret
                  : is_secret_by_default(verb) || (verb == verb::say && !on.answers.empty());
}

}  // namespace stanze::world
