#include "core/rulesets/level_choices.hpp"

#include "core/rulesets/answers.hpp"
#include "core/rulesets/characters.hpp"
#include "core/rulesets/fifth_edition/makeup.hpp"
#include "core/rulesets/suggestions.hpp"
#include "core/vocabulary/standard_names.hpp"

namespace rk {
namespace {

constexpr int score_to_multiclass = 13;

std::optional<std::string> lacks_for(const Sheet& sheet, const Multiclassing& needs) {
  std::vector<std::string_view> all;
  std::vector<std::string_view> one;
  const auto lacks = [&](Ability each) {
    return sheet.abilities[each].score < score_to_multiclass;
  };
  for (const auto ability : needs.needs_all) {
    if (lacks(ability)) all.push_back(name_of(ability));
  }
  one.reserve(needs.needs_one.size());
  for (const auto ability : needs.needs_one) one.push_back(name_of(ability));
  if (!all.empty())
    return fmt::format("Needs {} in {}", score_to_multiclass, fmt::join(all, " and "));
  if (one.empty() || !std::ranges::all_of(needs.needs_one, lacks)) return std::nullopt;
  return fmt::format("Needs {} in {}", score_to_multiclass, fmt::join(one, " or "));
}

Result<Name> advance_class(const Rulebook& rules, Character& character,
                           const std::optional<Name>& wanted) {
  auto id = wanted.value_or(character.class_);
  if (const auto known = standardise(id, classes_open_to(rules, character), "class"); !known)
    return known.error();
  auto classes = character.its_classes();
  const auto taken = std::ranges::find(classes, id, &ClassLevels::class_);
  if (taken == classes.end()) {
    classes.push_back({.class_ = id});
  } else {
    taken->level = taken->level + 1;
  }
  if (classes.size() > limits::classes)
    return invalid("class", "can't be another: it has {}, the most", limits::classes);
  character.level = character.level + 1;
  if (character.classes || classes.size() > 1)
    character.classes.emplace(classes.begin(), classes.end());
  return id;
}

// The part of a choice that wasn't there before the level. Its count is 0 where there is none.
Choice added_to(Choice choice, const Choice* before, bool is_settled) {
  choice.suggested.clear();
  if (is_settled) choice.count = 0;
  if (!before) return choice;
  choice.count -= before->count;
  for (const auto& id : before->chosen) {
    if (const auto had = std::ranges::find(choice.chosen, id); had != choice.chosen.end())
      choice.chosen.erase(had);
    std::erase_if(choice.options,
                  [&](const ChoiceOption& each) { return each.id == id && !each.most; });
  }
  return choice;
}

class LevelTaking {
 public:
  LevelTaking(const Rulebook& rules, const Character& was, Character next)
      : rules_(rules), before_(choices_of(rules, was)), character_(std::move(next)) {
    // What it had chosen before it had the choice, as an imported character may, is no answer.
    for (auto choice : choices_of(rules, character_)) {
      if (choice.id.starts_with("subclass") && !choice.chosen.empty())
        settled_.push_back(choice.id);
      choice.count = 0;
      if (!find_entry(before_, choice.id)) before_.push_back(std::move(choice));
    }
    const auto& increases = was.its_build().increases;
    if (find_entry(before_, "increases")) return;
    auto& earlier = before_.emplace_back(Choice{.id = "increases", .count = 0});
    for (const auto ability : increases) earlier.chosen.emplace_back(name_of(ability));
  }

  std::vector<Choice> open() const {
    std::vector<Choice> added;
    for (const auto& whole : choices_of(rules_, character_)) {
      auto choice = added_to(whole, find_entry(before_, whole.id), is_among(settled_, whole.id));
      if (choice.count <= 0) continue;
      choice.suggested = suggestions_for(rules_, character_, whole,
                                         choice.count - static_cast<int>(choice.chosen.size()));
      added.push_back(std::move(choice));
    }
    return added;
  }

  Result<void> add(const Choice& choice, const std::vector<std::string>& more) {
    if (std::ssize(choice.chosen) + std::ssize(more) > choice.count)
      return invalid("chosen", "may hold at most {} for {}", choice.count, choice.label);
    const auto whole = *find_entry(choices_of(rules_, character_), choice.id);
    auto chosen = whole.chosen;
    chosen.insert(chosen.end(), more.begin(), more.end());
    return choose(character_, whole, chosen);
  }

  // In any order, since one answer may open the choice for another.
  Result<void> answer(const Answers& answers) {
    std::vector<const Answer*> left;
    for (const auto& each : answers) {
      if (!each.chosen.empty()) left.push_back(&each);
    }
    while (!left.empty()) {
      const auto choices = open();
      const auto next = std::ranges::find_if(
          left, [&](const Answer* each) { return find_entry(choices, each->choice) != nullptr; });
      const auto& given = next == left.end() ? *left.front() : **next;
      const auto path = fmt::format("answers[{}]", &given - answers.data());
      if (next == left.end())
        return invalid(path + ".choice", "is no choice of this level: {}", given.choice.c_str());
      const auto added =
          add(*find_entry(choices, given.choice), {given.chosen.begin(), given.chosen.end()});
      if (!added) return added.error().within(path);
      left.erase(next);
    }
    return {};
  }

  void take_suggestions() {
    for (std::size_t round = 0; round < limits::list_items; ++round) {
      const auto choices = open();
      const auto next =
          std::ranges::find_if(choices, [](const Choice& each) { return !each.suggested.empty(); });
      if (next == choices.end() || !add(*next, next->suggested)) return;
    }
  }

  const Character& character() const { return character_; }

 private:
  const Rulebook& rules_;
  std::vector<Choice> before_;
  std::vector<std::string> settled_;
  Character character_;
};

}  // namespace

std::vector<ChoiceOption> classes_open_to(const Rulebook& rules, const Character& character) {
  const auto sheet = sheet_of(rules, character);
  std::vector<ChoiceOption> options;
  for (const auto& own : (*sheet.fifth_edition)->classes) options.push_back({own.id, own.name});
  const auto& edition = rules.fifth_edition.of(character.its_edition());
  for (const auto& entry : edition.classes) {
    const auto* traits = find_entry(edition.traits.classes, entry.id);
    if (traits && !find_entry(options, entry.id))
      options.push_back({entry.id, entry.name, lacks_for(sheet, traits->multiclassing)});
  }
  return options;
}

Result<ChosenLevel> take_level(const Rulebook& rules, const Character& character,
                               const LevelChoices& choices) {
  auto next = character;
  const auto class_id = advance_class(rules, next, choices.class_);
  if (!class_id) return class_id.error();
  LevelTaking taking(rules, character, std::move(next));
  if (const auto answered = taking.answer(choices.answers); !answered) return answered.error();
  if (choices.takes_suggestions == true) taking.take_suggestions();
  ChosenLevel level{.character = taking.character(), .choices = taking.open()};
  const fifth_edition::Makeup makeup(rules.fifth_edition, level.character);
  for (const auto& taken : makeup.classes) {
    if (taken.entry.id == *class_id) level.hit_die = taken.entry.hit_die;
  }
  return level;
}

}  // namespace rk
