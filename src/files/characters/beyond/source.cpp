#include "files/characters/beyond/source.hpp"

#include "core/rulesets/fifth_edition/formulas.hpp"
#include "files/text/loose_text.hpp"

namespace rk::foreign::beyond {
namespace {

constexpr std::string_view class_feature_type = "12168134";

std::string joined_key(std::string_view first, std::string_view second) {
  return fmt::format("{} {}", first, second);
}

bool has_tag(Node definition, std::string_view tag) {
  return std::ranges::any_of(definition["categories"].items(),
                             [&](Node each) { return text_in(each["tagName"]) == tag; });
}

std::optional<Name> pick_group_under(std::string_view feature) {
  if (has_words(feature, "invocations")) return "invocation";
  if (has_words(feature, "metamagic")) return "metamagic";
  if (has_words(feature, "fighting style")) return "fighting-style";
  if (has_words(feature, "pact boon")) return "pact-boon";
  return std::nullopt;
}

Grant grant_in(Node node) {
  Grant grant{keyword_in(node["type"]), keyword_in(node["subType"]),
              lowered(codec::trimmed(text_in(node["restriction"]))), node};
  const auto& subtype = grant.subtype;
  grant.always_holds = grant.restriction.empty() || subtype.ends_with("-score") ||
                       subtype.find("armored-") != std::string::npos ||
                       is_one_of(subtype, {"one-handed-melee-attacks", "dual-wield-armor-class"}) ||
                       grant.restriction.find("already higher") != std::string::npos;
  return grant;
}

}  // namespace

std::optional<Ability> ability_in(Node stat_id) {
  const int id = figure_in(stat_id).value_or(0);
  if (id < 1 || id > std::ssize(all_abilities)) return std::nullopt;
  return static_cast<Ability>(id - 1);
}

std::string stat_id_of(Ability ability) { return std::to_string(static_cast<int>(ability) + 1); }

std::string long_name(Ability ability) {
  constexpr std::array names{"strength",     "dexterity", "constitution",
                             "intelligence", "wisdom",    "charisma"};
  return names.at(static_cast<std::size_t>(ability));
}

std::optional<DamageType> damage_type_in(Node type_id) {
  using enum DamageType;
  static const std::vector types{bludgeoning, piercing, slashing, necrotic, acid,    cold, fire,
                                 lightning,   thunder,  poison,   psychic,  radiant, force};
  const auto* type = row_for_level(types, figure_in(type_id).value_or(0));
  return type ? std::optional(*type) : std::nullopt;
}

std::optional<Worked> dice_in(Node dice) {
  const auto sides = figure_in(dice["diceValue"].or_else(dice["diceType"]));
  if (sides.value_or(0) < 1) return std::nullopt;
  return work_out(fmt::format("{}d{}+{}", figure_in(dice["diceCount"]).value_or(1), *sides,
                              figure_in(dice["fixedValue"]).value_or(0)));
}

std::vector<Node> class_entries(Node data) {
  auto entries = data["classes"].items();
  std::ranges::stable_partition(entries, [](Node each) { return is_set(each["isStartingClass"]); });
  return entries;
}

bool is_revised(Node definition) {
  const auto books = definition["sources"].items();
  return !books.empty() && std::ranges::all_of(books, [](Node book) {
    return is_one_of(text_in(book["sourceId"]), {"145", "148"});
  });
}

bool is_awake(Node item) {
  return !is_set(item["definition"]["canAttune"]) || is_set(item["isAttuned"]);
}

bool is_in_use(Node item) {
  const auto definition = item["definition"];
  const bool needs_no_wearing = definition["canEquip"] && !is_set(definition["canEquip"]);
  return (is_set(item["equipped"]) || needs_no_wearing) && is_awake(item) &&
         !is_one_of(text_in(definition["filterType"]), {"Potion", "Scroll"});
}

Source::Source(Node file) : data(file) {
  for (const auto entry : data["characterValues"].items()) {
    const auto key = joined_key(text_in(entry["typeId"]), text_in(entry["valueId"]));
    if (entry["value"]) edits_[key] = entry["value"];
  }
  std::set<std::string> replaced;
  for (const auto entry : data["optionalClassFeatures"].items()) {
    optional_features_.insert(text_in(entry["classFeatureId"]));
    if (const auto old = entry["affectedClassFeatureId"]) replaced.insert(text_in(old));
  }
  for (const auto entry : data["classes"].items()) add_class(entry, replaced);

  std::set<std::string> replaced_traits;
  for (const auto entry : data["optionalOrigins"].items()) {
    if (const auto old = entry["affectedRacialTraitId"]) replaced_traits.insert(text_in(old));
  }
  for (const auto entry : data["race"]["racialTraits"].items()) {
    const auto definition = entry["definition"];
    add("race", definition, Giver::species).is_active =
        !replaced_traits.contains(text_in(definition["id"]));
  }
  add_feats();
  for (const auto* group : {"race", "class", "feat"}) add_options(group);
  add_items();
  for (const auto* group : {"feat", "race", "class", "background", "item"}) add_grants(group);
}

Component& Source::add(std::string_view group, Node definition, Giver giver) {
  constexpr std::size_t most_alike = 8;
  const auto name = name_in(definition["name"]);
  auto& component = components.emplace_back(
      Component{.feature = {.trait = {.name = name.value_or("Unnamed")}, .giver = giver},
                .type_id = text_in(definition["entityTypeId"]),
                .is_shown = name && !is_set(definition["hideInSheet"])});
  auto& alike = by_id_[joined_key(group, text_in(definition["id"]))];
  if (definition["id"] && alike.size() < most_alike) alike.push_back(&component);
  return component;
}

void Source::add_class(Node entry, const std::set<std::string>& replaced) {
  const int class_level = figure_in(entry["level"]).value_or(0);
  const auto class_name = name_in(entry["definition"]["name"]).value_or("");
  std::set<std::string> base_features;
  for (const auto each : entry["definition"]["classFeatures"].items()) {
    base_features.insert(text_in(each["id"]));
  }
  const auto subclass_id = text_in(entry["subclassDefinition"]["id"]);
  for (const auto each : entry["classFeatures"].items()) {
    const auto definition = each["definition"];
    const auto id = text_in(definition["id"]);
    const bool is_of_subclass =
        !subclass_id.empty() && !base_features.contains(id) &&
        text_in(definition["classId"]) != text_in(entry["definition"]["id"]);
    auto& added = add("class", definition, is_of_subclass ? Giver::subclass : Giver::base_class);
    added.feature.class_name = class_name;
    added.class_level = class_level;
    added.is_of_later_class = entry["isStartingClass"] && !is_set(entry["isStartingClass"]);
    added.is_active =
        figure_in(definition["requiredLevel"]).value_or(1) <= class_level && !replaced.contains(id);
    lists_class_features_ = true;
  }
}

void Source::add_feats() {
  for (const auto entry : data["feats"].items()) {
    const auto definition = entry["definition"];
    auto& added = add("feat", definition, Giver::other);
    added.feature.pick_group = "feat";
    // The site's own devices, which its sheet doesn't list as feats.
    if (has_tag(definition, "__DISGUISE_FEAT")) added.is_shown = false;
    if (has_tag(definition, "__INITIAL_ASI")) background_raises_scores_ = true;
  }
}

void Source::add_options(std::string_view group) {
  for (const auto entry : data["options"][group].items()) {
    const bool is_open = is_in_force(group, entry);
    const auto* parent = component_of(group, entry);
    auto& added = add(group, entry["definition"], group == "race" ? Giver::species : Giver::other);
    added.is_active = is_open;
    // A switch on the sheet, such as a rage. Figures are taken at rest.
    if (added.feature.trait.name.starts_with("Activate ") && is_open) {
      added.is_active = false;
      switched_on.push_back(parent ? parent->feature.trait.name : added.feature.trait.name);
    }
    if (!parent) continue;
    added.class_level = parent->class_level;
    if (group == "class") added.feature.pick_group = pick_group_under(parent->feature.trait.name);
    if (added.feature.pick_group) continue;
    // Alone, "Bear" or "Wisdom" says nothing.
    auto& name = added.feature.trait.name;
    added.feature.giver = parent->feature.giver;
    added.feature.class_name = parent->feature.class_name;
    added.is_shown = group == "class";
    name = *as_name(fmt::format("{} ({})", parent->feature.trait.name.c_str(), name.c_str()));
  }
}

void Source::add_items() {
  std::set<std::string> seen;
  for (const auto node : data["modifiers"]["item"].items()) {
    const auto owner = text_in(node["componentId"]);
    const auto kind = joined_key(text_in(node["type"]), text_in(node["subType"]));
    // A second copy of an item lists its modifiers again.
    if (seen.insert(joined_key(joined_key(owner, text_in(node["id"])), kind)).second) {
      item_modifiers_[owner].push_back(node);
    }
  }
  auto items = data["inventory"].items();
  std::ranges::stable_partition(items, is_in_use);
  for (const auto item : items) {
    const auto definition = item["definition"];
    auto& added = add("item", definition, Giver::item);
    if (const auto name = item_name(item)) added.feature.trait.name = *name;
    added.is_active = is_in_use(item);
    if (is_set(item["isAttuned"])) ++attuned_items_;
    added.is_shown = is_set(definition["magic"]) && text_in(definition["filterType"]) != "Weapon";
  }
}

void Source::add_grants(std::string_view group) {
  auto nodes = data["modifiers"][group].items();
  if (group == "item") {
    nodes.clear();
    for (const auto& [id, own] : item_modifiers_) nodes.insert(nodes.end(), own.begin(), own.end());
  }
  for (const auto node : nodes) {
    auto grant = grant_in(node);
    grant.component = component_of(group, node);
    const auto open_to_all = node["availableToMulticlass"];
    if (!is_in_force(group, node) || grant.subtype.starts_with("choose-")) continue;
    if (grant.component && grant.component->is_of_later_class && open_to_all &&
        !is_set(open_to_all)) {
      continue;
    }
    if (group == "race" && background_raises_scores_ && grant.subtype.ends_with("-score")) continue;
    by_kind_.emplace(joined_key(grant.type, grant.subtype), grants_.size());
    grants_.push_back(std::move(grant));
  }
}

Component* Source::component_of(std::string_view group, Node entry) {
  const auto alike = by_id_.find(joined_key(group, text_in(entry["componentId"])));
  if (alike == by_id_.end()) return nullptr;
  const auto type_id = text_in(entry["componentTypeId"]);
  for (auto* each : alike->second) {
    if (each->type_id == type_id || each->type_id.empty() || type_id.empty()) return each;
  }
  return nullptr;
}

bool Source::is_in_force(std::string_view group, Node entry) {
  if (const auto* component = component_of(group, entry)) return component->is_active;
  if (group == "item") return false;
  // The file also holds those of optional features that the player hasn't taken.
  return !lists_class_features_ || text_in(entry["componentTypeId"]) != class_feature_type ||
         optional_features_.contains(text_in(entry["componentId"]));
}

std::vector<const Grant*> Source::grants(std::string_view type, std::string_view subtype) const {
  std::vector<const Grant*> found;
  for (auto [each, end] = by_kind_.equal_range(joined_key(type, subtype)); each != end; ++each) {
    found.push_back(&grants_[each->second]);
  }
  return found;
}

std::vector<Grant> Source::grants_of(Node item) const {
  auto nodes = item["definition"]["grantedModifiers"].items();
  const auto listed = item_modifiers_.find(text_in(item["definition"]["id"]));
  if (nodes.empty() && listed != item_modifiers_.end()) {
    const auto count = std::min(listed->second.size(), limits::rule_parts);
    std::copy_n(listed->second.begin(), count, std::back_inserter(nodes));
  }
  std::vector<Grant> found;
  found.reserve(nodes.size());
  for (const auto node : nodes) found.push_back(grant_in(node));
  return found;
}

bool Source::has(std::string_view type, std::string_view subtype) const {
  return std::ranges::any_of(grants(type, subtype),
                             [](const Grant* grant) { return grant->always_holds; });
}

int Source::sum(std::string_view type, std::string_view subtype) const {
  int total = 0;
  for (const auto* grant : grants(type, subtype)) {
    if (grant->always_holds) total = bounded(total + amount_of(*grant));
  }
  return total;
}

std::optional<int> Source::highest_set(std::string_view subtype) const {
  std::optional<int> highest;
  for (const auto* grant : grants("set", subtype)) {
    if (grant->always_holds) highest = std::max(highest, figure_in(grant->node["value"]));
  }
  return highest;
}

int Source::amount_of(const Grant& grant) const {
  int amount = figure_in(grant.node["value"]).value_or(0);
  if (const auto ability = ability_in(grant.node["statId"])) {
    const bool is_aura = grant.subtype == "saving-throws";
    amount += is_aura ? std::max(1, modifier(*ability)) : modifier(*ability);
  }
  for (const auto type : grant.node["bonusTypes"].items()) {
    if (figure_in(type) == 1) amount = bounded(amount + proficiency);
    if (figure_in(type) == 2) amount = bounded(amount + attuned_items_);
  }
  return bounded(amount);
}

int Source::modifier(Ability ability) const {
  return fifth_edition::ability_modifier(scores[ability]);
}

Node Source::edit(HandEdit type, const std::string& id) const {
  const auto found = edits_.find(joined_key(std::to_string(static_cast<int>(type)), id));
  return found == edits_.end() ? Node() : found->second;
}

int Source::edited(HandEdit type, const std::string& id) const {
  return figure_in(edit(type, id)).value_or(0);
}

std::optional<Name> Source::item_name(Node item) const {
  const auto renamed = name_in(edit(HandEdit::name, text_in(item["id"])));
  return renamed ? renamed : name_in(item["definition"]["name"]);
}

}  // namespace rk::foreign::beyond
