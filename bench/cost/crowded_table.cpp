#include "crowded_table.hpp"

#include "core/table/turn_order.hpp"
#include "support/filler.hpp"

namespace rk::test {
namespace {

CommandResult must(Play& play, const Command& command, const Actor& actor = dm) {
  const auto result = play.send(command, actor);
  if (!result) throw std::runtime_error(result.error().message);
  play.forget_commits();
  return *result;
}

void add_party(Play& play, int seats) {
  const auto characters = play.table.state.game.settings.ruleset == Ruleset::fifth_edition
                              ? ready_made_characters()
                              : std::vector{basic("human", "cleric", 3)};
  for (std::size_t place = 0; std::cmp_less(place, seats); ++place) {
    const auto seat = must(play, TakeSeat{"Robin"}, guest).seat_id;
    must(play, CreateCharacter{characters[place % characters.size()]}, {Role::player, seat});
  }
}

void add_foes(Play& play, int count) {
  constexpr std::array kinds{"srd52-adult-red-dragon", "srd52-mage", "srd52-troll", "srd52-knight"};
  for (const auto* kind : kinds) must(play, AddCombatant{.creature_id = CreatureId{kind}});
  for (count -= static_cast<int>(kinds.size()); count > 0; count -= limits::combatants_per_add) {
    must(play, AddCombatant{.creature_id = CreatureId{"srd52-goblin-warrior"},
                            .count = std::min(count, limits::combatants_per_add)});
  }
}

// A table's effects are cast on different turns, and so run out on different ones.
void add_effects(Play& play, int count) {
  constexpr std::size_t targets_each = 20;
  std::vector<CombatantId> ids;
  for (const auto& each : play.table.state.game.combatants) ids.push_back(each->id);
  for (int effect = 0; effect < count; ++effect) {
    for (std::size_t first = 0; first < ids.size(); first += targets_each) {
      AddEffect add{.effect = {.name = fmt::format("Hex {}", effect), .rounds = 50}};
      for (auto place = first; place < std::min(ids.size(), first + targets_each); ++place)
        add.combatant_ids.push_back(ids[place]);
      must(play, add);
      if (first % (5 * targets_each) == 0) must(play, NextTurn{});
    }
  }
}

}  // namespace

Play crowded_table(const TableSize& size, Ruleset ruleset) {
  Play play;
  must(play, SetRules{.ruleset = ruleset});
  add_party(play, size.seats);
  add_foes(play, size.combatants - size.seats);
  must(play, RollAllInitiative{});
  must(play, StartCombat{});
  add_effects(play, size.effects_each);
  return play;
}

std::vector<std::pair<std::string, Command>> sweeping_commands(const Game& game) {
  CombatantIds ids;
  CombatantId dragon;
  for (const auto* each : turn_order(game)) {
    if (each->name == "Adult Red Dragon") {
      dragon = each->id;
    } else if (each->side == Side::foe && ids.size() < game.combatants.size() * 2 / 5) {
      ids.push_back(each->id);
    }
  }
  const int count = static_cast<int>(ids.size());
  return {{"AddEffect on many", AddEffect{ids, {.name = "Fog", .rounds = 3, .secret = true}}},
          {"Undo of that", Undo{}},
          {"Redo of that", Redo{}},
          {"DealDamage to many", DealDamage{ids, {{.amount = 3}}}},
          {"ForceSave on many",
           ForceSave{.combatant_ids = ids, .ability = Ability::DEX, .dc = 12, .damage_dice = "2"}},
          {"UseAction on many", UseAction{dragon, "Fire Breath", {ids.begin(), ids.end()}}},
          {"ClearEncounter of all", ClearEncounter{}},
          {"AddCombatant of many",
           AddCombatant{.creature_id = CreatureId{"srd52-goblin-warrior"}, .count = count}}};
}

}  // namespace rk::test
