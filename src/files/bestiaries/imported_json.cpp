#include "files/bestiaries/imported_json.hpp"

#include "protocol/codec/json.hpp"
#include "protocol/codec/write.hpp"

namespace rk {

std::string imported_json(const Imported& imported) {
  return indented_json(codec::to_json(imported));
}

}  // namespace rk
