#include "files/characters/wrong_files.hpp"

#include "files/characters/foreign/values.hpp"
#include "files/text/loose_text.hpp"
#include "files/text/pattern.hpp"

namespace rk::characters {
namespace {

using foreign::text_in;
using importers::is_one_of;
using importers::Node;
using importers::Pattern;

constexpr std::string_view what_is_read =
    "Use a Roundkeeper, D&D Beyond, Foundry or Avrae character, saved as JSON";
constexpr std::string_view for_the_library = "A DM can import it into the library";
constexpr std::string_view from_beyond =
    "For D&D Beyond, make the character public, and save "
    "https://character-service.dndbeyond.com/character/v5/character/ID as a .json file, where ID "
    "is the number in the character's address";

Rejection this_is(std::string_view what, std::string_view advice) {
  return reject(Code::invalid_argument, "this is {}. {}", what, advice);
}

Rejection table_export() {
  return this_is("the export of a whole table", "Restore it from the host page");
}

bool has_any_key(Node record, std::initializer_list<std::string_view> keys) {
  return std::ranges::any_of(keys, [&](auto key) { return static_cast<bool>(record[key]); });
}

bool is_monster(Node record) {
  return !record["class"] &&
         (has_any_key(record, {"cr", "challenge_rating", "challenge", "_copy", "strPoints"}) ||
          text_in(record["type"]) == "npc");
}

Node first_of(Node list) {
  return list.is_list() && !list.get()->empty() ? Node(&list.get()->front()) : Node();
}

bool is_bestiary(Node root) {
  return root["monster"].is_list() || is_monster(first_of(root)) ||
         std::ranges::any_of(root.entries(),
                             [](const auto& entry) { return is_monster(first_of(entry.second)); });
}

std::optional<Rejection> other_kind_of_text(std::string_view text) {
  static const Pattern page(R"(^\s*(<!--.*?-->\s*)*<(!doctype html|html|head|body|meta|pre)\b)");
  static const Pattern markup(R"(^\s*<[?a-z])");
  static const Pattern stat_block(
      R"(```statblock|statblock: *true|(?s:\b(armor class|ac)\b.*\b(hit points|hp)\b))");
  static const Pattern link(R"(^\s*(https?://|www\.)\S+\s*$)");
  static const Pattern table(R"(^\s*\{\s*"format"\s*:\s*"roundkeeper-table")");
  static const Pattern starts_as_json(R"(^\s*[\[{/])");
  if (table.is_in(text)) return table_export();
  if (starts_as_json.is_in(text)) {
    const auto value = parse_loose_json(text);
    return value ? other_kind_of_json(Node(&*value)) : std::nullopt;
  }
  if (page.is_in(text) || text.starts_with("From: <Saved by")) {
    return this_is("a saved web page, not a character's data", from_beyond);
  }
  if (markup.is_in(text)) return this_is("an XML file", what_is_read);
  if (link.is_in(text)) return this_is("a link, and Roundkeeper fetches nothing", from_beyond);
  if (stat_block.is_in(text) && text.find("\":") == std::string_view::npos) {
    return this_is("a stat block or a list of monsters, not a character", for_the_library);
  }
  // With a brace, it may be JSON that has a mistake.
  if (text.find_first_of("{}") != std::string_view::npos) return std::nullopt;
  return reject(Code::invalid_argument, "the file isn't valid JSON, but other text. {}",
                what_is_read);
}

}  // namespace

std::optional<Rejection> other_kind_of_bytes(std::string_view bytes) {
  if (bytes.starts_with("%PDF")) return this_is("a PDF, whose figures can't be read", from_beyond);
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0")) {
    return this_is("an archive, a workbook or a document", what_is_read);
  }
  for (const auto* start : {"\x89PNG", "\xff\xd8\xff", "GIF8", "RIFF"}) {
    if (bytes.starts_with(start)) return this_is("a picture", what_is_read);
  }
  const auto text = decode_loose_text(bytes);
  return text ? other_kind_of_text(*text) : std::nullopt;
}

std::optional<Rejection> other_kind_of_json(Node root) {
  if (text_in(root["format"]) == "roundkeeper-table") return table_export();
  if (root["data"]["serverMessage"] || (root["errorCode"] && root["errorMessage"])) {
    return this_is("D&D Beyond's refusal, which it sends for a private or missing character",
                   "Set the character's privacy to Public, and save the file again");
  }
  if (has_any_key(root, {"class", "ruleset"})) return std::nullopt;
  if (is_monster(root)) return this_is("a monster, not a player's character", for_the_library);
  if (is_bestiary(root) || text_in(root["format"]) == "roundkeeper-library") {
    return this_is("a file of monsters or other stat blocks, not a character", for_the_library);
  }
  if (root["spell"].is_list()) {
    return this_is("a file of spells, not a character",
                   "A DM can import it into the table's spells");
  }
  if (root["type"] && root["system"].is_object()) {
    return this_is("a Foundry item, not an actor",
                   "Right-click the character in the Actors tab, and choose Export Data");
  }
  if (std::ranges::any_of(root.entries(), [](const auto& entry) {
        return is_one_of(entry.first.substr(0, entry.first.find('.')),
                         {"ImprovedInitiative", "PersistentCharacters", "Creatures"});
      })) {
    return this_is("an Improved Initiative export of monsters or a party", for_the_library);
  }
  if (has_any_key(root["data"].or_else(root), {"sheet_type", "baseHitPoints", "bonusStats"})) {
    return this_is("only part of a D&D Beyond or Avrae character", "Save the whole file again");
  }
  if (!root.is_object() || has_any_key(root, {"level", "species", "abilities", "race"})) {
    return std::nullopt;
  }
  return reject(Code::invalid_argument,
                "class is required, so this is no character in a format that is read here. {}",
                what_is_read);
}

}  // namespace rk::characters
