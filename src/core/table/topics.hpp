#pragma once

#include <boost/mp11/algorithm.hpp>
#include <variant>

#include "core/table/topics/advancement.hpp"
#include "core/table/topics/armor_class.hpp"
#include "core/table/topics/bosses.hpp"
#include "core/table/topics/characters.hpp"
#include "core/table/topics/combatants.hpp"
#include "core/table/topics/concentration.hpp"
#include "core/table/topics/damage.hpp"
#include "core/table/topics/dying.hpp"
#include "core/table/topics/effects.hpp"
#include "core/table/topics/encounters.hpp"
#include "core/table/topics/hit_points.hpp"
#include "core/table/topics/initiative.hpp"
#include "core/table/topics/names.hpp"
#include "core/table/topics/rests.hpp"
#include "core/table/topics/rolls.hpp"
#include "core/table/topics/saves.hpp"
#include "core/table/topics/seats.hpp"
#include "core/table/topics/secrets.hpp"
#include "core/table/topics/settings.hpp"
#include "core/table/topics/turns.hpp"
#include "core/table/topics/undo.hpp"

namespace rk {

template <class... Topic>
struct AllOf {
  using Command = boost::mp11::mp_append<std::variant<>, typename Topic::Commands...>;
  using Event = boost::mp11::mp_append<std::variant<>, typename Topic::Events...>;
  using SeenEvent = boost::mp11::mp_append<std::variant<>, typename Topic::Seen...>;
};

using Topics =
    AllOf<CombatantsTopic, NamesTopic, HitPointsTopic, DamageTopic, DyingTopic, ArmorClassTopic,
          EffectsTopic, ConcentrationTopic, RollsTopic, SavesTopic, BossesTopic, EncountersTopic,
          CharactersTopic, AdvancementTopic, RestsTopic, SettingsTopic, InitiativeTopic, TurnsTopic,
          SecretsTopic, SeatsTopic, UndoTopic>;

// These are structs, not aliases, so that headers can declare them without including every topic.
struct Command : Topics::Command {
  static constexpr std::string_view type_name = "Command";
  using Topics::Command::variant;
};

struct Event : Topics::Event {
  static constexpr std::string_view type_name = "Event";
  using Topics::Event::variant;
};

struct SeenEvent : Topics::SeenEvent {
  static constexpr std::string_view type_name = "SeenEvent";
  using Topics::SeenEvent::variant;
};

}  // namespace rk
