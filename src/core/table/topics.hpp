#pragma once

#include <boost/mp11/algorithm.hpp>
#include <variant>

#include "core/table/topics/armor_class.hpp"
#include "core/table/topics/combatants.hpp"
#include "core/table/topics/conditions.hpp"
#include "core/table/topics/hit_points.hpp"
#include "core/table/topics/initiative.hpp"
#include "core/table/topics/names.hpp"
#include "core/table/topics/seats.hpp"
#include "core/table/topics/secrets.hpp"
#include "core/table/topics/turns.hpp"
#include "core/table/topics/undo.hpp"

namespace rk {

template <class... Topic>
struct AllOf {
  using Command = boost::mp11::mp_append<std::variant<>, typename Topic::Commands...>;
  using Event = boost::mp11::mp_append<std::variant<>, typename Topic::Events...>;
  using SeenEvent = boost::mp11::mp_append<std::variant<>, typename Topic::Seen...>;
};

using Topics = AllOf<CombatantsTopic, NamesTopic, HitPointsTopic, ArmorClassTopic, ConditionsTopic,
                     InitiativeTopic, TurnsTopic, SecretsTopic, SeatsTopic, UndoTopic>;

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
