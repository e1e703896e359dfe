#include "files/tables/recap_markdown.hpp"

#include <array>

namespace rk {
namespace {

std::string as_markdown_text(std::string_view text) {
  constexpr std::string_view marks = "\\`*_{}[]<>()#+!|~&@:$";
  std::string escaped;
  for (const char letter : text) {
    if (marks.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::string counted(int count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string tally_in_words(const DamageTally& tally) {
  if (tally.hits_of_unknown_amount == 0) return std::to_string(tally.known_amount);
  const auto unknown = counted(tally.hits_of_unknown_amount, "hit");
  return tally.hits == tally.hits_of_unknown_amount
             ? unknown
             : fmt::format("{} and {}", tally.known_amount, unknown);
}

}  // namespace

std::string to_markdown(const std::string& title, const Recap& recap) {
  auto page =
      fmt::format("# {}\n\n{}.\n\n", as_markdown_text(title), counted(recap.rounds, "round"));
  page += "| Combatant | Side | Damage dealt | Damage taken | Fell |\n|---|---|--:|--:|---|\n";
  for (const auto& row : recap.combatants) {
    auto fate = row.fell_in_round ? fmt::format("Round {}", *row.fell_in_round) : "";
    if (row.died) fate += fate.empty() ? "Died" : ", and died";
    page += fmt::format("| {} | {} | {} | {} | {} |\n", as_markdown_text(row.name),
                        std::array{"Party", "Foe", "Ally"}.at(static_cast<std::size_t>(row.side)),
                        tally_in_words(row.dealt), tally_in_words(row.taken), fate);
  }
  return page;
}

}  // namespace rk
