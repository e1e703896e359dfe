#include "files/characters/foreign/foreign_character.hpp"

#include "protocol/codec/input.hpp"

namespace rk::foreign {

bool ForeignCharacter::defend(ModifierKind kind, std::string_view word) {
  const auto type = enum_named<DamageType>(word);
  const auto condition = enum_named<Condition>(word);
  if (!type && (!condition || kind != ModifierKind::immunity)) return false;
  if (!type) kind = ModifierKind::condition_immunity;
  auto defense = std::ranges::find(defenses, kind, &Modifier::kind);
  if (defense == defenses.end()) defense = defenses.insert(defense, {.kind = kind});
  return type ? add_once(defense->damage_types, *type) : add_once(defense->conditions, *condition);
}

bool ForeignCharacter::has_room_for_weapon(const Name& weapon) {
  Spelling spelling(weapon);
  if (is_among(weapon_names, spelling)) return false;
  if (weapon_names.size() < limits::list_items) {
    weapon_names.push_back(std::move(spelling));
    return true;
  }
  notes.add(heading::no_room, weapon);
  return false;
}

Power plain_power(const Name& name, FeatureKind kind, SpellAim aim, SpellStep step) {
  SpellForm form{.aim = aim, .steps = {std::move(step)}};
  if (aim == SpellAim::targets) form.count = plain_amount(1);
  return {.rules = Spell{.name = name, .kind = kind, .forms = {std::move(form)}}};
}

int total_level(const std::vector<ForeignClass>& classes) {
  if (classes.empty()) refuse("this character has no class yet. Give it one, and export it again");
  if (classes.size() > limits::classes) {
    refuse(fmt::format("this character has more than {} classes", limits::classes));
  }
  int total = 0;
  for (const auto& each : classes) {
    if (each.level < 1) refuse(fmt::format("the file gives no level for {}", each.name.c_str()));
    total += each.level;
  }
  if (total > limits::level) {
    refuse(fmt::format("this character's levels add up to {}, and the most is {}", total,
                       limits::level));
  }
  return total;
}

void refuse(const std::string& why) { throw codec::InputError({Code::invalid_argument, why}); }

}  // namespace rk::foreign
