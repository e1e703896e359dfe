#include "files/editor/starter_creature.hpp"

#include <cmath>

#include "core/rulesets/creature_check.hpp"
#include "core/rulesets/fifth_edition/formulas.hpp"
#include "files/bestiaries/stat_block/figures.hpp"
#include "files/editor/rising_curve.hpp"
#include "files/text/words.hpp"
#include "protocol/stored/seed_data.hpp"

namespace rk::starters {
namespace {

using fifth_edition::ability_modifier;

constexpr int highest_rating = 30;
constexpr std::array<std::string_view, 4> ratings_below_one{"0", "1/8", "1/4", "1/2"};
constexpr int ranks = highest_rating + static_cast<int>(ratings_below_one.size());

// A rating's place among all the ratings.
std::string rating_at(int rank) {
  const auto place = static_cast<std::size_t>(rank);
  if (place < ratings_below_one.size()) return std::string(ratings_below_one.at(place));
  return std::to_string(place + 1 - ratings_below_one.size());
}

std::optional<int> rank_of_rating(std::string_view rating) {
  for (int rank = 0; rank < ranks; ++rank) {
    if (challenge_in_eighths(rating_at(rank)) == challenge_in_eighths(rating)) return rank;
  }
  return std::nullopt;
}

struct Round {
  int damage = 0;
  int attacks = 0;
};

int damage_of_attack(const Creature& creature, const std::string& name) {
  const auto feature = std::ranges::find(creature.features, name, &Feature::name);
  if (feature == creature.features.end() || !feature->attack) return 0;
  int total = 0;
  for (const auto& damage : feature->damage) total += damage.average;
  return total;
}

// Its best attack or multiattack.
Round best_round_of(const Creature& creature) {
  Round best;
  for (const auto& feature : creature.features) {
    if (feature.kind != FeatureKind::action) continue;
    Round round{damage_of_attack(creature, feature.name), feature.attack ? 1 : 0};
    const auto& rules = feature.rules();
    for (const auto& swing : rules.options.empty() || !rules.routine.empty()
                                 ? rules.routine
                                 : rules.options.front().routine) {
      const int damage = swing.choices.empty() ? 0 : damage_of_attack(creature, swing.choices[0]);
      if (damage == 0) continue;
      round.damage += swing.count.value_or(1) * damage;
      round.attacks += swing.count.value_or(1);
    }
    if (round.damage > best.damage) best = round;
  }
  return best;
}

std::optional<int> highest_dc_of(const Creature& creature) {
  std::optional<int> highest;
  for (const auto& feature : creature.features) {
    if (feature.save) highest = std::max(highest.value_or(0), feature.save->dc);
  }
  return highest;
}

std::optional<int> size_of(const Creature& creature) {
  const auto size = importers::enum_named<Size>(creature.size.substr(0, creature.size.find(' ')));
  return size ? std::optional(static_cast<int>(*size)) : std::nullopt;
}

std::optional<int> if_any(int count) { return count > 0 ? std::optional(count) : std::nullopt; }

// One figure of the bundled creatures, at every rank.
std::vector<int> usual(const std::function<std::optional<int>(const Creature&)>& figure_of) {
  const auto& bestiary = bundled_rules().bestiary;
  std::map<int, std::vector<int>> samples;
  for (const auto& creature : bestiary.search({.most = bestiary.size()})) {
    const auto rank = rank_of_rating(creature->cr);
    const auto figure = figure_of(*creature);
    if (rank && figure) samples[*rank].push_back(*figure);
  }
  const RisingCurve curve(std::move(samples));
  std::vector<int> figures;
  figures.reserve(ranks);
  for (int rank = 0; rank < ranks; ++rank)
    figures.push_back(static_cast<int>(std::lround(curve.at(rank))));
  return figures;
}

// Its attack is made with STR, so that stands for the better of STR and DEX.
std::vector<int> usual_score(Ability ability) {
  return usual([ability](const Creature& creature) {
    const auto& scores = creature.abilities;
    return ability == Ability::STR ? std::max(scores.STR, scores.DEX) : scores[ability];
  });
}

// Of `dice_for(1)`, `dice_for(2)` and so on, the nearest to `wanted` that gives `least` or more.
DiceExpression nearest_dice(double wanted, int least,
                            const std::function<DiceExpression(int)>& dice_for) {
  const auto average = [&](int count) { return importers::average_of(dice_for(count)); };
  int count = 1;
  while (average(count) < least || (average(count) + average(count + 1)) / 2.0 < wanted) ++count;
  return dice_for(count);
}

void give_hit_points(Creature& creature, int size, int wanted, int least) {
  constexpr std::array die_by_size{4, 6, 8, 10, 12, 20};
  const int sides = die_by_size.at(static_cast<std::size_t>(size));
  const int for_each_die = std::max(-1, ability_modifier(creature.abilities.CON));
  const auto dice = nearest_dice(wanted, least, [&](int count) {
    return dice_plus({.count = count, .sides = sides, .kept = count}, count * for_each_die);
  });
  creature.size = importers::capitalised(name_of(static_cast<Size>(size)));
  creature.hp = importers::average_of(dice);
  creature.hit_dice = to_text(dice);
}

// One size of die is too coarse: a step too far would be kept at every rank above.
DiceExpression damage_dice_near(double wanted, int least, int modifier) {
  std::vector<DiceExpression> choices;
  for (const int sides : {6, 8, 10, 12, 4}) {
    choices.push_back(nearest_dice(wanted, least, [&](int count) {
      return dice_plus({.count = count, .sides = sides, .kept = count}, modifier);
    }));
  }
  return std::ranges::min(choices, {}, [&](const DiceExpression& dice) {
    return std::abs(importers::average_of(dice) - wanted);
  });
}

void give_attacks(body::StarterCreature& starter, Round wanted, int least) {
  constexpr std::array<std::string_view, 5> counts{"two", "three", "four", "five", "six"};
  auto& creature = starter.creature;
  const int attacks = std::min(wanted.attacks, static_cast<int>(counts.size()) + 1);
  const int modifier = ability_modifier(creature.abilities.STR);
  const auto dice = damage_dice_near(static_cast<double>(wanted.damage) / attacks,
                                     (least + attacks - 1) / attacks, modifier);
  const Damage damage{importers::average_of(dice), to_text(dice), DamageType::bludgeoning};
  starter.attack_bonus = modifier + fifth_edition::proficiency_bonus_for_challenge(creature.cr);
  starter.damage_per_round = attacks * damage.average;

  if (attacks > 1) {
    creature.features.push_back(
        {.kind = FeatureKind::action,
         .name = "Multiattack",
         .text = fmt::format("The creature makes {} Strike attacks.",
                             counts.at(static_cast<std::size_t>(attacks) - 2)),
         .automation = Automation{.routine = {Swing{{"Strike"}, attacks}}}});
  }
  creature.features.push_back(
      {.kind = FeatureKind::action,
       .name = "Strike",
       .attack = Attack{.to_hit = starter.attack_bonus, .reach_feet = 5},
       .damage = {damage},
       .text = fmt::format("Melee Attack Roll: {:+}, reach 5 ft. Hit: {} ({}) Bludgeoning damage.",
                           starter.attack_bonus, damage.average, *damage.dice),
       .automation = Automation{}});
}

// Dice come in steps, so each rank is also held to the hit points and damage of the one below.
std::vector<body::StarterCreature> make_starters() {
  const auto ac = usual([](const Creature& each) { return each.ac; });
  const auto hp = usual([](const Creature& each) { return each.hp; });
  const auto damage =
      usual([](const Creature& each) { return if_any(best_round_of(each).damage); });
  const auto attacks =
      usual([](const Creature& each) { return if_any(best_round_of(each).attacks); });
  const auto dc = usual(highest_dc_of);
  const auto size = usual(size_of);
  PerAbility<std::vector<int>> scores;
  for (const auto ability : all_abilities) scores[ability] = usual_score(ability);

  std::vector<body::StarterCreature> all;
  for (std::size_t rank = 0; rank < ac.size(); ++rank) {
    const auto rating = rating_at(static_cast<int>(rank));
    body::StarterCreature starter{.creature = {.id = {"new"},
                                               .name = "New creature",
                                               .source = "Homebrew",
                                               .type = "Monstrosity",
                                               .alignment = "Unaligned",
                                               .ac = ac[rank],
                                               .cr = rating,
                                               .xp = fifth_edition::xp_for_challenge(rating),
                                               .speed_feet = {{"walk", 30}}},
                                  .save_dc = dc[rank]};
    auto& creature = starter.creature;
    for (const auto ability : all_abilities) {
      creature.abilities[ability] = scores[ability][rank];
      creature.saves[ability] = ability_modifier(creature.abilities[ability]);
    }
    creature.passive_perception += creature.saves.WIS;
    give_hit_points(creature, size[rank], hp[rank], all.empty() ? 1 : *all.back().creature.hp);
    give_attacks(starter, {damage[rank], attacks[rank]},
                 all.empty() ? 1 : all.back().damage_per_round);
    creature = with_derived_figures(std::move(creature));
    all.push_back(std::move(starter));
  }
  return all;
}

}  // namespace
}  // namespace rk::starters

namespace rk {

Result<body::StarterCreature> starter_creature(std::string_view rating) {
  static const auto all = starters::make_starters();
  const auto rank = starters::rank_of_rating(rating);
  if (!rank) return invalid("cr", "must be 0, 1/8, 1/4, 1/2, or a whole number up to 30");
  return all[static_cast<std::size_t>(*rank)];
}

}  // namespace rk
