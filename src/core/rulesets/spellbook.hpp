#pragma once

#include <map>

#include "core/types/rejection.hpp"
#include "core/vocabulary/spell.hpp"

namespace rk {

// Equal for two ways to write a spell's name: "Hunter's Mark" and "hunters-mark".
std::string spell_key(std::string_view name);

// The spells of one edition.
class Spellbook {
 public:
  Spellbook() = default;
  Spellbook(std::vector<Spell> spells, Edition edition);

  const Shared<Spell>* find(std::string_view name) const;

  const std::map<std::string, Shared<Spell>, std::less<>>& by_name() const { return by_name_; }

 private:
  std::map<std::string, Shared<Spell>, std::less<>> by_name_;
  std::map<std::string, Shared<Spell>> by_key_;
};

}  // namespace rk
