#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "schema/result.hpp"
#include "world/model/cell.hpp"

namespace stanze::world {

// A Refusal says why a command came to nothing. Whatever refuses has changed nothing. The compiler
// asks narrator/refusals.cpp to word each reason.
struct Refusal {
    enum class Reason : std::uint8_t {
        authored,  // The word is the author's text, which may be none.
        // Understanding
        empty,
        unknown_verb,
        unknown_noun,
        unknown_room,
        ambiguous,
        extra_words,
        nothing_to_repeat,
        nothing_for_all,
        too_many_commands,
        too_many_names,
        interrupted,
        needs_thing,
        needs_target,
        needs_direction,
        needs_listener,
        nothing_to_answer,
        // Places
        off_stage,
        not_here,
        too_dark,
        no_exit,
        barred,
        guarded,
        already_there,
        // Things
        cannot,
        already,
        fixed,
        already_held,
        not_held,
        held_by_another,
        held_by_absent,
        too_heavy,
        too_heavy_for,
        too_bulky,
        holds_nothing,
        closed,
        locked,
        no_key,
        wrong_key,
        burnt_out,
        not_worn,
        do_not_combine,
        // Counted things and shops
        none_held,
        too_few_held,
        none_here,
        too_few_here,
        too_heavy_a_lot,
        too_many,
        needs_number,
        needs_partner,
        no_shop,
        keeps_no_shop,
        shop_closed,
        for_sale,
        cannot_afford,
        not_sold,
        not_bought,
        sold_out,
        too_few_in_stock,
        among_wares,
        // People
        is_somebody,
        is_nobody,
        is_self,
        unwanted,
        listener_absent,
        listener_unclear,
        nobody_to_ask,
        peaceful,
        is_a_player,
        silent,
        no_conversation,
        no_such_choice,
        choices_changed,
        unclear_choice,
        unclear_request,
        nothing_to_give,
        nobody_called,
        will_not_trade,
        no_offer,
        several_offers,
        offer_changed,
        no_such_role,
        has_role,
        role_taken,
        // Questions, cut-scenes and barriers
        wrong_answer,
        nothing_to_cancel,
        no_close_up,
        must_decide,
        no_such_option,
        in_a_cutscene,
        skip_or_wait,
        nothing_to_skip,
        cannot_skip,
        blocked,
        // Minds
        not_for_npcs,
        not_on_offer,
        no_seat,
        needed_here,
        takes_no_orders,
        out_of_earshot,
        no_crew,
        unknown_order,
        // Rules
        rules_too_deep,
        rules_too_long,
        nothing_happens,
    };

    Reason reason;
    std::vector<Ref> about;      // The refusal names these, in this order.
    std::string word;            // It is what the player typed, or the verb.
    std::string suggestion;      // They may have meant this.
    std::vector<Value> amounts;  // If given, these say how many of each counted thing it names.
};

using Tried = Result<void, Refusal>;

inline auto refuse(Refusal::Reason reason, std::vector<Ref> about = {}, std::string word = {}) {
    return fail(Refusal{reason, std::move(about), std::move(word)});
}

}  // namespace stanze::world
