#include "server/cli/character_commands.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <charconv>

#include "core/dice/seeded_dice.hpp"
#include "files/characters/character_file.hpp"
#include "files/text/words.hpp"
#include "protocol/codec/text_limits.hpp"
#include "protocol/stored/seed_data.hpp"
#include "server/access/randomness.hpp"
#include "server/cli/whole_file.hpp"

namespace rk {
namespace {

struct LevelUpOptions {
  std::string file;
  std::string out = "-";
  std::optional<std::uint64_t> seed;
  bool is_milestone = false;
  LevelChoices choices;
};

template <class T>
T value_or_bad_input(Result<T> result, const std::string& file) {
  if (result) return std::move(*result);
  throw CLI::ValidationError(file == "-" ? "standard input" : file, result.error().message);
}

std::string character_bytes(const std::string& file) {
  return value_or_bad_input(read_whole_file(file, limits::character_file_bytes), file);
}

// CLI11 would read 010 as octal, and wrap -1 around.
std::uint64_t parse_seed(std::string_view text) {
  std::uint64_t seed = 0;
  const auto [stop, error] = std::from_chars(text.begin(), text.end(), seed);
  if (error == std::errc() && stop == text.end()) return seed;
  throw CLI::ValidationError(fmt::format("--seed must be a whole number from 0 to {}",
                                         std::numeric_limits<std::uint64_t>::max()));
}

Name typed_name(std::string_view option, std::string_view text) {
  const auto name = codec::trimmed(text);
  const auto problem = codec::problem_with_text(name, limits::name_chars, codec::Lines::one);
  if (problem) throw CLI::ValidationError(fmt::format("a name after {} {}", option, *problem));
  return std::string(name);
}

// "skills=arcana,history"
Answer parse_answer(std::string_view text) {
  const auto sign = std::min(text.find('='), text.size());
  const auto names = importers::parts_of(text.substr(std::min(sign + 1, text.size())), ",");
  if (names.empty() || names.size() > limits::list_items) {
    throw CLI::ValidationError(
        fmt::format("--choose takes a choice and 1 to {} names, as in skills=arcana,history",
                    limits::list_items));
  }
  Answer answer{.choice = typed_name("--choose", text.substr(0, sign))};
  for (const auto name : names) answer.chosen.push_back(typed_name("--choose", name));
  return answer;
}

void print_file(const std::string& path, const PrintedFile& file) {
  replace_whole_file(path, file.text);
  for (const auto& line : file.not_understood) fmt::print(stderr, "Note: {}\n", line);
}

void print_open_choice(const Choice& choice) {
  constexpr std::size_t most_listed = 20;
  const auto open = choice.count - std::ssize(choice.chosen);
  if (open <= 0) return;
  std::string options;
  for (std::size_t at = 0; at < std::min(choice.options.size(), most_listed); ++at) {
    importers::append(options, ", ", choice.options[at].id);
  }
  if (choice.options.size() > most_listed) {
    options += fmt::format(" and {} more", choice.options.size() - most_listed);
  }
  fmt::print(stderr, "Left open: {} ({}). Add --choose {}=NAME, from: {}\n", choice.label, open,
             choice.id, options);
}

void print_level_summary(const std::string& name, const LevelSummary& summary) {
  const auto rolled =
      summary.hit_die_face ? fmt::format(" (rolled {})", *summary.hit_die_face) : "";
  fmt::print(stderr, "{}: level {} -> {}, {:+} HP{}\n", name, summary.old_level, summary.new_level,
             summary.hp_gained, rolled);
  for (const auto& [label, before, after] : summary.changes) {
    fmt::print(stderr, "  {}: {} -> {}\n", label, before, after);
  }
  if (summary.new_traits && !summary.new_traits->empty()) {
    fmt::print(stderr, "  New: {}\n", fmt::join(*summary.new_traits, ", "));
  }
}

void run_level_up(const LevelUpOptions& options) {
  SystemRandom random;
  SeededDice seeded(options.seed.value_or(0));
  Dice& dice = options.seed ? static_cast<Dice&>(seeded) : random;
  const auto advancement = options.is_milestone ? Advancement::milestone : Advancement::xp;
  const auto levelled =
      value_or_bad_input(level_up_file(bundled_rules(), character_bytes(options.file), advancement,
                                       dice, options.choices),
                         options.file);
  print_file(options.out, levelled);
  print_level_summary(levelled.character_name, levelled.summary);
  for (const auto& choice : levelled.choices) print_open_choice(choice);
}

void add_character_file(CLI::App& command, std::string& file) {
  command
      .add_option("FILE", file,
                  "A Roundkeeper, D&D Beyond, Foundry or Avrae file, or - for standard input")
      ->type_name("")
      ->required();
}

void add_sheet(CLI::App& app) {
  auto& command = *app.add_subcommand("sheet", "Print a character's derived figures");
  const auto file = std::make_shared<std::string>();
  add_character_file(command, *file);
  command.callback([file] {
    const auto sheet = sheet_of_file(bundled_rules(), character_bytes(*file));
    print_file("-", value_or_bad_input(sheet, *file));
  });
}

void add_conversion(CLI::App& app) {
  auto& command = *app.add_subcommand("character", "Print a character as a Roundkeeper file");
  const auto file = std::make_shared<std::string>();
  const auto out = std::make_shared<std::string>("-");
  add_character_file(command, *file);
  command.add_option("--out", *out, "Write the character here")->type_name("PATH");
  command.callback([file, out] {
    const auto converted = converted_file(bundled_rules(), character_bytes(*file));
    print_file(*out, value_or_bad_input(converted, *file));
  });
}

// `choices` outlives the command's options.
void add_level_choices(CLI::App& command, LevelChoices& choices) {
  command
      .add_option_function<std::string>(
          "--class", [&](const std::string& text) { choices.class_ = typed_name("--class", text); },
          "5e: advance in this class, which may be a new one")
      ->type_name("NAME");
  command.add_flag_callback(
      "--roll-hp", [&] { choices.rolls_hit_points = true; }, "5e: roll the hit die");
  const auto answer = [&](const std::vector<std::string>& texts) {
    for (const auto& text : texts) choices.answers.push_back(parse_answer(text));
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--choose", answer, "5e: make one of the level's choices. It may be repeated")
      ->allow_extra_args(false)
      ->type_name("ID=NAME[,NAME]");
  command.add_flag_callback(
      "--suggest", [&] { choices.takes_suggestions = true; },
      "5e: take the suggestions for what is left open");
}

void add_level_up(CLI::App& app) {
  auto& command = *app.add_subcommand("level-up", "Print a character at its next level");
  const auto options = std::make_shared<LevelUpOptions>();
  add_character_file(command, options->file);
  command
      .add_option_function<std::string>(
          "--seed", [options](const std::string& text) { options->seed = parse_seed(text); },
          "Roll the same hit points on every run")
      ->type_name("N");
  command.add_option("--out", options->out, "Write the character here, which may be FILE")
      ->type_name("PATH");
  command.add_flag("--milestone", options->is_milestone, "Give the level whatever the XP");
  add_level_choices(command, options->choices);
  command.callback([options] { run_level_up(*options); });
}

}  // namespace

void add_character_commands(CLI::App& app) {
  add_sheet(app);
  add_conversion(app);
  add_level_up(app);
}

}  // namespace rk
