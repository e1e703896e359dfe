#pragma once

#include "core/rehearsal/playbooks.hpp"
#include "core/rehearsal/rehearsal.hpp"

namespace rk::rehearsal {

struct Style {
  FoeTargeting targeting = FoeTargeting::focus;
  int area_percent = 50;
};

// Chooses what everyone does. It holds no rule: all that it tries goes through `decide`.
class Policy {
 public:
  Policy(Sandbox& box, Playbooks& playbooks, Style style)
      : box_(box), playbooks_(playbooks), style_(style) {}

  // All of the turn that has begun, and the legendary actions that follow it.
  void take_turn(const CombatantId& id);

  // What `take_turn` does, in words for the DM.
  static std::vector<std::string> assumptions(Style style);

 private:
  // Those that the actor would attack, the first choice first.
  using Targets = std::vector<Shared<Combatant>>;

  struct Prospect {
    double worth = 0;
    const Tactic* tactic = nullptr;
  };

  // The attacks of that kind which would hurt these targets, the best first.
  std::vector<Prospect> prospects_of(Playbook& book, FeatureKind kind,
                                     const Targets& targets) const;

  const Combatant* if_able(const CombatantId& id) const;
  Targets targets_for(const Combatant& actor) const;
  std::size_t reach_of(const Tactic& tactic, std::size_t standing) const;
  bool may_use(const Tactic& tactic, const Combatant& actor) const;
  bool use(const Tactic& tactic, const CombatantId& id, CombatantIds target_ids);

  void act(const CombatantId& id);
  void stand_up(const Combatant& actor);
  bool can_heal_quickly(const Combatant& healer) const;
  void raise_the_fallen(const CombatantId& id);
  void mend_self(const CombatantId& id);
  void boost(const CombatantId& id);
  bool surge(const CombatantId& id);
  void attack(const CombatantId& id, FeatureKind kind);
  void aim_leftovers(const CombatantId& id);

  Sandbox& box_;
  Playbooks& playbooks_;
  Style style_;
  bool has_cast_levelled_spell_ = false;  // in this turn
  bool has_cast_as_action_ = false;
};

}  // namespace rk::rehearsal
