#pragma once

#include "core/rulesets/fifth_edition/makeup.hpp"
#include "core/vocabulary/kit.hpp"

namespace rk::fifth_edition {

// One figure on its way, with each term that has gone into it.
class Tally {
 public:
  explicit Tally(Figure figure, std::optional<std::string> of = std::nullopt)
      : working_{figure, std::move(of)} {}

  Tally& add(std::string source, int amount, bool is_by_hand = false);

  int value() const { return working_.value; }

  const Working& working() const { return working_; }

 private:
  Working working_;
};

// Adds what traits and the player's own hand do to each figure, and keeps the working. The
// formulas fill in its kit, and read there what they have already worked out.
class Reckoner {
 public:
  explicit Reckoner(const Makeup& whose) : makeup(whose) {}

  // `names` are what the figure goes by, for changes that say what they are of.
  void add_traits(Tally& tally, Figure figure, const std::vector<std::string>& names) const;
  void add_adjustments(Tally& tally, Figure figure, const std::vector<std::string>& names) const;

  // Both, for the tally's own figure.
  void add_changes(Tally& tally) const;

  // Keeps its working, and returns its value.
  int record(Tally tally, int least = -limits::figure_change, int most = limits::figure_change);

  int settle(Tally tally, int least = -limits::figure_change, int most = limits::figure_change);

  int modifier(Ability ability) const { return kit.sheet.abilities[ability].modifier; }

  int proficiency() const { return kit.sheet.proficiency_bonus.value_or(0); }

  Ability best_mental_ability() const;
  Ability ability_of(const HeldTrait& held) const;
  Scale scale_of(const HeldTrait& held) const;

  const Makeup& makeup;
  Kit kit;
  FifthEditionFigures figures;
};

}  // namespace rk::fifth_edition
