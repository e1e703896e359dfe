#include "files/imports/opened_file.hpp"

#include "files/bestiaries/formats/json_document.hpp"
#include "files/text/loose_text.hpp"
#include "files/text/pattern.hpp"
#include "files/text/words.hpp"
#include "files/text/xml.hpp"

namespace rk::importers {
namespace {

std::optional<opened::Refused> refusal_by_first_bytes(std::string_view bytes) {
  static const Pattern other_archive(R"(^(?-i:\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY))");
  if (bytes.starts_with("\xd0\xcf\x11\xe0")) {
    return {
        {"this is an old Office file (.xls or .doc), or one with a password. Save a sheet as "
         ".xlsx or CSV without a password, or paste the stat block's text"}};
  }
  if (bytes.starts_with("%PDF")) {
    return {{"this is a PDF. Copy the stat block's text from it, and paste that"}};
  }
  if (bytes.starts_with("{\\rtf")) {
    return {{"this is a rich text (RTF) document. Copy the stat block's text, and paste that"}};
  }
  if (other_archive.is_in(bytes)) return {{"this archive is no zip. Unpack it, or zip its files"}};
  if (is_picture(bytes)) return refusal_of_kind("this is a picture");
  return std::nullopt;
}

// Some editors pad a text with zeros, and a stray control character is no sign.
bool is_binary(std::string_view text) {
  constexpr std::size_t sample_bytes = 4096;
  constexpr int most_controls = 16;
  const auto sample = text.substr(0, std::min(text.find_last_not_of('\0'), sample_bytes));
  return std::ranges::count_if(sample, [](unsigned char byte) { return byte < '\t'; }) >
         most_controls;
}

// A pasted stat block may start with a tag too.
std::optional<FileContent> content_of_markup(std::string_view text) {
  static const Pattern web_page(R"(^\s*<!doctype html)");
  static const Pattern declared(R"(^\s*<\?xml)");
  static const Pattern tag_in_text(
      R"(^(?:div|span|p|br|hr|h\d|b|i|u|em|strong|table|tbody|tr|ul|ol|li|style|section|article|)"
      R"(img|a|font|center|meta|blockquote|pre|details|link|script)$)");
  const auto root = xml_root_name(text);
  if (is_one_of(root, {"compendium", "monster", "spell"}))
    return opened::Compendium{std::string(text)};
  if (is_one_of(root, {"html", "head", "body"}) || web_page.is_in(text)) {
    return opened::Refused{
        "this is a web page. Copy the stat block's text from it, and paste that"};
  }
  const bool closes = codec::trimmed(text).ends_with('>');
  if (!declared.is_in(text) && (root.empty() || tag_in_text.is_in(root) || !closes)) {
    return std::nullopt;
  }
  return opened::Refused{
      fmt::format("this XML {}. Only Fight Club 5e's is read, which starts with <compendium>",
                  root.empty() ? "has no element" : "starts with <" + root + ">")};
}

// Keys in lower case from the first line on, with values nested under one.
bool is_other_yaml(std::string_view text) {
  static const Pattern starts_with_key(
      R"(^\s*(?:%yaml.*?\n)?(?:---\s+)?(?:# [^\n]*\n\s*)?(- +)?(?-i:[a-z_][\w-]*):\s)");
  static const Pattern nests(R"((?:^|\n)(?-i:[a-z_][\w-]*):[ \t]*\r?\n(?: *- | +[\w-]+:\s))");
  const auto start = starts_with_key.find(text);
  return start && (!(*start)[1].empty() || nests.is_in(text));
}

}  // namespace

FileContent content_of(std::string_view bytes) {
  static const Pattern starts_as_json(
      R"(^(?:\s|//[^\n]*\n|/\*.*?\*/)*(?:\{\s*(?:[^{\s]|$)|\[\s*(?:[\]{"\d]|\[(?:[^a-z]|$)|null|$)))");
  static const Pattern table_export(R"(^\s*\{\s*"format"\s*:\s*"roundkeeper-table")");
  if (auto refusal = refusal_by_first_bytes(bytes)) return std::move(*refusal);
  auto decoded = decode_text(bytes);
  if (!decoded && codec::trimmed(bytes).empty()) return opened::PlainText{};
  if (!decoded) return opened::Refused{decoded.error().message};
  if (is_binary(*decoded)) return refusal_of_kind("this file isn't text");

  const auto text = without_fence(*decoded);
  if (table_export.is_in(text)) return opened::Refused{std::string(whole_table_advice)};
  if (starts_as_json.is_in(text)) {
    auto file = JsonFile::open(text);
    if (!file) return opened::Refused{file.error().message};
    return std::move(*file);
  }
  auto markup = content_of_markup(text);
  if (markup && std::holds_alternative<opened::Compendium>(*markup)) return std::move(*markup);
  if (may_hold_note_blocks(*decoded)) {
    std::erase(*decoded, '\0');  // which cmark would turn into a visible character
    return opened::Note{blocks_in_note(*decoded)};
  }
  if (markup) return std::move(*markup);
  const auto body = without_front_matter(text);
  if (codec::trimmed(body).empty()) return opened::PlainText{"\n"};  // front matter alone
  if (body.size() < text.size() || !is_other_yaml(text))
    return opened::PlainText{std::string(body)};
  return opened::Refused{
      "this YAML isn't a block of Obsidian's Fantasy Statblocks, which has a name and stats"};
}

bool is_picture(std::string_view bytes) {
  static const Pattern signature(
      R"(^(?-i:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:avif|heic)|II\*\x00|MM\x00\*))");
  return signature.is_in(bytes);
}

opened::Refused refusal_of_kind(std::string_view what) {
  return {fmt::format(
      "{}. Import JSON, Fight Club XML, a sheet (CSV or .xlsx), Obsidian notes, a stat block's "
      "text, or a zip of those",
      what)};
}

}  // namespace rk::importers
