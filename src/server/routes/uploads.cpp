#include "server/routes/uploads.hpp"

#include <boost/algorithm/string/predicate.hpp>

namespace rk {
namespace {

// The value of `name=` in a header, quoted or bare.
std::string_view header_parameter(std::string_view header, std::string_view name) {
  const auto start = header.find(name);
  if (start == std::string_view::npos) return "";
  header.remove_prefix(start + name.size());
  if (!header.starts_with('"')) return header.substr(0, header.find_first_of("; \r"));
  return header.substr(1, header.find('"', 1) - 1);
}

}  // namespace

Result<std::vector<ImportFile>> files_in(std::string_view content_type, std::string_view body) {
  constexpr std::size_t longest_boundary = 70;
  constexpr std::size_t longest_file_name = 255;
  if (!boost::istarts_with(content_type, "multipart/form-data"))
    return std::vector<ImportFile>{{"the upload", std::string(body)}};

  auto malformed =
      reject(Code::invalid_argument, "The upload is cut short, or isn't valid multipart/form-data");
  const auto boundary = header_parameter(content_type, "boundary=");
  const auto divider = fmt::format("\r\n--{}", boundary);
  const auto opening = body.find(std::string_view(divider).substr(2));
  if (boundary.empty() || boundary.size() > longest_boundary || opening == std::string_view::npos)
    return malformed;
  body.remove_prefix(opening + divider.size() - 2);

  std::vector<ImportFile> files;
  while (!body.starts_with("--")) {
    if (files.size() == limits::import_files) {
      return reject(Code::limit_exceeded, "An import may hold at most {} files",
                    limits::import_files);
    }
    const auto part = body.substr(0, body.find(divider));
    const auto headers = part.substr(0, part.find("\r\n\r\n"));
    if (part.size() == body.size() || headers.size() == part.size()) return malformed;
    const auto name = header_parameter(headers, "filename=").substr(0, longest_file_name);
    files.push_back({std::string(name.empty() ? "the pasted text" : name),
                     std::string(part.substr(headers.size() + 4))});
    body.remove_prefix(part.size() + divider.size());
  }
  if (files.empty()) return reject(Code::invalid_argument, "The upload holds no file");
  return files;
}

}  // namespace rk
