#include "core/topics/boons.hpp"

#include "core/actions/modifiers.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/rolls.hpp"

namespace rk {
namespace {

class HighestFaces final : public Dice {
 public:
  int roll(int sides) override { return sides; }
};

void share_in_order(const Draft& draft, const std::vector<ActionPart*>& parts, int total,
                    bool up_to_half) {
  for (auto* part : parts) {
    const auto& target = draft.combatant(*part->target_id);
    const auto& hit_points = target.hit_points;
    part->boon =
        hit_points && !target.is_dead()
            ? std::clamp(hit_points->max / (up_to_half ? 2 : 1) - hit_points->current, 0, total)
            : 0;
    total -= *part->boon;
  }
}

int healers_bonus(const Draft& draft, const Attempt& attempt) {
  const auto& cast = attempt.spell->cast;
  if (cast.power_of || cast.level == 0) return 0;
  const auto gift = find_modifier({draft.rules(), draft.game(), draft.combatant(attempt.actor_id)},
                                  ModifierKind::healing);
  return gift ? std::max(0, flat_amount_of(*gift->modifier) + cast.level) : 0;
}

void cover_the_weakest(const Draft& draft, const Attempt& attempt, std::vector<ActionPart*> parts,
                       int pool) {
  const auto hp_of = [&](const ActionPart* part) {
    return draft.combatant(*part->target_id).hit_points.value_or(HitPoints{0}).current;
  };
  std::ranges::stable_sort(parts, {}, hp_of);
  for (auto* part : parts) {
    const bool is_covered =
        hp_of(part) <= pool && affects(draft, attempt, *part->target_id) &&
        !has_condition(draft.combatant(*part->target_id), Condition::unconscious);
    if (is_covered) {
      pool -= hp_of(part);
    } else {
      part->is_applied = true;
      part->outcome = PartOutcome::saved;
    }
  }
}

}  // namespace

void deal_out_boon(Draft& draft, const Attempt& attempt, std::span<ActionPart> parts,
                   std::optional<int> typed) {
  if (!attempt.spell || !attempt.spell->its_step().boon) return;
  const auto& boon = *attempt.spell->its_step().boon;
  std::vector<ActionPart*> aimed;
  for (auto& part : parts) {
    if (part.can_go_on() && draft.game().combatants.find(*part.target_id)) aimed.push_back(&part);
  }
  const auto dice = parse_dice(attempt.spell->dice_of(boon.amount).value_or(DiceText("0")));
  if (aimed.empty() || !dice) return;

  int total = typed.value_or(0);
  if (!typed) {
    const auto rolled = roll(*dice, draft.dice());
    total = std::clamp(rolled.total, 0, limits::hit_points);
    const auto kind = boon.kind == BoonKind::hp_pool ? RollKind::dice : RollKind::healing;
    if (!rolled.dice.empty())
      announce(draft, draft.combatant(attempt.actor_id),
               {.kind = kind, .label = attempt.feature.name, .rolls = {rolled}},
               attempt.is_triggered ? std::optional(true) : std::nullopt);
  }
  if (boon.kind == BoonKind::shared_healing)
    return share_in_order(draft, aimed, total, boon.up_to_half == true);
  if (boon.kind == BoonKind::hp_pool)
    return cover_the_weakest(draft, attempt, std::move(aimed), total);
  HighestFaces highest;
  for (auto* part : aimed) {
    const bool is_most =
        boon.kind == BoonKind::healing &&
        find_modifier({draft.rules(), draft.game(), draft.combatant(*part->target_id)},
                      ModifierKind::max_healing);
    part->boon =
        is_most ? std::clamp(roll(*dice, highest).total, total, limits::hit_points) : total;
    if (boon.kind == BoonKind::healing) *part->boon += healers_bonus(draft, attempt);
  }
}

void add_boon(Aftermath& aftermath, const Attempt& attempt, int amount) {
  const auto& boon = attempt.spell->its_step().boon;
  if (!boon) return;
  if (boon->kind == BoonKind::temp_hp) {
    aftermath.temp_hp = std::max(aftermath.temp_hp, amount);
  } else if (boon->kind == BoonKind::slot) {
    aftermath.slot = std::clamp(amount, 1, limits::spell_level);
  } else if (boon->kind == BoonKind::uses) {
    aftermath.uses[boon->counter.value_or("")] += amount;
  } else if (boon->kind != BoonKind::max_hp) {
    aftermath.healing += amount;
  } else if (!aftermath.effects.empty() && amount > 0) {
    aftermath.effects.front().max_hp_change = amount;
  }
}

}  // namespace rk
