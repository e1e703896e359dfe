#pragma once

#include "core/types/rejection.hpp"
#include "files/bestiaries/imported.hpp"

namespace rk {

// The parts of a multipart/form-data body (RFC 7578). Any other body is one file.
Result<std::vector<ImportFile>> files_in(std::string_view content_type, std::string_view body);

}  // namespace rk
