#include "files/characters/foreign/notes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rk::foreign {

void Notes::add(std::string_view heading, const std::string& name) {
  constexpr std::size_t most_listed = 40;
  auto line = std::ranges::find(lines_, heading, &Line::heading);
  if (line == lines_.end()) line = lines_.insert(line, {.heading = std::string(heading)});
  const bool is_new = !name.empty() && line->seen.insert(name).second;
  if (is_new && line->names.size() < most_listed) line->names.push_back(name);
}

std::vector<std::string> Notes::lines() const {
  std::vector<std::string> lines;
  for (const auto& [heading, names, seen] : lines_) {
    auto& line = lines.emplace_back(heading);
    // Names such as "Rapier, +1" hold commas.
    if (!names.empty()) line += fmt::format(": {}", fmt::join(names, "; "));
    if (seen.size() > names.size())
      line += fmt::format("; and {} more", seen.size() - names.size());
  }
  return lines;
}

}  // namespace rk::foreign
