#include "files/text/xml.hpp"

#include <expat.h>

#include <map>
#include <memory>

#include "core/limits.hpp"
#include "files/text/html.hpp"
#include "files/text/loose_text.hpp"
#include "files/text/pattern.hpp"
#include "files/text/words.hpp"

namespace rk::importers {
namespace {

std::string xml_local_name(std::string_view name) {
  return lowered(name.substr(name.rfind(':') + 1));
}

class XmlStream {
 public:
  XmlStream(std::initializer_list<std::string_view> names,
            const std::function<void(const XmlElement&)>& take)
      : names_(names), take_(take) {
    auto* parser = parser_.get();
    XML_SetUserData(parser, this);
    XML_SetElementHandler(
        parser,
        [](void* self, const char* name, const char** pairs) { of(self).open(name, pairs); },
        [](void* self, const char* /*name*/) { of(self).close(); });
    XML_SetCharacterDataHandler(parser, [](void* self, const char* text, int size) {
      of(self).add_text({text, static_cast<std::size_t>(size)});
    });
    XML_SetStartDoctypeDeclHandler(
        parser, [](void* self, const char*, const char*, const char*, int declares_its_own) {
          if (!declares_its_own) return;
          of(self).refuse("XML that declares entities of its own isn't read. Remove its DOCTYPE");
        });
    // HTML's entities, which people type, are decoded too. Nothing is fetched.
    XML_UseForeignDTD(parser, XML_TRUE);
    XML_SetSkippedEntityHandler(parser, [](void* self, const char* name, int /*is_parameter*/) {
      of(self).add_html_entity(fmt::format("&{};", name));
    });
  }

  Result<void> read(std::string_view xml) {
    // Nothing may stand before the declaration, but a pasted file often starts with a blank line.
    const auto space = xml.substr(0, xml.find_first_not_of(" \t\r\n"));
    xml.remove_prefix(space.size());
    auto* parser = parser_.get();
    if (XML_Parse(parser, xml.data(), static_cast<int>(xml.size()), XML_TRUE) == XML_STATUS_OK) {
      return {};
    }
    if (refusal_) return *refusal_;
    const auto error = XML_GetErrorCode(parser);
    const auto line =
        XML_GetCurrentLineNumber(parser) + static_cast<XML_Size>(std::ranges::count(space, '\n'));
    return reject(Code::invalid_argument, "the file isn't valid XML from line {} on: {}", line,
                  error == XML_ERROR_INVALID_TOKEN ? "a character is out of place. In text, write "
                                                     "&amp; for & and &lt; for <"
                  : error == XML_ERROR_NO_ELEMENTS ? "it is cut short"
                                                   : XML_ErrorString(error));
  }

 private:
  static XmlStream& of(void* self) { return *static_cast<XmlStream*>(self); }

  void refuse(std::string why) {
    refusal_ = {Code::limit_exceeded, std::move(why)};
    XML_StopParser(parser_.get(), XML_FALSE);
  }

  void open(std::string_view qualified_name, const char** pairs) {
    if (++depth_ > limits::markup_depth) {
      return refuse(fmt::format("the file is nested too deep: at most {} levels are read",
                                limits::markup_depth));
    }
    auto name = xml_local_name(qualified_name);
    if (open_.empty() && !is_one_of(name, names_)) return;
    auto& element = open_.emplace_back(
        XmlElement{.name = std::move(name), .record_text = &text_, .begin = text_.size()});
    for (; *pairs && ++parts_ < limits::xml_record_elements; pairs += 2) {
      element.attributes.emplace_back(xml_local_name(pairs[0]), pairs[1]);
    }
    if (++parts_ <= limits::xml_record_elements) return;
    refuse(fmt::format("one <{}> may hold at most {} elements and attributes", open_.front().name,
                       limits::xml_record_elements));
  }

  void close() {
    --depth_;
    if (open_.empty() || refusal_) return;
    auto element = std::move(open_.back());
    open_.pop_back();
    element.end = text_.size();
    if (!open_.empty()) return open_.back().children.push_back(std::move(element));
    take_(element);
    text_.clear();
    parts_ = 0;
  }

  void add_text(std::string_view text) {
    if (!open_.empty()) text_ += text;
  }

  // Each is looked up once. Past more kinds than HTML has, they stay as they were typed.
  void add_html_entity(const std::string& entity) {
    constexpr std::size_t most_kinds = 3'000;
    if (!entities_.contains(entity) && entities_.size() < most_kinds) {
      entities_[entity] = plain_text_of_html(entity);
    }
    const auto known = entities_.find(entity);
    add_text(known == entities_.end() ? entity : known->second);
  }

  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate("UTF-8"),
                                                                       &XML_ParserFree};
  std::initializer_list<std::string_view> names_;
  const std::function<void(const XmlElement&)>& take_;
  std::vector<XmlElement> open_;  // the record first
  std::string text_;
  std::map<std::string, std::string> entities_;
  std::size_t depth_ = 0;
  std::size_t parts_ = 0;
  std::optional<Rejection> refusal_;
};

}  // namespace

std::string_view XmlElement::text() const {
  return record_text ? std::string_view(*record_text).substr(begin, end - begin) : "";
}

std::string_view XmlElement::attribute(std::string_view key) const {
  for (const auto& [each, value] : attributes) {
    if (each == key) return value;
  }
  return "";
}

const XmlElement& XmlElement::operator[](std::string_view child) const {
  static const XmlElement none;
  const auto found = std::ranges::find(children, child, &XmlElement::name);
  return found == children.end() ? none : *found;
}

std::string XmlElement::texts_of(std::string_view child, std::string_view separator) const {
  std::string joined;
  for (const auto& each : children) {
    if (each.name == child) append(joined, separator, codec::trimmed(each.text()));
  }
  return joined;
}

Result<void> for_each_xml_element(std::string_view xml,
                                  std::initializer_list<std::string_view> names,
                                  const std::function<void(const XmlElement&)>& take) {
  return XmlStream(names, take).read(xml);
}

std::string xml_root_name(std::string_view text) {
  static const Pattern root(
      R"(^(?:\s|<\?[^>]*>|<!--(?:[^-]|-[^-]|--+[^->])*--+>|<!doctype[^>\[]*(?:\[[^\]]*\]\s*)?>)*)"
      R"(<([a-z_][\w.:-]{0,63})[\s/>])");
  if (!codec::trimmed(text).starts_with('<')) return "";
  const auto match = root.find(text);
  return match ? xml_local_name((*match)[1]) : "";
}

}  // namespace rk::importers
