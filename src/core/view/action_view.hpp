#pragma once

#include "core/table/action_in_progress.hpp"

namespace rk {

// Whom to choose: nobody, up to `most_targets`, or one for each place of its routine.
RK_ENUM(Aim, nobody, targets, routine)

struct OptionView {
  std::string name;
  std::vector<Few<Name>> routine;
  RK_FIELDS(OptionView, name, routine)
};

// Something that a combatant can do.
struct ActionView {
  std::string name;
  FeatureKind kind = FeatureKind::action;
  Aim aim = Aim::nobody;
  int most_targets = 0;
  std::optional<int> to_hit;
  std::optional<SavingThrow> save;
  std::vector<Damage> damage;
  std::vector<Few<Name>> routine;  // the choices for each place; the first is the default
  std::vector<OptionView> options;
  std::vector<Name> situations;  // for `with`
  bool is_standard = false;      // anyone can take it
  std::optional<std::string> text;
  std::vector<Name> smites;            // spells and powers that `with` can cast on its first hit
  std::optional<std::string> counter;  // that it takes a use of
  std::optional<int> attacks;          // with Extra Attack: `targetIds` may name one for each
  RK_FIELDS(ActionView, name, kind, aim, most_targets, to_hit, save, damage, routine, options,
            situations, is_standard, text, smites, counter, attacks)
};

RK_ENUM(ActionStage, approval, reaction, aiming, done)

struct PartView {
  CombatantId actor_id;
  std::string feature;
  std::optional<CombatantId> target_id;        // absent while it waits to be aimed again
  PartOutcome outcome = PartOutcome::waiting;  // the DM sees it before it is applied
  bool is_attack = false;
  bool is_applied = false;
  std::optional<int> total;
  std::optional<RollMode> mode;
  DamageParts damage;       // as rolled
  std::optional<int> boon;  // healing or its like, as rolled
  RK_FIELDS(PartView, actor_id, feature, target_id, outcome, is_attack, is_applied, total, mode,
            damage, boon)
};

struct ProgressView {
  CombatantId actor_id;
  std::string name;
  ActionStage stage = ActionStage::done;
  std::vector<PartView> parts;
  std::optional<int> spell_level;
  RK_FIELDS(ProgressView, actor_id, name, stage, parts, spell_level)
};

// One who could act now, though it isn't its turn.
struct OfferView {
  CombatantId combatant_id;
  FeatureKind kind = FeatureKind::legendary_action;
  RK_FIELDS(OfferView, combatant_id, kind)
};

}  // namespace rk
