#pragma once

#include <array>

#include "core/types/enum_names.hpp"
#include "core/types/fields.hpp"

// The fixed words of the 5e rules.
namespace rk {

RK_ENUM(Edition, of_2014, of_2024)

template <>
inline constexpr auto enum_names<Edition> = std::array<std::string_view, 2>{"2014", "2024"};

constexpr Edition other_than(Edition edition) {
  return edition == Edition::of_2014 ? Edition::of_2024 : Edition::of_2014;
}

RK_ENUM(Ability, STR, DEX, CON, INT, WIS, CHA)

inline constexpr std::array all_abilities{Ability::STR, Ability::DEX, Ability::CON,
                                          Ability::INT, Ability::WIS, Ability::CHA};

// Conditions are always listed in this order.
RK_ENUM(Condition, blinded, charmed, deafened, exhaustion, frightened, grappled, incapacitated,
        invisible, paralyzed, petrified, poisoned, prone, restrained, stunned, unconscious)

RK_ENUM(DamageType, acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison,
        psychic, radiant, slashing, thunder)

template <class T>
struct PerAbility {
  T STR{}, DEX{}, CON{}, INT{}, WIS{}, CHA{};  // NOLINT(readability-identifier-naming)
  RK_FIELDS(PerAbility, STR, DEX, CON, INT, WIS, CHA)

  T& operator[](Ability ability) { return this->*member(ability); }
  const T& operator[](Ability ability) const { return this->*member(ability); }

 private:
  static T PerAbility::*member(Ability ability) {
    constexpr std::array members{&PerAbility::STR, &PerAbility::DEX, &PerAbility::CON,
                                 &PerAbility::INT, &PerAbility::WIS, &PerAbility::CHA};
    return members[static_cast<std::size_t>(ability)];
  }
};

}  // namespace rk
