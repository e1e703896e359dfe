#include "core/topics/evolve.hpp"

#include "core/topics/topics.hpp"

namespace rk {
namespace {

// The first parameter of an event's `evolve` says what it can reach.
template <class Part, class E>
concept Changes = requires(Part& part, const E& event) {
  evolve(part, event);
};

}  // namespace

void evolve(State& state, const Event& event) {
  const auto apply_to_its_part = [&]<class E>(const E& each) {
    if constexpr (Changes<Combatant, E>) {
      if (auto* combatant = state.game.combatants.edit(each.combatant_id)) evolve(*combatant, each);
    } else if constexpr (Changes<CharacterRecord, E>) {
      if (auto* record = state.game.characters.edit(each.combatant_id)) evolve(*record, each);
    } else if constexpr (Changes<Lobby, E>) {
      evolve(state.lobby.edit(), each);
    } else if constexpr (Changes<Game, E>) {
      evolve(state.game, each);
    } else {
      static_assert(
          requires { E::only_tells; }, "this event needs an evolve(), or only_tells");
    }
  };
  std::visit(apply_to_its_part, event);
}

bool is_undoable(const Event& event) {
  const auto changes_the_game = []<class E>(const E& /*each*/) {
    // An action or a rest is a step even if it changes nothing, since that may hang on a secret.
    return Changes<Combatant, E> || Changes<CharacterRecord, E> || Changes<Game, E> ||
           std::same_as<E, ActionUsed> || std::same_as<E, Rested>;
  };
  return std::visit(changes_the_game, event);
}

const CombatantId* subject_of(const Event& event) {
  const auto subject = []<class E>(const E& each) -> const CombatantId* {
    if constexpr (requires { requires std::same_as<decltype(E::combatant_id), CombatantId>; }) {
      return &each.combatant_id;
    } else {
      return nullptr;
    }
  };
  return std::visit(subject, event);
}

}  // namespace rk
