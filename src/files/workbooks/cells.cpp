#include "files/workbooks/cells.hpp"

#include <charconv>
#include <chrono>
#include <map>

#include "files/text/loose_text.hpp"
#include "files/text/pattern.hpp"
#include "files/text/words.hpp"

namespace rk::importers {
namespace {

template <class Number>
std::optional<Number> cell_number(std::string_view text) {
  text = codec::trimmed(text);
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

// Excel writes a control character as "_x000D_", and the start of such a text as "_x005F_".
std::string without_cell_escapes(std::string_view text) {
  static const Pattern escape(R"((?-i:_x)00([0-7][0-9a-f])_)");
  std::string plain;
  std::size_t done = 0;
  while (text.find("_x", done) != std::string_view::npos) {
    const auto match = escape.find(text, done);
    if (!match) break;
    plain += text.substr(done, match->begin - done);
    plain += static_cast<char>(std::stoi(std::string((*match)[1]), nullptr, 16));
    done = match->end;
  }
  return plain += text.substr(done);
}

// Its runs, but not the hints on how to say them.
std::string rich_text_of(const XmlElement& item) {
  std::string text;
  for (const auto& part : item.children) {
    if (part.name == "t") text += part.text();
    if (part.name == "r") text += part["t"].text();
  }
  return without_cell_escapes(text);
}

NumberStyle style_of_code(std::string_view code) {
  static const Pattern date(R"(^(?:"[^"]*"|\[[^\]]*\]|[\\_*].|[^"\[\\_*;])*[dy])");
  static const Pattern sign_first(R"(^(?:\[[^\]]*\]|[^0#?;\[])*\+)");
  if (date.is_in(code)) return NumberStyle::date;
  return sign_first.is_in(code) ? NumberStyle::with_sign : NumberStyle::plain;
}

// From 27 up they are those of East Asia.
NumberStyle style_of_built_in(int id) {
  const bool is_date = (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) ||
                       (id >= 34 && id <= 36) || (id >= 50 && id <= 58);
  return is_date ? NumberStyle::date : NumberStyle::plain;
}

// A cell that once held "1/4" keeps the date's style, and then shows a typed 2 as the 2nd of
// January 1900. So only a day of our own times is a date.
std::optional<std::string> date_of_serial(double serial, bool from_1904) {
  using namespace std::chrono;
  constexpr double first_of_our_times = 30'000;
  constexpr double last_of_our_times = 80'000;
  const bool is_of_our_times = serial >= first_of_our_times && serial <= last_of_our_times;
  if (!is_of_our_times) return std::nullopt;
  const sys_days start = from_1904 ? year(1904) / January / 1 : year(1899) / December / 30;
  const year_month_day date = start + days(static_cast<int>(serial));
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::string text_of_number(double number, const XmlElement& cell, const CellTables& tables) {
  const auto index = cell_number<std::size_t>(cell.attribute("s")).value_or(0);
  const auto style = index < tables.styles.size() ? tables.styles[index] : NumberStyle::plain;
  if (style == NumberStyle::date) {
    if (auto date = date_of_serial(number, tables.dates_from_1904)) return *date;
  }
  // Excel shows 15 digits, which hides a formula's rounding errors.
  return fmt::format("{}{:.15g}", style == NumberStyle::with_sign && number >= 0 ? "+" : "",
                     number);
}

}  // namespace

Result<std::vector<std::string>> read_shared_strings(std::string_view xml) {
  std::vector<std::string> strings;
  const auto read = for_each_xml_element(
      xml, {"si"}, [&](const XmlElement& item) { strings.push_back(rich_text_of(item)); });
  if (!read) return read.error();
  return strings;
}

Result<std::vector<NumberStyle>> read_number_styles(std::string_view xml) {
  std::map<int, NumberStyle> custom;
  std::vector<NumberStyle> styles;
  const auto read = for_each_xml_element(xml, {"numfmts", "cellxfs"}, [&](const XmlElement& list) {
    for (const auto& item : list.children) {
      const int id = cell_number<int>(item.attribute("numfmtid")).value_or(0);
      if (item.name == "numfmt") custom[id] = style_of_code(item.attribute("formatcode"));
      if (item.name != "xf") continue;
      const auto found = custom.find(id);
      styles.push_back(found == custom.end() ? style_of_built_in(id) : found->second);
    }
  });
  if (!read) return read.error();
  return styles;
}

Result<std::string> text_of_cell(const XmlElement& cell, const CellTables& tables) {
  const auto type = cell.attribute("t");
  const auto value = cell["v"].text();
  if (cell["is"]) return rich_text_of(cell["is"]);
  if (value.empty()) {
    const bool lacks_result = cell["f"] && !(cell["v"] && type == "str");
    return lacks_result ? fmt::format("={}", cell["f"].text()) : "";
  }
  if (type == "s") {
    const auto index = cell_number<std::size_t>(value);
    if (index && *index < tables.strings.size()) return tables.strings[*index];
    return reject(Code::invalid_argument, "the workbook is damaged: a cell's text is missing");
  }
  if (type == "b") return std::string(value == "0" ? "FALSE" : "TRUE");
  if (type == "d") return std::string(value.substr(0, value.find('T')));
  const auto number = is_one_of(type, {"", "n"}) ? cell_number<double>(value) : std::nullopt;
  return number ? text_of_number(*number, cell, tables) : without_cell_escapes(value);
}

}  // namespace rk::importers
