// How spells end.
#pragma once

#include <optional>
#include <string>

#include "core/table/actor.hpp"
#include "core/table/combatant.hpp"
#include "core/table/game.hpp"
#include "core/topics/topic.hpp"

namespace rk {

// Ends a spell that this combatant cast, with all that it holds.
struct EndSpell {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Name spell;
  RK_FIELDS(EndSpell, combatant_id, spell)
};

struct SpellCountered {
  static constexpr bool only_tells = true;
  CombatantId combatant_id;  // its caster
  std::string spell;
  RK_FIELDS(SpellCountered, combatant_id, spell)
};

namespace seen {

struct SpellCountered {
  CombatantId combatant_id;
  std::optional<std::string> spell;  // absent where it would tell what a disguised creature is
  RK_FIELDS(SpellCountered, combatant_id, spell)
};

}  // namespace seen

struct LastingSpellsTopic {
  using Commands = Types<EndSpell>;
  using Events = Types<SpellCountered>;
  using Seen = Types<seen::SpellCountered>;
};

Decision decide(Draft& draft, const Combatant& target, const EndSpell& command);

void report(Reporter& viewer, const SpellCountered& event);

// Its effects on everyone, and with its anchor the rest.
void end_spell(Draft& draft, const SpellOf& spell);
void end_spell_on(Draft& draft, const CombatantId& id, const SpellOf& spell);

// For an anchor that has ended: the spell's effects, its zone and its summons go with it.
void release_anchor(Draft& draft, const Effect& anchor);

// After any command: runs what effects and zones do as they end, and dismisses summons. Returns
// whether there was any of that.
bool tie_up_loose_ends(Draft& draft);

// The lasting spell of that name which the combatant holds. nullptr for none.
const Effect* find_anchor(const Combatant& holder, std::string_view spell);
// nullptr for none.
const Zone* zone_of(const Game& game, const SpellOf& spell);

// Ends the spells on the target, or the one that it is casting.
void dispel(Draft& draft, const CombatantId& id, const Dispel& attempt);

}  // namespace rk
