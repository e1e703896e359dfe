#include "files/bestiaries/formats/ability_table.hpp"

#include "files/text/pattern.hpp"
#include "files/text/words.hpp"

namespace rk::importers {

bool AbilityTable::take(std::string_view line, bool is_under_table) {
  static const Pattern token(R"([a-z]+|(\( ?)?([+-] ?)?(\d+))");
  std::vector<Ability> labels;
  std::vector<Figure> figures;
  bool has_heading = false;
  for (auto match = token.find(line); match; match = token.find(line, match->end)) {
    const auto word = (*match)[0];
    if (const auto number = whole_number((*match)[3])) {
      figures.push_back({(*match)[2].starts_with('-') ? -*number : *number, word == (*match)[3]});
    } else if (const auto ability = ability_named(word)) {
      labels.push_back(*ability);
    } else if (is_one_of(lowered(word), {"mod", "modifier", "save", "score", "ability"})) {
      has_heading = true;
    } else {
      return false;
    }
  }
  const bool adds_figures = is_under_table && !labels_.empty() && !figures.empty();
  if (labels.empty() && !has_heading && !adds_figures) return false;
  labels_.insert(labels_.end(), labels.begin(), labels.end());
  figures_.insert(figures_.end(), figures.begin(), figures.end());
  append(text_, " ", line);
  return true;
}

std::vector<std::vector<int>> AbilityTable::figures_by_ability() const {
  constexpr std::size_t six = all_abilities.size();
  const auto count = figures_.size();
  std::vector<std::vector<int>> groups;
  if (count == six || count == 2 * six || count == 3 * six) {
    const bool scores_come_first = std::all_of(figures_.begin(), figures_.begin() + six,
                                               [](Figure each) { return each.is_score; });
    groups.resize(six);
    for (std::size_t index = 0; index < count; ++index) {
      groups[scores_come_first ? index % six : index / (count / six)].push_back(
          figures_[index].value);
    }
    if (std::ranges::count_if(figures_, &Figure::is_score) >= std::ssize(groups)) return groups;
    groups.clear();
  }
  for (const auto& figure : figures_) {
    if (figure.is_score) groups.emplace_back();
    if (!groups.empty()) groups.back().push_back(figure.value);
  }
  return groups;
}

void AbilityTable::write_to(StatBlock& block) const {
  if (text_.empty()) return;
  const auto groups = figures_by_ability();
  if (groups.size() != labels_.size()) {
    block.keep_in_note("Abilities", text_);
    block.remarks.push_back(
        {"abilities",
         "the scores don't line up with their labels, so they are only kept in the note"});
    return;
  }
  for (std::size_t index = 0; index < groups.size(); ++index) {
    block.scores[labels_[index]] = groups[index].front();
    if (groups[index].size() == 3) block.saves[labels_[index]] = groups[index].back();
  }
}

}  // namespace rk::importers
