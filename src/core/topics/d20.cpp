#include "core/topics/d20.hpp"

#include <fmt/format.h>

#include "core/actions/modifiers.hpp"
#include "core/topics/draft.hpp"
#include "core/vocabulary/look_up.hpp"
#include "core/vocabulary/name_match.hpp"

namespace rk {
namespace {

struct Reasons {
  void add(const ActiveModifier& active, const CombatantId& bearer, std::string source,
           Dice& dice) {
    const auto& modifier = *active.modifier;
    Influence influence{.source = std::move(source), .is_secret = active.is_secret};
    if (modifier.kind == ModifierKind::bonus) {
      const auto terms = parse_dice(modifier.amount.value_or("0"));
      if (!terms) return;
      influence.amount = roll(*terms, dice).total;
    } else if (modifier.kind == ModifierKind::advantage ||
               modifier.kind == ModifierKind::disadvantage) {
      influence.mode =
          modifier.kind == ModifierKind::advantage ? RollMode::advantage : RollMode::disadvantage;
    } else if (modifier.kind == ModifierKind::fails) {
      influence.fails = result.fails = true;
    } else if (modifier.kind == ModifierKind::critical_from) {
      result.critical_from = std::clamp(flat_amount_of(modifier), 2, result.critical_from);
      return;
    } else if (modifier.kind == ModifierKind::rerolls_ones) {
      rerolls_ones = true;
      return;
    } else {
      result.is_critical_if_it_hits =
          result.is_critical_if_it_hits || modifier.kind == ModifierKind::critical;
      return;
    }
    if (!is_among(result.influences, influence)) result.influences.push_back(std::move(influence));
    if (modifier.once == true && active.effect) result.spent.push_back({bearer, *active.effect});
  }

  // Any of each cancel out.
  RollMode mode() const {
    const auto has = [&](RollMode mode) {
      return std::ranges::count(result.influences, mode, &Influence::mode) > 0;
    };
    if (has(RollMode::advantage) == has(RollMode::disadvantage)) return RollMode::normal;
    return has(RollMode::advantage) ? RollMode::advantage : RollMode::disadvantage;
  }

  TestResult result;
  bool rerolls_ones = false;
};

Reasons reasons_for(Draft& draft, const Combatant& self, const Test& test) {
  const auto* other = test.other_id ? draft.game().combatants.find(*test.other_id) : nullptr;
  const Circumstances now{draft.rules(), draft.game(),    self,
                          other,         test.situations, test.kind == D20Test::save,
                          test.melee,    false,           test.is_magical,
                          test.at_stake, test.tags};
  auto own = modifiers_on(now);
  if (test.feature) {
    for (const auto& modifier : test.feature->rules().modifiers) {
      if (holds(modifier.when, now))
        own.push_back({&modifier, test.feature->name, nullptr, self.side == Side::foe});
    }
  }
  Reasons reasons;
  if (test.has_advantage)
    reasons.result.influences.push_back({.source = "the spell", .mode = RollMode::advantage});
  for (const auto& each : own) {
    const auto& skills = each.modifier->names;
    const bool is_its_skill = skills.empty() || std::ranges::any_of(skills, [&](const Name& skill) {
                                return is_same_name(skill, test.skill);
                              });
    if (is_its_skill && touches(*each.modifier, test.kind, test.ability))
      reasons.add(each, self.id, std::string(each.source), draft.dice());
  }
  if (test.kind != D20Test::attack || !other) return reasons;
  for (const auto& each : modifiers_on({draft.rules(),
                                        draft.game(),
                                        *other,
                                        &self,
                                        test.situations,
                                        true,
                                        test.melee,
                                        false,
                                        test.is_magical,
                                        {},
                                        test.tags})) {
    if (!touches(*each.modifier, D20Test::attacked, std::nullopt)) continue;
    const bool is_condition = std::ranges::count(enum_names<Condition>, each.source) > 0;
    reasons.add(each, other->id,
                fmt::format("target{} {}", is_condition ? " is" : ":", each.source), draft.dice());
  }
  return reasons;
}

}  // namespace

TestResult roll_test(Draft& draft, const CombatantId& id, const Test& test) {
  auto reasons = reasons_for(draft, draft.combatant(id), test);
  auto& result = reasons.result;
  result.mode = test.mode.value_or(reasons.mode());
  if (test.mode)
    std::erase_if(result.influences,
                  [&](const Influence& each) { return each.mode && each.mode != test.mode; });

  const bool takes_two = !test.typed && result.mode != RollMode::normal;
  const DiceTerm die{.count = takes_two ? 2 : 1,
                     .sides = test.sides,
                     .keeps_lowest = result.mode == RollMode::disadvantage};
  KindDice lucky(draft.dice(), {.rerolls_up_to = reasons.rerolls_ones ? 1 : 0});
  TypedDie at_the_table(test.typed, lucky);
  result.roll = roll(dice_plus(die, test.modifier), at_the_table);
  result.face = result.roll.total - test.modifier;
  for (const auto& each : result.influences) {
    if (each.amount.value_or(0) == 0) continue;
    result.roll.total += *each.amount;
    result.roll.expression += fmt::format("{:+}", *each.amount);
  }
  if (!test.spends_effects) result.spent.clear();
  if (!result.spent.empty()) end_spent_effects(draft, result.spent);
  return std::move(result);
}

std::string explained(const Roll& roll, const std::vector<Influence>& influences) {
  const auto kept = std::ranges::find(roll.dice, false, &RolledDie::dropped);
  const int face = kept == roll.dice.end() ? 0 : kept->face;
  const auto term = [](int amount) {
    return fmt::format(" {} {}", amount < 0 ? '-' : '+', std::abs(amount));
  };
  int own = roll.total - face;
  std::string added;
  std::string rest;
  for (const auto& each : influences) {
    own -= each.amount.value_or(0);
    if (each.amount) added += term(*each.amount) + " " + each.source;
    if (each.mode) rest += fmt::format("; {}: {}", name_of(*each.mode), each.source);
    if (each.fails) rest += "; fails: " + each.source;
  }
  return fmt::format("{} = {}{}{}{}", roll.total, face, own == 0 ? "" : term(own), added, rest);
}

}  // namespace rk
