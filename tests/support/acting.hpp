#pragma once

#include "support/at_the_table.hpp"
#include "support/sample_characters.hpp"

namespace rk::test {

// Every die that isn't loaded shows 1.
class Acting : public AtTheTable {
 protected:
  Acting() { dice.otherwise = 1; }

  std::vector<TargetOutcome> use(const CombatantId& actor, const Name& action, CombatantIds targets,
                                 decltype(UseAction::rolls) rolls = {}, const Actor& sender = dm) {
    const auto result = when(UseAction{.combatant_id = actor,
                                       .action = action,
                                       .target_ids = std::move(targets),
                                       .rolls = std::move(rolls)},
                             sender);
    last_action = result.action_id.value();
    return result.outcomes.value();
  }

  void answer(const CombatantId& id, int roll) {
    when(AnswerPrompt{.combatant_id = id, .prompt_id = seen(id).prompts.at(0).id, .roll = roll});
  }

  // A fighter with +2 to hit, and a longsword and a shortbow that add nothing.
  CombatantId given_a_fighter() {
    auto character = fifth("dwarf", "fighter");
    character.name = "Tor";
    character.weapons = {"longsword", "shortbow"};
    return when(CreateCharacter{character}).combatant_ids->front();
  }

  bool has(const CombatantId& id, Condition condition) const {
    return std::ranges::count(seen(id).conditions, condition) > 0;
  }

  bool was_told(const std::string& words, const Actor& viewer = dm) const {
    return std::ranges::any_of(log(viewer), [&](const std::string& line) {
      return line.find(words) != std::string::npos;
    });
  }

  CombatantId mira = given(hero("Mira").hp(50, 50).ac(15).initiative(20));
  CombatantId brann = given(hero("Brann").hp(50, 50).ac(15).initiative(10));
  ActionId last_action;
};

}  // namespace rk::test
