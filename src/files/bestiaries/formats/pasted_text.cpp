#include "files/bestiaries/formats/pasted_text.hpp"

#include "files/bestiaries/formats/ability_table.hpp"
#include "files/bestiaries/stat_block/features.hpp"
#include "files/text/pattern.hpp"
#include "files/text/words.hpp"

namespace rk::importers {
namespace {

using Lines = std::span<const TextLine>;

struct LabelledLine {
  Stat stat = Stat::note;
  std::string value;
};

// The label is the longest run of first words that is one.
std::optional<LabelledLine> labelled(std::string_view line) {
  static const Pattern first_words(R"(^[| ]*([a-z]+)( [a-z]+)?)");
  const auto match = first_words.find(line);
  if (!match) return std::nullopt;
  for (const auto end : {match->end, match->end - (*match)[2].size()}) {
    const auto stat = stat_labelled(line.substr(0, end));
    if (!stat || !is_printed_line(*stat)) continue;
    auto value = line.substr(std::min(line.find_first_not_of(" :|.", end), line.size()));
    value = value.substr(0, value.find_last_not_of(" |") + 1);
    return LabelledLine{*stat, std::string(value)};
  }
  return std::nullopt;
}

bool states(const TextLine& line, Stat stat) {
  const auto found = labelled(line.text);
  return found && found->stat == stat;
}

std::optional<Stat> section_headed(const TextLine& line) {
  const auto stat = stat_labelled(line.text);
  const bool is_heading = stat && (is_section(*stat) || stat == Stat::note) &&
                          is_capital(line.text.front()) && !line.text.ends_with('.');
  return is_heading ? stat : std::nullopt;
}

bool states_size(const TextLine& line) {
  static const Pattern size(R"(^(?:tiny|small|medium|large|huge|gargantuan)\b.)");
  return size.is_in(line.text);
}

// "AC 19 Initiative +11 (21)" holds two.
const Pattern& second_label() {
  static const Pattern label(
      R"([ ,;|]+((?:initiative|hp|hit points|speed|proficiency bonus):? ?[+-]?\d))");
  return label;
}

struct BlockStart {
  std::size_t name = 0;
  std::size_t figures = 0;  // the first labelled line
};

// Running text mentions AC too, so it counts only under a size or just above hit points.
bool opens_figures(Lines lines, std::size_t index) {
  const bool is_under_size = index > 1 && states_size(lines[index - 1]);
  if (is_under_size && states(lines[index], Stat::hp)) return true;
  if (!states(lines[index], Stat::ac) || has_title(lines[index])) return false;
  if (is_under_size || (index == 1 && second_label().is_in(lines[index].text))) return true;
  const auto below = lines.subspan(index + 1, std::min<std::size_t>(5, lines.size() - index - 1));
  return std::ranges::any_of(below, [](const TextLine& line) { return states(line, Stat::hp); });
}

std::vector<BlockStart> block_starts(Lines lines) {
  std::vector<BlockStart> starts;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const auto earliest = starts.empty() ? 0 : starts.back().figures + 2;
    if ((!starts.empty() && index <= earliest) || !opens_figures(lines, index)) continue;
    std::size_t above = std::min<std::size_t>(index - earliest, 1);
    // The line of size, type and alignment may wrap once.
    if (index >= earliest + 2 && states_size(lines[index - 1])) {
      above = 2;
    } else if (index >= earliest + 3 && states_size(lines[index - 2]) &&
               !lines[index - 2].text.ends_with('.')) {
      above = 3;
    }
    starts.push_back({index - above, index});
  }
  return starts;
}

void read_labelled(StatBlock& block, LabelledLine line) {
  const std::string whole = std::move(line.value);
  std::string_view rest = whole;
  for (int more = 0; more < 4; ++more) {
    const auto match = line.stat == Stat::speed ? std::nullopt : second_label().find(rest);
    const auto next = match ? labelled((*match)[1]) : std::nullopt;
    if (!next) break;
    block.read(line.stat, rest.substr(0, match->begin));
    line.stat = next->stat;
    rest.remove_prefix(match->end - next->value.size());
  }
  block.read(line.stat, rest);
}

// After the challenge rating comes running text, unless the rating itself wraps.
bool is_complete_challenge(const LabelledLine& line, std::string_view next) {
  if (line.stat != Stat::cr && line.stat != Stat::proficiency) return false;
  return !line.value.empty() && !next.starts_with('(') &&
         (line.value.find('(') == std::string::npos || line.value.find(')') != std::string::npos ||
          line.value.size() > limits::creature_line_chars);
}

// Returns the lines that follow the figures.
Lines read_pasted_figures(StatBlock& block, Lines lines) {
  AbilityTable abilities;
  LabelledLine open;
  for (; !lines.empty(); lines = lines.subspan(1)) {
    const auto& line = lines.front();
    if (section_headed(line)) break;
    auto next = labelled(line.text);
    const bool is_wrapped =
        open.value.ends_with(',') || (open.value.empty() && open.stat != Stat::note);
    if (!is_wrapped && has_title(line)) break;
    if (next) {
      read_labelled(block, std::exchange(open, std::move(*next)));
    } else if (open.stat != Stat::saves && abilities.take(line.text, open.stat == Stat::note)) {
      read_labelled(block, std::exchange(open, {}));
    } else if (is_complete_challenge(open, line.text)) {
      break;
    } else {
      append(open.value, " ", line.text);
    }
  }
  read_labelled(block, std::move(open));
  abilities.write_to(block);
  return lines;
}

void read_pasted_sections(StatBlock& block, Lines lines) {
  auto section = Stat::traits;
  while (true) {
    const auto heading = std::ranges::find_if(
        lines, [](const TextLine& line) { return section_headed(line).has_value(); });
    const Lines body(lines.begin(), heading);
    if (section == Stat::note) {
      for (const auto& line : body) block.keep_in_note("", line.text);
    } else {
      read_features(block, section, body);
    }
    if (heading == lines.end()) return;
    section = *section_headed(*heading);
    lines = lines.subspan(body.size() + 1);
  }
}

}  // namespace

bool read_pasted_text(std::string_view text, Findings& findings) {
  const auto all_lines = lines_of(text);
  const Lines lines(all_lines);
  const auto starts = block_starts(lines);
  if (starts.empty()) return false;
  findings.set_format("Pasted text");
  if (starts.front().name > 0) {
    findings.remark(
        "", "",
        "the text above the first stat block is left out, from " + in_quotes(lines.front().text));
  }
  for (std::size_t index = 0; index < starts.size(); ++index) {
    const auto [name, figures] = starts[index];
    const auto end = index + 1 < starts.size() ? starts[index + 1].name : lines.size();
    StatBlock block;
    if (name < figures) block.read(Stat::name, lines[name].text);
    std::string kind;
    for (auto line = name + 1; line < figures; ++line) append(kind, " ", lines[line].text);
    block.read(Stat::type, kind);
    read_pasted_sections(block, read_pasted_figures(block, lines.subspan(figures, end - figures)));
    findings.add(std::move(block), fmt::format("stat block {}", index + 1));
  }
  return true;
}

}  // namespace rk::importers
