#include "core/rulesets/creature_check.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <set>

#include "core/dice/dice_expression.hpp"
#include "core/limits.hpp"
#include "core/rulesets/fifth_edition/formulas.hpp"
#include "core/types/enum_names.hpp"
#include "core/types/weight.hpp"
#include "core/vocabulary/challenge.hpp"

namespace rk {
namespace {

// Keeps the first fault, and an upper bound on the creature's size as JSON.
class CreatureInspection {
 public:
  Result<void> run(const Creature& creature) {
    check_wording(creature);
    check_figures(creature);
    check_defenses("defenses", creature.defenses);
    if (const auto& conditional = creature.conditional_defense) {
      check_defenses("conditionalDefense", conditional->defenses);
      line("conditionalDefense.when", conditional->when, limits::creature_line_chars);
    }
    items("conditionImmunities", creature.condition_immunities.size(), limits::list_items, 16);
    check_uses("legendaryActions", creature.legendary_actions);
    check_uses("legendaryResistance", creature.legendary_resistance);
    items("features", creature.features.size(), limits::creature_features, 120);
    std::set<std::string_view> names;
    for (std::size_t index = 0; index < creature.features.size() && !fault_; ++index) {
      path_ = fmt::format("features[{}].", index);
      const auto& feature = creature.features[index];
      check_feature(feature);
      // Commands and counters find a feature by its name.
      if (!names.insert(feature.name).second) fail("name", "is the name of another feature");
    }
    path_.clear();
    if (bytes_ > limits::creature_bytes) {
      fail("features",
           fmt::format("make the creature larger than {} bytes", limits::creature_bytes));
    }
    if (fault_) return *fault_;
    return {};
  }

 private:
  void fail(std::string_view field, std::string_view problem) {
    if (!fault_) fault_ = invalid(path_ + std::string(field), "{}", problem);
  }

  void number(std::string_view field, std::optional<int> value, int min, int max) {
    if (!value || (*value >= min && *value <= max)) return;
    fail(field, fmt::format("must be from {} to {}, not {}", min, max, *value));
  }

  void bonus(std::string_view field, int value) {
    number(field, value, -limits::creature_bonus, limits::creature_bonus);
  }

  void items(std::string_view field, std::size_t count, std::size_t most, std::size_t bytes_each) {
    bytes_ += count * bytes_each;
    if (count > most) fail(field, fmt::format("may hold at most {} items", most));
  }

  void prose(std::string_view field, std::string_view text, std::size_t max_chars) {
    bytes_ += text.size();
    for (std::size_t chars = 1; !text.empty(); ++chars) {
      if (chars > max_chars) {
        return fail(field, fmt::format("may have at most {} characters", max_chars));
      }
      utf8proc_int32_t point = 0;
      const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         static_cast<utf8proc_ssize_t>(text.size()), &point);
      if (size <= 0) return fail(field, "must be UTF-8 text");
      if (point == '\n' || point == '\r' || point == '\t') {
        bytes_ += 5;  // the longest escape
      } else if (point < 0x20 || (point >= 0x7f && point < 0xa0)) {
        return fail(field, "must not hold control characters");
      }
      if (point == '"' || point == '\\') ++bytes_;
      text.remove_prefix(static_cast<std::size_t>(size));
    }
  }

  void line(std::string_view field, std::string_view text, std::size_t max_chars) {
    if (text.find_first_of("\n\r\t") != std::string_view::npos) fail(field, "must be one line");
    prose(field, text, max_chars);
  }

  void name(std::string_view field, std::string_view text) {
    if (text.empty()) fail(field, "is required");
    if (text.starts_with(' ') || text.ends_with(' ')) fail(field, "must have no space around it");
    line(field, text, limits::name_chars);
  }

  void dice(std::string_view field, const std::optional<std::string>& text) {
    if (!text) return;
    line(field, *text, limits::dice_expression_chars);
    const auto parsed = parse_dice(*text);
    if (!parsed) fail(field, "must be dice: " + parsed.error().message);
  }

  void table(std::string_view field, const std::map<std::string, int>& entries, int min, int max) {
    items(field, entries.size(), limits::list_items, 12);
    for (const auto& [key, value] : entries) {
      name(field, key);
      if (fault_) return;
      number(fmt::format("{}.{}", field, key), value, min, max);
    }
  }

