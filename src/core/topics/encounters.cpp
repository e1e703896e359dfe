#include "core/topics/encounters.hpp"

#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"

namespace rk {
namespace {

Result<PreparedEncounter> find_encounter(const Draft& table, const EncounterId& id) {
  if (const auto* found = table.game().encounters.find(id)) return *found;
  return reject(Code::not_found, "That encounter isn't among the prepared ones");
}

Decision bring_in(Draft& table, const FoeGroups& groups) {
  std::vector<CombatantId> all;
  for (const auto& group : groups) {
    const auto ids = add_combatants(
        table,
        {.name = group.name,
         .creature_id = group.creature_id,
         .count = group.count,
         .max_hp = group.max_hp,
         .roll_hp = group.roll_hp == true && group.creature_id,
         .ac = group.ac,
         .initiative = group.creature_id ? std::nullopt : std::optional(roll_initiative_die(table)),
         .hidden = group.hidden,
         .reveals_on_turn = group.reveals_on_turn,
         .shares_initiative = group.shares_initiative,
         .in_lair = group.in_lair});
    if (!ids) return ids.error();
    all.insert(all.end(), ids->begin(), ids->end());
  }
  roll_initiative_for(
      table, [&](const Combatant& each) { return std::ranges::find(all, each.id) != all.end(); });
  table.answer().combatant_ids = std::move(all);
  return {};
}

Difficulty rate_for_party(const Rulebook& rules, const Game& game,
                          const std::vector<int>& monster_xp) {
  std::vector<int> levels;
  for (const auto& record : game.characters) {
    if (record->character->ruleset == Ruleset::fifth_edition)
      levels.push_back(record->character->level);
  }
  return rate_encounter(rules.difficulty, game.settings.difficulty_method, levels, monster_xp);
}

}  // namespace

Result<std::vector<GroupFacts>> facts_of(const Rulebook& rules, const Bestiary& library,
                                         const FoeGroups& groups) {
  std::vector<GroupFacts> all;
  int foes = 0;
  for (const auto& group : groups) {
    if (!group.name && !group.creature_id)
      return reject(Code::invalid_argument, "each group needs a name or a creatureId");
    auto& facts = all.emplace_back(GroupFacts{group.name.value_or(""), group.count});
    foes += group.count;
    if (!group.creature_id) continue;
    const auto creature = find_creature(rules, library, *group.creature_id);
    if (!creature) return creature.error();
    if (facts.name.empty()) facts.name = (*creature)->name;
    facts.xp_each = (*creature)->xp;
  }
  if (foes <= limits::combatants) return all;
  return reject(Code::limit_exceeded, "An encounter holds at most {} combatants",
                limits::combatants);
}

Difficulty difficulty_of(const Rulebook& rules, const Game& game,
                         const std::vector<GroupFacts>& groups) {
  std::vector<int> xp;
  for (const auto& group : groups) {
    if (group.xp_each) xp.insert(xp.end(), static_cast<std::size_t>(group.count), *group.xp_each);
  }
  return rate_for_party(rules, game, xp);
}

Difficulty difficulty_of(const Rulebook& rules, const Game& game) {
  std::vector<int> xp;
  for (const auto& combatant : game.combatants) {
    const auto* creature = game.creature_of(*combatant);
    if (creature && combatant->side == Side::foe) xp.push_back(creature->xp);
  }
  return rate_for_party(rules, game, xp);
}

Decision decide(Draft& table, const SaveEncounter& command) {
  const auto facts = facts_of(table.rules(), table.library(), command.groups);
  if (!facts) return facts.error();
  if (command.encounter_id) {
    if (const auto found = find_encounter(table, *command.encounter_id); !found)
      return found.error();
  } else if (table.game().encounters.size() >= limits::prepared_encounters) {
    return reject(Code::limit_exceeded, "A table holds at most {} prepared encounters",
                  limits::prepared_encounters);
  }
  const auto id = command.encounter_id ? *command.encounter_id : table.new_id<EncounterId>();
  table.answer().encounter_id = id;
  return table.emit(EncounterSaved{PreparedEncounter{id, command.name, command.groups, *facts}});
}

Decision decide(Draft& table, const DeleteEncounter& command) {
  const auto encounter = find_encounter(table, command.encounter_id);
  if (!encounter) return encounter.error();
  return table.emit(EncounterDeleted{encounter->id, encounter->name});
}

Decision decide(Draft& table, const StartEncounter& command) {
  const auto encounter = find_encounter(table, command.encounter_id);
  if (!encounter) return encounter.error();
  table.emit(EncounterDeployed{encounter->id, encounter->name});
  decide(table, ClearEncounter{});
  if (auto brought = bring_in(table, encounter->groups); !brought) return brought;
  return decide(table, RequestInitiative{});
}

Decision decide(Draft& table, const SendReinforcements& command) {
  const auto encounter = find_encounter(table, command.encounter_id);
  if (!encounter) return encounter.error();
  table.emit(EncounterDeployed{encounter->id, encounter->name});
  return bring_in(table, encounter->groups);
}

void evolve(Game& game, const EncounterSaved& event) { game.encounters.put(event.encounter); }

void evolve(Game& game, const EncounterDeleted& event) { game.encounters.drop(event.encounter_id); }

void report(Report& viewer, const EncounterSaved& event) {
  if (viewer.is_dm())
    viewer.tell(seen::EncounterChanged{event.encounter->id}, "{} is prepared",
                event.encounter->name);
}

void report(Report& viewer, const EncounterDeleted& event) {
  if (viewer.is_dm())
    viewer.tell(seen::EncounterChanged{event.encounter_id}, "{} is deleted", event.name);
}

void report(Report& viewer, const EncounterDeployed& event) {
  if (viewer.is_dm())
    viewer.tell(seen::EncounterDeployed{event.encounter_id}, "{} is sent in", event.name);
}

}  // namespace rk
