#include "core/rulesets/fifth_edition/reckoner.hpp"

#include <boost/algorithm/string/predicate.hpp>

namespace rk::fifth_edition {
namespace {

bool is_of(const std::optional<Name>& wanted, const std::vector<std::string>& names) {
  return !wanted || std::ranges::any_of(
                        names, [&](const auto& each) { return boost::iequals(each, *wanted); });
}

}  // namespace

Tally& Tally::add(std::string source, int amount, bool is_by_hand) {
  if (amount == 0 && !is_by_hand && !working_.terms.empty()) return *this;
  working_.value += amount;
  working_.terms.push_back(
      {std::move(source), amount, is_by_hand ? std::optional(true) : std::nullopt});
  return *this;
}

void Reckoner::add_traits(Tally& tally, Figure figure,
                          const std::vector<std::string>& names) const {
  std::vector<std::pair<const HeldTrait*, const FigureChange*>> changes;
  for (const auto& held : makeup.traits) {
    const bool is_counted_in = figure == Figure::score && held.origin == TraitOrigin::species &&
                               makeup.build.has_final_scores == true;
    for (const auto& change : held.trait->figures) {
      if (change.figure == figure && !is_counted_in && is_of(change.of, names) &&
          makeup.wears(change.wearing))
        changes.emplace_back(&held, &change);
    }
  }
  for (const auto& [held, change] : changes) {
    int amount = change->by.value_or(0);
    if (change->amount) amount += number_at(*change->amount, scale_of(*held));
    if (change->up_to) amount = std::min(amount, std::max(0, *change->up_to - tally.value()));
    tally.add(held->trait->name, std::clamp(amount, -limits::figure_change, limits::figure_change));
  }
  for (const auto& [held, change] : changes) {
    if (change->at_least > tally.value())
      tally.add(held->trait->name, *change->at_least - tally.value());
  }
  for (const auto& [held, change] : changes) {
    if (change->set) tally.add(held->trait->name, *change->set - tally.value());
  }
}

void Reckoner::add_adjustments(Tally& tally, Figure figure,
                               const std::vector<std::string>& names) const {
  for (const auto& each : makeup.build.adjustments) {
    if (each.figure != figure || !is_of(each.of, names)) continue;
    const int amount = (each.set ? *each.set - tally.value() : 0) + each.by.value_or(0);
    tally.add(each.reason.value_or("By hand"), amount, true);
  }
}

void Reckoner::add_changes(Tally& tally) const {
  std::vector<std::string> names;
  if (const auto& own = tally.working().of) names.push_back(*own);
  add_traits(tally, tally.working().figure, names);
  add_adjustments(tally, tally.working().figure, names);
}

int Reckoner::record(Tally tally, int least, int most) {
  tally.add("The limit", std::clamp(tally.value(), least, most) - tally.value());
  const auto& working = kit.working.emplace_back(tally.working());
  if (std::ranges::count(working.terms, true, &Term::is_by_hand) > 0)
    figures.by_hand.push_back({working.figure, working.of});
  return working.value;
}

int Reckoner::settle(Tally tally, int least, int most) {
  add_changes(tally);
  return record(std::move(tally), least, most);
}

Ability Reckoner::best_mental_ability() const {
  return std::ranges::max({Ability::INT, Ability::WIS, Ability::CHA}, {},
                          [&](Ability each) { return modifier(each); });
}

Ability Reckoner::ability_of(const HeldTrait& held) const {
  if (held.trait->ability) return *held.trait->ability;
  return held.giver && held.giver->casting ? held.giver->casting->ability : best_mental_ability();
}

Scale Reckoner::scale_of(const HeldTrait& held) const {
  return {
      .level = held.level, .modifier = modifier(ability_of(held)), .proficiency = proficiency()};
}

}  // namespace rk::fifth_edition
