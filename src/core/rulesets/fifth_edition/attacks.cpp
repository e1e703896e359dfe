#include "core/rulesets/fifth_edition/formulas.hpp"
#include "core/rulesets/fifth_edition/sheet_parts.hpp"

namespace rk::fifth_edition {
namespace {

enum class Grip : unsigned char { usual, two_hands, off_hand };

// A weapon in one character's hands.
struct Armament {
  Weapon weapon;
  Arm arm;  // blank for a plain weapon
  Ability ability = Ability::STR;
  bool is_styled = false;
  bool off_hand_adds_modifier = false;

  bool has(std::string_view property) const { return is_among(weapon.properties, property); }

  bool is_unarmed() const { return weapon.id == unarmed_strike; }
};

Weapon bare_hands() {
  return {.id = unarmed_strike,
          .name = "Unarmed Strike",
          .damage = "1",
          .damage_type = DamageType::bludgeoning};
}

// Its id comes first.
std::vector<std::string> tags_of(const Armament& held, Grip grip) {
  const auto& weapon = held.weapon;
  std::vector<std::string> tags{weapon.id, std::string(name_of(weapon.kind)), "weapon",
                                std::string(name_of(held.ability))};
  tags.emplace_back(held.is_unarmed() ? "unarmed" : name_of(weapon.category));
  std::ranges::copy(weapon.properties, std::back_inserter(tags));
  if (grip == Grip::two_hands) {
    tags.emplace_back("two-handed");
  } else if (grip == Grip::usual && weapon.kind == WeaponKind::melee && !held.is_unarmed() &&
             !held.has("two-handed")) {
    tags.emplace_back("one-handed");
  }
  return tags;
}

bool names_any(const Names& wanted, const std::vector<std::string>& tags) {
  return std::ranges::any_of(wanted, [&](const Name& each) { return is_among(tags, each); });
}

Weapon weapon_of(const Makeup& makeup, const Arm& arm) {
  const auto* base = arm.base ? find_in_editions(makeup.tables, makeup.character.its_edition(),
                                                 &EditionTables::weapons, *arm.base)
                              : nullptr;
  auto weapon = base ? *base : Weapon{.id = arm.name};
  weapon.name = arm.name;
  if (arm.damage) weapon.damage = dice_at({.dice = arm.damage}, {}).value_or(DiceText("0"));
  if (arm.damage_type) weapon.damage_type = arm.damage_type;
  if (arm.versatile_damage) weapon.versatile_damage = dice_at({.dice = arm.versatile_damage}, {});
  if (arm.properties) weapon.properties.assign(arm.properties->begin(), arm.properties->end());
  if (arm.kind && arm.kind != weapon.kind) {
    weapon.kind = *arm.kind;
    weapon.attack_ability =
        arm.kind == WeaponKind::ranged ? AttackAbility::DEX : AttackAbility::STR;
  }
  if (is_among(weapon.properties, "finesse")) weapon.attack_ability = AttackAbility::FINESSE;
  return weapon;
}

void take_up_style(const Reckoner& reckoner, Armament& held, const HeldTrait& trait) {
  const auto& style = trait.trait->style;
  if (!style || !reckoner.makeup.wears(style->wearing)) return;
  if (!style->weapons.empty() && !names_any(style->weapons, tags_of(held, Grip::usual))) return;
  held.off_hand_adds_modifier =
      held.off_hand_adds_modifier || style->off_hand_adds_modifier == true;
  if (style->ability && reckoner.modifier(*style->ability) > reckoner.modifier(held.ability))
    held.ability = *style->ability;
  const auto die = style->die ? dice_at(*style->die, reckoner.scale_of(trait)) : std::nullopt;
  if (!die) return;
  held.is_styled = true;
  for (auto* dice : {&held.weapon.damage, &held.weapon.versatile_damage}) {
    if (*dice && average_of(*die) > average_of(**dice)) *dice = *die;
  }
}

Armament wield(const Reckoner& reckoner, Weapon weapon, Arm arm = {}) {
  const bool is_nimbler = reckoner.modifier(Ability::DEX) > reckoner.modifier(Ability::STR);
  const bool takes_dexterity = weapon.attack_ability == AttackAbility::DEX ||
                               (weapon.attack_ability == AttackAbility::FINESSE && is_nimbler);
  Armament held{std::move(weapon), std::move(arm), takes_dexterity ? Ability::DEX : Ability::STR};
  for (const auto& trait : reckoner.makeup.traits) take_up_style(reckoner, held, trait);
  held.ability = held.arm.ability.value_or(held.ability);
  return held;
}

// A magic weapon that keeps a plain one's name stands in for it.
std::vector<Armament> armaments_of(const Reckoner& reckoner) {
  const auto& makeup = reckoner.makeup;
  std::vector<Armament> all;
  for (const auto& id : makeup.character.weapons) {
    const auto* weapon = find_in_editions(makeup.tables, makeup.character.its_edition(),
                                          &EditionTables::weapons, id);
    if (weapon && std::ranges::count(makeup.build.arms, weapon->name, &Arm::name) == 0)
      all.push_back(wield(reckoner, *weapon));
  }
  for (const auto& arm : makeup.build.arms)
    all.push_back(wield(reckoner, weapon_of(makeup, arm), arm));
  if (std::ranges::count(makeup.build.arms, bare_hands().name, &Arm::name) == 0)
    all.push_back(wield(reckoner, bare_hands()));
  return all;
}

bool is_proficient(const Makeup& makeup, const Armament& held) {
  if (held.arm.is_proficient) return *held.arm.is_proficient;
  if (held.is_unarmed() || (!held.arm.name.empty() && !held.arm.base)) return true;
  const auto tags = tags_of(held, Grip::usual);
  const auto& first = makeup.classes.front().entry;
  const auto later_class_gives_it = [&](const TakenClass& taken) {
    return taken.traits && names_any(taken.traits->multiclassing.weapons, tags);
  };
  const auto trait_gives_it = [&](const HeldTrait& each) {
    return each.trait->proficiencies && names_any(each.trait->proficiencies->weapons, tags);
  };
  return is_among(first.weapon_categories, held.weapon.category) ||
         is_among(first.weapons, held.weapon.id) ||
         std::any_of(makeup.classes.begin() + 1, makeup.classes.end(), later_class_gives_it) ||
         std::ranges::any_of(makeup.traits, trait_gives_it);
}

// An adjustment to a plain dagger isn't one to the magic dagger beside it.
void add_changes_for(const Reckoner& reckoner, Tally& tally, const Armament& held, Grip grip) {
  auto names = tags_of(held, grip);
  names.push_back(held.weapon.name);
  reckoner.add_traits(tally.add("Magic", held.arm.bonus.value_or(0)), tally.working().figure,
                      names);
  if (!held.arm.name.empty()) names.erase(names.begin());
  reckoner.add_adjustments(tally, tally.working().figure, names);
}

Tally damage_bonus_of(const Reckoner& reckoner, const Armament& held, Grip grip) {
  const int modifier = reckoner.modifier(held.ability);
  const bool is_weak = grip == Grip::off_hand && !held.off_hand_adds_modifier;
  Tally bonus(Figure::damage, held.weapon.name);
  bonus.add(std::string(name_of(held.ability)), is_weak ? std::min(0, modifier) : modifier);
  add_changes_for(reckoner, bonus, held, grip);
  return bonus;
}

const Mastery* mastery_of(const Makeup& makeup, const Weapon& weapon) {
  if (!weapon.mastery || !is_among(makeup.build.masteries, weapon.id)) return nullptr;
  return find_entry(makeup.edition.masteries, *weapon.mastery);
}

AttackFigures attack_with(Reckoner& reckoner, const Armament& held) {
  const auto& weapon = held.weapon;
  Tally to_hit(Figure::attack, weapon.name);
  to_hit.add(std::string(name_of(held.ability)), reckoner.modifier(held.ability));
  if (is_proficient(reckoner.makeup, held)) to_hit.add("Proficiency", reckoner.proficiency());
  add_changes_for(reckoner, to_hit, held, Grip::usual);
  AttackFigures attack{
      .weapon = weapon.id,
      .name = weapon.name,
      .attack_bonus = reckoner.record(std::move(to_hit)),
      .damage = weapon.damage_with(reckoner.record(damage_bonus_of(reckoner, held, Grip::usual))),
      .damage_type = weapon.damage_type};
  if (!held.arm.extra_damage.empty()) attack.extra_damage = held.arm.extra_damage;
  if (const auto* mastery = mastery_of(reckoner.makeup, weapon)) attack.mastery = mastery->name;
  return attack;
}

Few<Name> as_names(const std::vector<std::string>& tags) { return {tags.begin(), tags.end()}; }

void add_mastery(const Reckoner& reckoner, const Armament& held, Feature& feature) {
  const auto* mastery = mastery_of(reckoner.makeup, held.weapon);
  if (!mastery) return;
  const int modifier = reckoner.modifier(held.ability);
  feature.text = mastery->name + ". " + mastery->text;
  auto& rules = feature.automation->edit();
  rules.riders = mastery->riders;
  rules.modifiers = mastery->modifiers;
  for (auto& rider : rules.riders) {
    if (rider.save) rider.save->dc = std::max(1, save_dc_for(modifier + reckoner.proficiency()));
  }
  for (auto& each : rules.modifiers) {
    if (!each.amount) each.amount = DiceText(std::to_string(modifier));
  }
}

Few<Option> grips_of(const Reckoner& reckoner, const Armament& held) {
  auto weapon = held.weapon;
  if (!weapon.damage || !weapon.versatile_damage) return {};
  weapon.damage = weapon.versatile_damage;
  const int bonus = damage_bonus_of(reckoner, held, Grip::two_hands).value();
  Rider heavier{.damage = {{DiceText(weapon.damage_with(bonus)), weapon.damage_type}},
                .replaces_damage = true};
  std::ranges::copy(held.arm.extra_damage, std::back_inserter(heavier.damage));
  Few<Option> options{
      {.name = "One hand"},
      {.name = "Two hands", .riders = {heavier}, .tags = as_names(tags_of(held, Grip::two_hands))}};
  if (weapon.range_feet) options.push_back({.name = "Thrown", .is_ranged = true});
  return options;
}

Feature action_with(const Reckoner& reckoner, const Armament& held, AttackFigures attack,
                    Grip grip) {
  Automation rules{.tags = as_names(tags_of(held, grip))};
  if (grip == Grip::off_hand) {
    attack.name += " (off hand)";
    attack.damage = held.weapon.damage_with(damage_bonus_of(reckoner, held, grip).value());
  } else {
    rules.options = grips_of(reckoner, held);
    rules.targets = reckoner.figures.attacks_per_action;
  }
  auto feature = feature_for(held.weapon, attack);
  if (grip == Grip::off_hand) feature.kind = FeatureKind::bonus_action;
  feature.automation = std::move(rules);
  add_mastery(reckoner, held, feature);
  return feature;
}

Feature routine_action(std::string name, FeatureKind kind, Swing swing,
                       std::optional<Name> counter = std::nullopt) {
  return {.kind = kind,
          .name = std::move(name),
          .automation = Automation{.routine = {std::move(swing)}, .spends = std::move(counter)}};
}

void add_routines(Reckoner& reckoner, const std::vector<Armament>& all) {
  auto& actions = reckoner.kit.actions;
  if (const int count = reckoner.figures.attacks_per_action; count > 1) {
    Swing any{.count = count};
    for (const auto& held : all) {
      if (any.choices.size() < limits::rule_parts) any.choices.emplace_back(held.weapon.name);
    }
    actions.push_back(routine_action("Extra Attack", FeatureKind::action, std::move(any)));
  }
  for (const auto& trait : reckoner.makeup.traits) {
    for (const auto& routine : trait.trait->routines) {
      const auto held = std::ranges::find_if(all, [&](const Armament& each) {
        return each.weapon.id == routine.weapon || each.weapon.name == routine.weapon;
      });
      if (held == all.end()) continue;
      std::erase_if(actions,
                    [&](const Feature& each) { return !each.attack && each.name == routine.name; });
      actions.push_back(routine_action(routine.name, routine.kind,
                                       {{held->weapon.name}, routine.count}, routine.spends));
    }
  }
}

}  // namespace

void add_attacks(Reckoner& reckoner) {
  auto& kit = reckoner.kit;
  reckoner.figures.attacks_per_action = reckoner.settle(Tally(Figure::attacks).add("Base", 1), 1,
                                                        static_cast<int>(limits::rule_parts));
  const auto all = armaments_of(reckoner);
  const auto is_light = [](const Armament& each) {
    return each.has("light") && each.weapon.kind == WeaponKind::melee;
  };
  const bool has_a_pair = std::ranges::count_if(all, is_light) > 1;
  for (const auto& held : all) {
    const auto attack = attack_with(reckoner, held);
    if (!held.is_unarmed() || held.is_styled) kit.sheet.attacks.push_back(attack);
    kit.actions.push_back(action_with(reckoner, held, attack, Grip::usual));
    if (is_light(held) && (has_a_pair || held.off_hand_adds_modifier))
      kit.actions.push_back(action_with(reckoner, held, attack, Grip::off_hand));
    if (!held.weapon.damage || held.is_unarmed()) continue;
    const bool is_ranged = held.weapon.kind == WeaponKind::ranged;
    kit.weapons.emplace_back(held.weapon.name,
                             Wielded{is_ranged ? AttackKind::ranged : AttackKind::melee,
                                     {DiceText(*held.weapon.damage), held.weapon.damage_type}});
  }
  add_routines(reckoner, all);
}

}  // namespace rk::fifth_edition
