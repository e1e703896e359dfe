#include "files/text/loose_text.hpp"

#include <unicode/ucsdet.h>

#include <algorithm>
#include <boost/locale/encoding.hpp>
#include <boost/locale/encoding_errors.hpp>
#include <optional>

#include "files/text/pattern.hpp"

namespace rk {
namespace {

// ICU tells UTF-16, with or without a mark. Its guesses among the others aren't safe on short text.
std::vector<std::string> likely_encodings(std::string_view bytes) {
  constexpr std::size_t enough_bytes = 64;
  constexpr int no_evidence = 10;
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  const std::string start(bytes.substr(0, enough_bytes));
  ucsdet_setText(detector.getAlias(), start.data(), static_cast<int>(start.size()), &status);
  const auto* match = ucsdet_detect(detector.getAlias(), &status);
  const std::string name = match ? ucsdet_getName(match, &status) : "";
  if (name.starts_with("UTF-16") && ucsdet_getConfidence(match, &status) > no_evidence)
    return {name};
  static const importers::Pattern declared(
      R"(^\s*<\?xml[^>]*encoding ?= ?["']([\w.:-]{1,40})["'])");
  static const importers::Pattern is_western(R"(^(?:utf-?\d+|iso-8859-1|(?:us-)?ascii)$)");
  const auto xml = declared.find(bytes.substr(0, 2 * enough_bytes));
  return {"UTF-8", xml && !is_western.is_in((*xml)[1]) ? std::string((*xml)[1]) : "windows-1252"};
}

std::optional<std::string> decoded_text(std::string_view bytes) {
  namespace conv = boost::locale::conv;
  for (const auto& encoding : likely_encodings(bytes)) {
    try {
      const auto* begin = bytes.data();
      const auto* end = begin + bytes.size();
      // Through iconv, UTF-8 takes many times as long.
      return encoding == "UTF-8" ? conv::utf_to_utf<char>(begin, end, conv::stop)
                                 : conv::to_utf<char>(begin, end, encoding, conv::stop);
    } catch (const conv::conversion_error&) {
      continue;
    } catch (const conv::invalid_charset_error&) {
      continue;
    }
  }
  return std::nullopt;
}

}  // namespace

std::string_view without_fence(std::string_view text) {
  const auto inner = codec::trimmed(text);
  const auto first_line_end = inner.find('\n');
  if (!inner.starts_with("```") || !inner.ends_with("```")) return text;
  if (first_line_end == std::string_view::npos) return text;
  return inner.substr(first_line_end, inner.size() - first_line_end - 3);
}

Result<std::string> decode_text(std::string_view bytes) {
  constexpr auto code = Code::invalid_argument;
  auto decoded = decoded_text(bytes);
  if (!decoded) return reject(code, "the file isn't text in UTF-8, UTF-16 or Windows-1252");
  constexpr std::string_view byte_order_mark = "\ufeff";
  std::string_view text = *decoded;
  while (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  if (codec::trimmed(without_fence(text)).empty()) return reject(code, "the file is empty");
  decoded->erase(0, decoded->size() - text.size());
  return std::move(*decoded);
}

Result<std::string> decode_loose_text(std::string_view bytes) {
  auto text = decode_text(bytes);
  if (!text || without_fence(*text).size() == text->size()) return text;
  return std::string(without_fence(*text));
}

}  // namespace rk
