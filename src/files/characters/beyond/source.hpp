#pragma once

#include <deque>

#include "files/characters/foreign/foreign_character.hpp"
#include "files/characters/foreign/formula.hpp"

// A D&D Beyond file stores no totals. It lists components, and the modifiers that each grants.
namespace rk::foreign::beyond {

// A class feature, a species trait, a feat, a chosen option or an item.
struct Component {
  ForeignFeature feature;
  std::string type_id;
  bool is_active = true;
  bool is_shown = true;
  bool is_of_later_class = false;
  int class_level = 0;  // 0 where no class gives it
};

struct Grant {
  std::string type;
  std::string subtype;
  std::string restriction;
  Node node;
  Component* component = nullptr;
  bool always_holds = true;  // it has no restriction that the sheet's totals heed

  bool is_of_item() const { return component && component->feature.giver == Giver::item; }
};

// The `typeId` of an entry in `characterValues`.
enum class HandEdit : unsigned char {
  ac = 1,
  ac_magic = 2,
  ac_misc = 3,
  base_armor = 4,
  passive_perception = 5,
  passive_investigation = 6,
  passive_insight = 7,
  name = 8,
  damage_bonus = 10,
  to_hit_bonus = 12,
  to_hit = 13,
  off_hand = 18,
  skill = 23,
  skill_misc = 24,
  skill_magic = 25,
  skill_proficiency = 26,
  skill_ability = 27,
  pact_weapon = 28,
  hex_weapon = 29,
  save = 38,
  save_misc = 39,
  save_magic = 40,
  save_proficiency = 41,
  dedicated_weapon = 48
};

std::optional<Ability> ability_in(Node stat_id);
std::string stat_id_of(Ability ability);
std::string long_name(Ability ability);
std::optional<DamageType> damage_type_in(Node type_id);
std::optional<Worked> dice_in(Node dice);

// The starting class first.
std::vector<Node> class_entries(Node data);

// Whether the definition is from one of the 2024 rule books.
bool is_revised(Node definition);

class Source {
 public:
  explicit Source(Node file);
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;

  // What a modifier, an action, a spell or an option belongs to.
  Component* component_of(std::string_view group, Node entry);

  // Whether it is of a feature that the character has, or of none that the file lists.
  bool is_in_force(std::string_view group, Node entry);

  // Those in force, whatever their restriction.
  const std::vector<Grant>& grants() const { return grants_; }
  std::vector<const Grant*> grants(std::string_view type, std::string_view subtype) const;

  // An item's own, in force or not.
  std::vector<Grant> grants_of(Node item) const;

  // These pass over what holds only sometimes.
  bool has(std::string_view type, std::string_view subtype) const;
  int sum(std::string_view type, std::string_view subtype) const;
  int bonus(std::string_view subtype) const { return sum("bonus", subtype); }
  std::optional<int> highest_set(std::string_view subtype) const;

  int amount_of(const Grant& grant) const;
  int modifier(Ability ability) const;

  Node edit(HandEdit type, const std::string& id = "") const;
  int edited(HandEdit type, const std::string& id = "") const;
  std::optional<Name> item_name(Node item) const;

  Node data;
  std::deque<Component> components;
  std::vector<Name> switched_on;

  // The reader fills these in first.
  PerAbility<int> scores;
  int level = 1;
  int proficiency = 2;

 private:
  Component& add(std::string_view group, Node definition, Giver giver);
  void add_class(Node entry, const std::set<std::string>& replaced);
  void add_feats();
  void add_options(std::string_view group);
  void add_items();
  void add_grants(std::string_view group);

  std::map<std::string, std::vector<Component*>> by_id_;
  std::set<std::string> optional_features_;
  std::map<std::string, std::vector<Node>> item_modifiers_;
  std::vector<Grant> grants_;
  std::multimap<std::string, std::size_t> by_kind_;
  std::map<std::string, Node> edits_;
  bool background_raises_scores_ = false;
  bool lists_class_features_ = false;
  int attuned_items_ = 0;
};

// Attuned if it can be, and for the second also equipped.
bool is_awake(Node item);
bool is_in_use(Node item);

void read_scores(Source& source, ForeignCharacter& character);
void read_checks(const Rulebook& rules, const Source& source, ForeignCharacter& character);
void read_body(const Source& source, ForeignCharacter& character);
void read_weapons(const Rulebook& rules, Source& source, ForeignCharacter& character);
void read_magic(Source& source, ForeignCharacter& character);
void read_features(const Rulebook& rules, Source& source, ForeignCharacter& character);

std::optional<ForeignUses> uses_in(const Source& source, Node limited_use, const Name& name,
                                   Notes& notes);

}  // namespace rk::foreign::beyond
