#include "files/bestiaries/imported_json.hpp"

#include <boost/json/parse.hpp>

#include "protocol/codec/pretty.hpp"
#include "protocol/codec/write.hpp"

namespace rk {

std::string imported_json(const Imported& imported) {
  return codec::pretty(boost::json::parse(codec::to_json(imported)));
}

}  // namespace rk
