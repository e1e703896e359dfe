#pragma once

#include <boost/mp11/algorithm.hpp>
#include <variant>

#include "core/topics/absence.hpp"
#include "core/topics/actions.hpp"
#include "core/topics/advancement.hpp"
#include "core/topics/amendments.hpp"
#include "core/topics/armor_class.hpp"
#include "core/topics/bosses.hpp"
#include "core/topics/characters.hpp"
#include "core/topics/clock.hpp"
#include "core/topics/combatants.hpp"
#include "core/topics/concentration.hpp"
#include "core/topics/damage.hpp"
#include "core/topics/dying.hpp"
#include "core/topics/effects.hpp"
#include "core/topics/encounters.hpp"
#include "core/topics/hit_points.hpp"
#include "core/topics/homebrew.hpp"
#include "core/topics/initiative.hpp"
#include "core/topics/lasting_spells.hpp"
#include "core/topics/names.hpp"
#include "core/topics/pictures.hpp"
#include "core/topics/rests.hpp"
#include "core/topics/rolls.hpp"
#include "core/topics/saved_effects.hpp"
#include "core/topics/saves.hpp"
#include "core/topics/seats.hpp"
#include "core/topics/secrets.hpp"
#include "core/topics/settings.hpp"
#include "core/topics/shapes.hpp"
#include "core/topics/sides.hpp"
#include "core/topics/ties.hpp"
#include "core/topics/treasure.hpp"
#include "core/topics/turns.hpp"
#include "core/topics/undo.hpp"
#include "core/topics/zones.hpp"
#include "core/types/one_of.hpp"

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
          SecretsTopic, SeatsTopic, UndoTopic, ClockTopic, AbsenceTopic, ActionsTopic, ZonesTopic,
          SidesTopic, SavedEffectsTopic, LastingSpellsTopic, ShapesTopic, HomebrewTopic, TiesTopic,
          PicturesTopic, TreasureTopic, AmendmentsTopic>;

// These are structs, not aliases, so that headers can declare them without including every topic.
struct Command : OneOf<Topics::Command> {
  static constexpr std::string_view type_name = "Command";
  using OneOf::OneOf;
  bool operator==(const Command& other) const { return equals(other); }
};

struct Event : OneOf<Topics::Event> {
  static constexpr std::string_view type_name = "Event";
  using OneOf::OneOf;
  bool operator==(const Event& other) const { return equals(other); }
};

struct SeenEvent : OneOf<Topics::SeenEvent> {
  static constexpr std::string_view type_name = "SeenEvent";
  using OneOf::OneOf;
  bool operator==(const SeenEvent& other) const { return equals(other); }
};

}  // namespace rk
