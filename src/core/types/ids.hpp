#pragma once

#include <compare>
#include <string>

namespace rk {

// An opaque random string. The tag keeps one kind of id from standing in for another.
template <class Tag>
struct Id {
  std::string text;

  bool operator==(const Id&) const = default;

  // The first letter mostly settles it, which spares a call at each step of a search.
  std::strong_ordering operator<=>(const Id& other) const {
    const auto first =
        static_cast<unsigned char>(text[0]) <=> static_cast<unsigned char>(other.text[0]);
    return std::is_neq(first) ? first : text <=> other.text;
  }
};

using TableId = Id<struct TableTag>;
using CombatantId = Id<struct CombatantTag>;
using SeatId = Id<struct SeatTag>;
using StatBlockId = Id<struct StatBlockTag>;
using PromptId = Id<struct PromptTag>;
using GroupId = Id<struct GroupTag>;
using EncounterId = Id<struct EncounterTag>;
using CreatureId = Id<struct CreatureTag>;
using ActionId = Id<struct ActionTag>;
using ZoneId = Id<struct ZoneTag>;
using EffectName = Id<struct EffectNameTag>;
using SpellId = Id<struct SpellTag>;
using PictureId = Id<struct PictureTag>;
using AmendmentId = Id<struct AmendmentTag>;
using StepId = Id<struct StepTag>;
using CommandId = Id<struct CommandTag>;  // chosen by the sender

class IdSource {
 public:
  virtual ~IdSource() = default;

  // Returns text that it has never returned before, and that tells nothing about earlier ones.
  virtual std::string next_id() = 0;
};

}  // namespace rk
