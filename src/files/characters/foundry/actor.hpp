#pragma once

#include "files/characters/foreign/foreign_character.hpp"
#include "files/characters/foreign/formula.hpp"
#include "files/characters/foundry/document.hpp"

// A Foundry actor stores what was chosen, and effects that change it. Its totals are formulas.
namespace rk::foreign::foundry {

// With its enchantments applied.
struct Item : Document {
  explicit Item(Node stored);

  // Attuned, if it must be.
  bool is_awake() const;
  bool is_in_use() const;
  std::string kind() const;  // "martialM", "heavy", "feat"
  std::string base() const;  // "longsword"
  std::string identifier() const;
  std::optional<Edition> edition() const;
  std::optional<int> hit_die() const;
  std::vector<Node> advancements(std::string_view of_type) const;
  std::vector<Node> activities(std::string_view of_type) const;

  std::string id;
  std::string type;
  Name name;
  std::vector<Change> changes;  // that it makes to its owner
  bool is_partly_read = false;
};

class Actor : public Document {
 public:
  Actor(Node stored, Notes& notes);

  std::vector<const Item*> items_of(std::string_view type) const;
  const Item* find_item(const std::string& id) const;
  const Item* subclass_of(const Item& calling) const;

  // The part that isn't dice. A formula that can't be worked out is 0, and is noted.
  int number(const std::string& formula, const std::string& what) const;
  int number_at(const std::string& path) const;
  int number_at(const Item& item, const std::string& path) const;

  int modifier(Ability ability) const;

  // The figures that formulas may name are worked out once the classes are known.
  void prepare(int total_level);

  std::vector<Item> items;
  std::vector<std::pair<Name, std::vector<Change>>> own_effects;
  Variables variables;
  PerAbility<int> scores;
  int level = 1;
  int proficiency = 2;

 private:
  void read_own_effects();
  void apply_effects();
  void name_scores();
  void name_scale_values(const Item& item, int its_level);

  Notes& notes_;
  std::map<std::string, std::size_t> places_;
};

std::string ability_path(Ability ability, std::string_view field);

// Our id for each of Foundry's three letters.
const std::map<std::string, std::string>& skill_ids();

// The formula of a damage or healing part, from 4.0 on.
std::string formula_of(Node part);

void read_checks(const Rulebook& rules, const Actor& actor, ForeignCharacter& character);
void read_body(const Actor& actor, ForeignCharacter& character);
void read_weapons(const Actor& actor, ForeignCharacter& character);
void read_magic(const Actor& actor, ForeignCharacter& character);
void read_features(const Actor& actor, ForeignCharacter& character);

// The starting class first.
std::vector<const Item*> class_items(const Actor& actor);

std::optional<ForeignUses> uses_in(const Actor& actor, Node uses, const Name& name, Notes& notes);

}  // namespace rk::foreign::foundry
