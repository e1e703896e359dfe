#include "core/rulesets/fifth_edition/formulas.hpp"
#include "core/rulesets/fifth_edition/sheet_parts.hpp"

namespace rk::fifth_edition {
namespace {

std::vector<int> slots_in(const FifthEditionTables& tables, SlotTable table, int level) {
  const auto* row = row_for_level(tables.levels, level);
  return row && row->spell_slots.contains(table) ? row->spell_slots.at(table) : std::vector<int>();
}

// What it adds to the level of one who casts by several classes.
int caster_levels_of(CasterKind kind, int level) {
  if (kind == CasterKind::half) return level / 2;
  if (kind == CasterKind::half_rounded_up) return (level + 1) / 2;
  return kind == CasterKind::third ? level / 3 : level;
}

std::vector<int> ordinary_slots_of(const Makeup& makeup) {
  std::vector<int> alone;
  int casters = 0;
  int caster_level = 0;
  for (const auto& taken : makeup.classes) {
    if (!taken.casting || taken.casting->kind == CasterKind::pact) continue;
    auto own = slots_of_class(makeup.tables, taken.casting->kind, taken.level);
    if (own.empty()) continue;
    alone = std::move(own);
    ++casters;
    caster_level += caster_levels_of(taken.casting->kind, taken.level);
  }
  return casters > 1 ? slots_in(makeup.tables, SlotTable::full, caster_level) : alone;
}

void add_slots(Reckoner& reckoner) {
  auto& sheet = reckoner.kit.sheet;
  auto slots = ordinary_slots_of(reckoner.makeup);
  for (const auto& taken : reckoner.makeup.classes) {
    if (!taken.casting || taken.casting->kind != CasterKind::pact) continue;
    const auto pact = slots_of_class(reckoner.makeup.tables, CasterKind::pact, taken.level);
    if (slots.empty()) {
      slots = pact;
      sheet.slots_return_on_short_rest = true;
    } else if (!pact.empty()) {
      sheet.pact_slots = {static_cast<int>(pact.size()), pact.back()};
    }
  }
  slots.resize(limits::spell_level);
  for (int level = 0; auto& count : slots) {
    Tally tally(Figure::spell_slots, std::to_string(++level));
    reckoner.add_changes(tally.add("Class levels", count));
    if (count > 0 || tally.value() > 0)
      count = reckoner.record(std::move(tally), 0, limits::spell_level);
  }
  while (!slots.empty() && slots.back() == 0) slots.pop_back();
  sheet.spell_slots = std::move(slots);
}

CastingFigures casting_with(Reckoner& reckoner, Ability ability,
                            const std::optional<std::string>& class_id) {
  const int modifier = reckoner.modifier(ability);
  const auto figure = [&](Tally tally, int least) {
    tally.add(std::string(name_of(ability)), modifier).add("Proficiency", reckoner.proficiency());
    return reckoner.settle(std::move(tally), least, limits::difficulty_class);
  };
  return {.level = reckoner.kit.sheet.level,
          .modifier = modifier,
          .proficiency = reckoner.proficiency(),
          .dc = figure(Tally(Figure::spell_save_dc, class_id).add("Base", save_dc_for(0)), 1),
          .to_hit = figure(Tally(Figure::spell_attack, class_id), -limits::creature_bonus)};
}

}  // namespace

std::vector<int> slots_of_class(const FifthEditionTables& tables, CasterKind kind, int level) {
  constexpr int first_level_of_a_third = 3;
  if (kind == CasterKind::pact) return slots_in(tables, SlotTable::pact, level);
  if (kind == CasterKind::half) return slots_in(tables, SlotTable::half, level);
  if (kind != CasterKind::third)
    return slots_in(tables, SlotTable::full, caster_levels_of(kind, level));
  return slots_in(tables, SlotTable::full, level < first_level_of_a_third ? 0 : (level + 2) / 3);
}

// The sheet's own DC is that of the casting class with the most levels.
void add_spellcasting(Reckoner& reckoner) {
  auto& kit = reckoner.kit;
  int most_levels = 0;
  for (const auto& taken : reckoner.makeup.classes) {
    auto& shown = reckoner.figures.classes.emplace_back(
        ClassFigures{taken.entry.id, taken.entry.name, taken.level, taken.subclass_name});
    if (!taken.casting) continue;
    const auto casting = casting_with(reckoner, taken.casting->ability, taken.entry.id);
    kit.casting_by_class[taken.entry.id] = casting;
    shown.casting_ability = taken.casting->ability;
    shown.spell_save_dc = casting.dc;
    shown.spell_attack_bonus = casting.to_hit;
    if (taken.level > most_levels) kit.casting = casting;
    most_levels = std::max(most_levels, taken.level);
  }
  // One whose class casts nothing, and who has a spell from a feat, casts with its best.
  const auto marked = reckoner.figures.by_hand.size();
  if (most_levels == 0) kit.casting = casting_with(reckoner, reckoner.best_mental_ability(), {});
  if (most_levels > 0 || reckoner.figures.by_hand.size() > marked) {
    kit.sheet.spell_save_dc = kit.casting.dc;
    kit.sheet.spell_attack_bonus = kit.casting.to_hit;
  }
  add_slots(reckoner);
}

}  // namespace rk::fifth_edition
