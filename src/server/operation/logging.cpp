#include "server/operation/logging.hpp"

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "protocol/codec/json.hpp"

namespace rk {
namespace {

class QuotedMessage final : public spdlog::custom_flag_formatter {
 public:
  void format(const spdlog::details::log_msg& line, const std::tm& /*time*/,
              spdlog::memory_buf_t& out) override {
    const auto quoted = json_string({line.payload.data(), line.payload.size()});
    out.append(quoted.data(), quoted.data() + quoted.size());
  }

  std::unique_ptr<custom_flag_formatter> clone() const override {
    return std::make_unique<QuotedMessage>();
  }
};

}  // namespace

void start_logging(const LogOptions& options) {
  spdlog::set_default_logger(std::make_shared<spdlog::logger>(
      "roundkeeper", std::make_shared<spdlog::sinks::stderr_color_sink_mt>()));
  spdlog::set_level(options.is_verbose ? spdlog::level::debug : spdlog::level::info);
  if (!options.is_json) return spdlog::set_pattern("%Y-%m-%d %T %^%l%$ %v");

  auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
  formatter->add_flag<QuotedMessage>('*').set_pattern(
      R"({"at":"%Y-%m-%dT%T.%eZ","level":"%l","message":%*})");
  spdlog::set_formatter(std::move(formatter));
}

}  // namespace rk
