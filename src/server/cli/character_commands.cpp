#include "server/cli/character_commands.hpp"

#include <CLI/App.hpp>
#include <charconv>

#include "core/dice/seeded_dice.hpp"
#include "files/characters/character_file.hpp"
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

void print_level_summary(const std::string& name, const LevelSummary& summary) {
  const auto rolled =
      summary.hit_die_face ? fmt::format(" (rolled {})", *summary.hit_die_face) : "";
  fmt::print(stderr, "{}: level {} -> {}, {:+} HP{}\n", name, summary.old_level, summary.new_level,
             summary.hp_gained, rolled);
  for (const auto& [label, before, after] : summary.changes) {
    fmt::print(stderr, "  {}: {} -> {}\n", label, before, after);
  }
}

void run_level_up(const LevelUpOptions& options) {
  SystemRandom random;
  SeededDice seeded(options.seed.value_or(0));
  Dice& dice = options.seed ? static_cast<Dice&>(seeded) : random;
  const auto advancement = options.is_milestone ? Advancement::milestone : Advancement::xp;
  const auto levelled = value_or_bad_input(
      level_up_file(bundled_rules(), character_bytes(options.file), advancement, dice),
      options.file);
  replace_whole_file(options.out, levelled.text);
  print_level_summary(levelled.character_name, levelled.summary);
}

void add_character_file(CLI::App& command, std::string& file) {
  command.add_option("FILE", file, "A character file, or - for standard input")
      ->type_name("")
      ->required();
}

void add_sheet(CLI::App& app) {
  auto& command = *app.add_subcommand("sheet", "Print a character's derived figures");
  const auto file = std::make_shared<std::string>();
  add_character_file(command, *file);
  command.callback([file] {
    const auto sheet = sheet_of_file(bundled_rules(), character_bytes(*file));
    replace_whole_file("-", value_or_bad_input(sheet, *file));
  });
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
  command.callback([options] { run_level_up(*options); });
}

}  // namespace

void add_character_commands(CLI::App& app) {
  add_sheet(app);
  add_level_up(app);
}

}  // namespace rk
