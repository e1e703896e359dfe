#include "protocol/stored/upgrade.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "protocol/stored/stored.hpp"

namespace rk::stored {
namespace {

// Format 1 told what was rolled only in its label.
void name_the_kind_of_roll(Json& rolled) {
  using Ending = std::pair<std::string_view, RollKind>;
  constexpr std::array<Ending, 8> endings{{{"a death save", RollKind::death_save},
                                           {"a hit die", RollKind::hit_die},
                                           {"ability scores", RollKind::ability_scores},
                                           {" to hit", RollKind::attack},
                                           {" damage", RollKind::damage},
                                           {" save", RollKind::save},
                                           {" check", RollKind::check},
                                           {" recharge", RollKind::recharge}}};
  if (!rolled["label"].is_string()) return;
  const auto label = rolled["label"].get<std::string>();
  for (const auto& [ending, kind] : endings) {
    if (!label.ends_with(ending)) continue;
    rolled["kind"] = name_of(kind);
    return;
  }
}

void from_1_to_2(Json& event) {
  if (event["type"] == "DiceRolled") name_the_kind_of_roll(event);
}

// The first takes an event of format 1.
constexpr std::array steps{from_1_to_2};
static_assert(steps.size() == commit_format - 1, "a new format needs a step from the one before");

}  // namespace

void upgrade_commit(int format, Json& commit) {
  const auto events = commit.find("events");
  if (events == commit.end()) return;
  for (; format < commit_format; ++format) {
    for (auto& event : *events) {
      if (event.contains("type")) steps.at(static_cast<std::size_t>(format - 1))(event);
    }
  }
}

}  // namespace rk::stored
