// A gettext file. Any must leave its world playable, and a second update must change nothing.
#include "world/translation/translations.hpp"

#include "tests/fuzz/target.hpp"
#include "tests/support/worlds.hpp"
#include "world/native/native_game.hpp"
#include "world/translation/updating.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace stanze;
    static const std::string source = tests::text_of_file("tests/worlds/everything.json");
    static const world::World original = tests::world_from(source);
    static const world::Document document = world::Document::parse(source).value();
    const Language language = Language::all().back();
    const std::string bytes(tests::text_of_input(data, size));

    world::World translated = original;
    add_translations(translated, source, {{language.code() + ".po", bytes}});
    world::NativeGame game(translated);
    const EntityId player{"@1"};
    game.enter(player, "Ada");
    game.opening(player, true, language);
    game.actions(player, language);

    const auto updated = [&](const world::PoFile& file) {
        return write_po(updated_po(file, original, document.root(), {language, "world.json", ""}));
    };
    if (const world::PoFile file = world::read_po(bytes); file.faults.empty()) {
        const std::string once = updated(file);
        tests::require(updated(world::read_po(once)) == once, "an update is idempotent");
    }
    return 0;
}
