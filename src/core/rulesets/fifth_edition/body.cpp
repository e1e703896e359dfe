#include <fmt/format.h>

#include "core/rulesets/fifth_edition/formulas.hpp"
#include "core/rulesets/fifth_edition/sheet_parts.hpp"

namespace rk::fifth_edition {
namespace {

constexpr int bare_ac = 10;
constexpr int shield_ac = 2;
constexpr int burden_feet = 10;

Tally ac_from(const Reckoner& reckoner, std::string source, int base) {
  return Tally(Figure::ac).add(std::move(source), base).add("DEX", reckoner.modifier(Ability::DEX));
}

Tally worn_ac(const Reckoner& reckoner) {
  const auto* armor = reckoner.makeup.armor;
  if (!armor) return ac_from(reckoner, "No armor", bare_ac);
  const int dexterity = reckoner.modifier(Ability::DEX);
  const int counted = armor->category == ArmorCategory::heavy
                          ? 0
                          : std::min(dexterity, armor->max_dex.value_or(dexterity));
  return Tally(Figure::ac).add(armor->name, armor->base).add("DEX", counted);
}

Tally best_base_ac(const Reckoner& reckoner) {
  const auto& makeup = reckoner.makeup;
  auto best = worn_ac(reckoner);
  // A bare armor bonus is all that there is, so it may already stand for unarmored defense.
  if (makeup.character.armor_bonus.value_or(0) != 0) return best;
  const auto weigh = [&](Tally other) {
    if (other.value() > best.value()) best = std::move(other);
  };
  for (const auto& held : makeup.traits) {
    for (const auto& change : held.trait->figures) {
      if (change.figure != Figure::unarmored_ac || !makeup.wears(change.wearing)) continue;
      const int scaled = change.amount ? number_at(*change.amount, reckoner.scale_of(held)) : 0;
      const int base = change.set.value_or(change.at_least.value_or(change.by.value_or(0)));
      weigh(ac_from(reckoner, held.trait->name, base + scaled));
    }
  }
  Tally by_hand(Figure::ac);
  reckoner.add_adjustments(by_hand.add("No armor", bare_ac), Figure::unarmored_ac, {});
  if (!makeup.armor) weigh(by_hand.add("DEX", reckoner.modifier(Ability::DEX)));
  return best;
}

int ac_of(Reckoner& reckoner) {
  auto ac = best_base_ac(reckoner);
  ac.add("Armor bonus", reckoner.makeup.character.armor_bonus.value_or(0));
  if (reckoner.makeup.build.has_shield == true) ac.add("Shield", shield_ac);
  return reckoner.settle(std::move(ac));
}

bool is_burdened(const Reckoner& reckoner) {
  const auto& makeup = reckoner.makeup;
  return makeup.armor && makeup.armor->strength > reckoner.kit.sheet.abilities.STR.score &&
         std::ranges::none_of(makeup.traits, [](const HeldTrait& held) {
           return held.trait->bears_heavy_armor == true;
         });
}

int speed_of(Reckoner& reckoner) {
  const auto& makeup = reckoner.makeup;
  Tally speed(Figure::speed);
  if (const auto& given = makeup.character.speed_override) {
    speed.add("By hand", *given, true);
  } else {
    speed.add(makeup.species.name, makeup.species.speed);
    if (is_burdened(reckoner)) speed.add(makeup.armor->name, -burden_feet);
    reckoner.add_traits(speed, Figure::speed, {});
  }
  reckoner.add_adjustments(speed, Figure::speed, {});
  return reckoner.record(std::move(speed), 0, limits::speed_feet);
}

int max_hp_of(Reckoner& reckoner) {
  const auto& makeup = reckoner.makeup;
  const int constitution = reckoner.modifier(Ability::CON);
  // Without CON, which is a term of its own. A level gives at least 1.
  const auto gain = [&](int face) { return std::max(face, 1 - constitution); };
  Tally hp(Figure::max_hp);
  for (const auto& taken : makeup.classes) {
    const int sides = taken.entry.hit_die;
    const int first = &taken == makeup.classes.data() ? sides : fixed_hit_die(sides);
    hp.add(fmt::format("{} {} (d{})", taken.entry.name, taken.level, sides),
           gain(first) + (taken.level - 1) * gain(fixed_hit_die(sides)));
  }
  int luck = 0;
  for (const auto& [level, face, sides] : makeup.build.hit_die_rolls) {
    if (level <= makeup.character.level) luck += gain(face) - gain(fixed_hit_die(sides));
  }
  hp.add("Rolled dice", luck).add("CON", constitution * makeup.character.level);
  return reckoner.settle(std::move(hp), 1, limits::hit_points);
}

std::vector<HitDice> hit_dice_of(const Makeup& makeup) {
  std::map<int, int, std::greater<>> counts;
  for (const auto& taken : makeup.classes) counts[taken.entry.hit_die] += taken.level;
  std::vector<HitDice> pools;
  pools.reserve(counts.size());
  for (const auto& [sides, count] : counts) pools.push_back({count, sides});
  return pools;
}

}  // namespace

void add_body(Reckoner& reckoner) {
  auto& sheet = reckoner.kit.sheet;
  sheet.ac = ac_of(reckoner);
  sheet.speed = speed_of(reckoner);
  sheet.max_hp = max_hp_of(reckoner);
  sheet.hit_dice = {.count = sheet.level, .sides = reckoner.makeup.classes.front().entry.hit_die};
  reckoner.figures.hit_dice = hit_dice_of(reckoner.makeup);
}

}  // namespace rk::fifth_edition
