#include "core/rulesets/spellbook.hpp"

#include "core/vocabulary/name_match.hpp"

namespace rk {

std::string spell_key(std::string_view name) {
  std::string key;
  for (const auto& word : search_words(name)) key += word;
  return key;
}

Spellbook::Spellbook(std::vector<Spell> spells, Edition edition) {
  for (auto& each : spells) {
    each.edition = edition;
    const Shared<Spell> spell(std::move(each));
    by_name_.emplace(spell->name, spell);
    by_key_.emplace(spell_key(spell->name), spell);
  }
}

const Shared<Spell>* Spellbook::find(std::string_view name) const {
  if (const auto exact = by_name_.find(name); exact != by_name_.end()) return &exact->second;
  const auto alike = by_key_.find(spell_key(name));
  return alike == by_key_.end() ? nullptr : &alike->second;
}

}  // namespace rk
