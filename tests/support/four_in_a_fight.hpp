#pragma once

#include "support/at_the_table.hpp"

namespace rk::test {

class FourInAFight : public AtTheTable {
 protected:
  void when_turns_pass(int count) {
    for (int turn = 0; turn < count; ++turn) when(NextTurn{});
  }

  std::ptrdiff_t count_of(const std::string& effect, const CombatantId& id,
                          const Actor& viewer = dm) const {
    return std::ranges::count(seen(id, viewer).effects, effect, &EffectView::name);
  }

  int left_of(const std::string& counter, const CombatantId& id) const {
    const auto counters = seen(id).secrets.value().counters;
    return std::ranges::find(counters, counter, &Counter::name)->left;
  }

  CombatantId mira = given(hero("Mira").hp(20, 20).initiative(20));
  CombatantId ogre = given(monster("ogre").initiative(15));
  CombatantId brann = given(hero("Brann").hp(20, 20).initiative(10));
  CombatantId wolf = given(monster("wolf").initiative(5));
};

}  // namespace rk::test
