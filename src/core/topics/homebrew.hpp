// A table's own spells.
#pragma once

#include <optional>
#include <string>

#include "core/table/game.hpp"
#include "core/topics/topic.hpp"

namespace rk {

// Each replaces the table's own spell of that name and edition, and stands before a bundled one.
struct SaveSpells {
  List<Shared<Spell>, limits::table_spells> spells;
  std::optional<Shared<Spell>> was;  // the table's own spell that an edit began from, which goes
  RK_FIELDS(SaveSpells, spells, was)
};

struct DeleteSpell {
  Name name;
  std::optional<Edition> edition;  // as the spell has it
  RK_FIELDS(DeleteSpell, name, edition)
};

struct SpellsChanged {
  RosterEdit<TableSpell> edit;
  std::string name;  // of the first
  RK_FIELDS(SpellsChanged, edit, name)
};

namespace seen {

// For the DM alone.
struct SpellsChanged {
  RK_NO_FIELDS(SpellsChanged)
};

}  // namespace seen

struct HomebrewTopic {
  using Commands = Types<SaveSpells, DeleteSpell>;
  using Events = Types<SpellsChanged>;
  using Seen = Types<seen::SpellsChanged>;
};

Decision decide(Draft& draft, const SaveSpells& command);
Decision decide(Draft& draft, const DeleteSpell& command);

void evolve(Game& game, const SpellsChanged& event);

void report(Reporter& viewer, const SpellsChanged& event);

}  // namespace rk