  void check_wording(const Creature& creature) {
    constexpr auto most = limits::creature_line_chars;
    name("name", creature.name);
    line("source", creature.source, most);
    line("size", creature.size, most);
    line("type", creature.type, most);
    line("alignment", creature.alignment, most);
    line("acText", creature.ac_text.value_or(""), most);
    line("hpText", creature.hp_text.value_or(""), most);
    line("languages", creature.languages.value_or(""), most);
    prose("note", creature.note.value_or(""), limits::creature_text_chars);
  }

  void check_figures(const Creature& creature) {
    number("ac", creature.ac, 0, limits::armor_class);
    number("hp", creature.hp, 1, limits::hit_points);
    dice("hitDice", creature.hit_dice);
    line("cr", creature.cr, limits::name_chars);
    if (!creature.cr.empty() && !challenge_in_eighths(creature.cr)) {
      fail("cr", "must be 1/8, 1/4, 1/2 or a whole number from 0 to 30");
    }
    number("xp", creature.xp, 0, limits::creature_xp);
    number("xpInLair", creature.xp_in_lair, 0, limits::creature_xp);
    bonus("initiative", creature.initiative.value_or(0));
    number("initiativeProficiency", creature.initiative_proficiency, 0, 2);
    for (const auto ability : all_abilities) {
      number(fmt::format("abilities.{}", name_of(ability)), creature.abilities[ability], 0,
             limits::creature_score);
      bonus(fmt::format("saves.{}", name_of(ability)), creature.saves[ability]);
    }
    table("skills", creature.skills, -limits::creature_bonus, limits::creature_bonus);
    table("speedFeet", creature.speed_feet, 0, limits::distance_feet);
    table("sensesFeet", creature.senses_feet, 0, limits::distance_feet);
    bonus("passivePerception", creature.passive_perception);
  }

  void check_defenses(std::string_view field, const Defenses& defenses) {
    for (const auto* types :
         {&defenses.resistances, &defenses.immunities, &defenses.vulnerabilities}) {
      items(field, types->size(), limits::damage_parts, 14);
    }
  }

  void check_uses(std::string_view field, const std::optional<LegendaryUses>& legendary) {
    if (!legendary) return;
    number(fmt::format("{}.uses", field), legendary->uses, 0, limits::creature_uses);
    number(fmt::format("{}.inLair", field), legendary->in_lair, 0, limits::creature_uses);
  }

  void check_feature(const Feature& feature) {
    name("name", feature.name);
    prose("text", feature.text.value_or(""), limits::creature_text_chars);
    if (const auto& attack = feature.attack) {
      bytes_ += 110;
      bonus("attack.toHit", attack->to_hit);
      number("attack.reachFeet", attack->reach_feet, 0, limits::distance_feet);
      number("attack.rangeFeet", attack->range_feet, 0, limits::distance_feet);
      number("attack.longRangeFeet", attack->long_range_feet, 0, limits::distance_feet);
    }
    if (feature.save) {
      bytes_ += 60;
      number("save.dc", feature.save->dc, 1, limits::difficulty_class);
    }
    if (feature.area) {
      bytes_ += 45;
      number("area.feet", feature.area->feet, 0, limits::distance_feet);
    }
    items("damage", feature.damage.size(), limits::damage_parts, 55);
    for (std::size_t index = 0; index < feature.damage.size(); ++index) {
      const auto& damage = feature.damage[index];
      number(fmt::format("damage[{}].average", index), damage.average, 0, limits::dice_constant);
      dice(fmt::format("damage[{}].dice", index), damage.dice);
    }
    bytes_ += weight_of(feature.rules());
    number("rechargeOn", feature.recharge_on, 1, 6);
    number("usesPerDay", feature.uses_per_day, 1, limits::creature_uses);
    number("usesPerRest", feature.uses_per_rest, 1, limits::creature_uses);
    number("cost", feature.cost, 1, limits::creature_uses);
  }

  std::optional<Rejection> fault_;
  std::string path_;
  std::size_t bytes_ = 1'500;  // the id, the keys and the figures that every creature has
};

}  // namespace

Result<void> check_creature(const Creature& creature) { return CreatureInspection().run(creature); }

Creature with_derived_figures(Creature creature) {
  creature.initiative = fifth_edition::initiative_modifier(creature);
  auto& modifiers = creature.modifiers.emplace();
  for (const auto ability : all_abilities) {
    modifiers[ability] = fifth_edition::ability_modifier(creature.abilities[ability]);
  }
  return creature;
}

}  // namespace rk
