#include "files/characters/foundry/powers.hpp"

namespace rk::foreign::foundry {
namespace {

// What an item says of its one use, in either generation of the format.
struct PowerTerms {
  std::string activation;
  std::string formula;
  std::string type;  // of damage, or "healing" or "temphp"
  std::optional<Ability> save;
  std::string dc_from;  // an ability, or "spellcasting"
  std::optional<int> dc;
  bool halves = true;
  SpellAim aim = SpellAim::targets;
  std::string spends;  // another item's id
  int cost = 1;
};

std::string first_word(Node list) {
  const auto words = list.items();
  return words.size() == 1 ? text_in(words.front()) : "";
}

std::optional<PowerTerms> power_before_activities(Node system) {
  const auto parts = system["damage"]["parts"].items();
  const auto action = text_in(system["actionType"]);
  if (parts.size() != 1 || parts.front().items().empty() || !is_one_of(action, {"save", "heal"})) {
    return std::nullopt;
  }
  const auto target = text_in(system["target"]["type"]);
  const auto scaling = text_in(system["save"]["scaling"]);
  PowerTerms terms{
      .activation = text_in(system["activation"]["type"]),
      .formula = text_in(parts.front().items().front()),
      .type = text_in(parts.front().items().back()),
      .save = ability_named(text_in(system["save"]["ability"])),
      .dc_from = scaling == "spell" ? "spellcasting" : scaling,
      .dc = figure_in(system["save"]["dc"]),
      .halves = lowered(system["description"]["value"].text()).find("half") != std::string::npos,
      .spends = text_in(system["consume"]["target"]),
      .cost = figure_in(system["consume"]["amount"]).value_or(1)};
  if (target == "self") terms.aim = SpellAim::self;
  if (is_one_of(target, {"cone", "cube", "cylinder", "line", "radius", "sphere", "square"})) {
    terms.aim = SpellAim::area;
  }
  return terms;
}

std::optional<PowerTerms> power_of_activity(Node activity) {
  const auto parts = activity["healing"].or_else(activity["damage"]["parts"]).items();
  const auto spent = activity["consumption"]["targets"].items();
  if (parts.size() != 1 || spent.size() > 1) return std::nullopt;
  const auto save = activity["save"];
  PowerTerms terms{.activation = text_in(activity["activation"]["type"]),
                   .formula = formula_of(parts.front()),
                   .type = first_word(parts.front()["types"]),
                   .save = ability_named(first_word(save["ability"])),
                   .dc_from = text_in(save["dc"]["calculation"]),
                   .dc = figure_in(save["dc"]["formula"]),
                   .halves = text_in(activity["damage"]["onSave"]) == "half"};
  if (text_in(activity["target"]["affects"]["type"]) == "self") terms.aim = SpellAim::self;
  if (!text_in(activity["target"]["template"]["type"]).empty()) terms.aim = SpellAim::area;
  if (spent.empty()) return terms;
  if (text_in(spent.front()["type"]) != "itemUses") return std::nullopt;
  terms.spends = text_in(spent.front()["target"]);
  terms.cost = figure_in(spent.front()["value"]).value_or(0);
  return terms;
}

std::optional<PowerTerms> power_terms(const Item& item) {
  if (!item.node("system.activities")) return power_before_activities(item.node("system"));
  auto activities = item.activities("save");
  for (const auto each : item.activities("heal")) activities.push_back(each);
  return activities.size() == 1 ? power_of_activity(activities.front()) : std::nullopt;
}

std::optional<SpellStep> step_of(const Actor& actor, const PowerTerms& terms, Trait& trait) {
  const auto dice = work_out(terms.formula, actor.variables).value_or(Worked{}).whole();
  if (!dice) return std::nullopt;
  if (terms.type == "healing" || terms.type == "temphp") {
    const auto kind = terms.type == "healing" ? BoonKind::healing : BoonKind::temp_hp;
    return SpellStep{.boon = Boon{kind, {.dice = dice}}};
  }
  const auto type = enum_named<DamageType>(terms.type);
  trait.ability =
      ability_named(terms.dc_from == "spellcasting" ? actor.text("system.attributes.spellcasting")
                                                    : terms.dc_from);
  if (!type || !terms.save || (!trait.ability && !terms.dc)) return std::nullopt;
  SpellStep step{.save = SpellSave{*terms.save, terms.halves},
                 .damage = {Scaled{.dice = dice, .type = type}}};
  if (!trait.ability) step.save->dc = std::clamp(*terms.dc, 1, limits::difficulty_class);
  return step;
}

}  // namespace

void read_power(const Actor& actor, const Item& item, ForeignFeature& feature) {
  static const std::map<std::string, FeatureKind> kinds{{"action", FeatureKind::action},
                                                        {"bonus", FeatureKind::bonus_action},
                                                        {"reaction", FeatureKind::reaction}};
  const auto terms = power_terms(item);
  if (!terms || !kinds.contains(terms->activation)) return;
  const auto* pool = actor.find_item(terms->spends);
  if ((!pool && !terms->spends.empty()) || terms->cost < 1 || terms->cost > limits::creature_uses) {
    return;
  }
  const auto step = step_of(actor, *terms, feature.trait);
  if (!step) return;
  auto power = plain_power(item.name, kinds.at(terms->activation), terms->aim, *step);
  if (pool) power.spends = pool->name;
  if (terms->cost > 1) power.costs = {terms->cost};
  feature.trait.powers = {std::move(power)};
}

}  // namespace rk::foreign::foundry
