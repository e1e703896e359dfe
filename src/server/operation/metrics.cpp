#include "server/operation/metrics.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include "core/types/enum_names.hpp"

namespace rk {

struct Metrics::Families {
  prometheus::Counter& counter(const std::string& name, const std::string& help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry).Add({});
  }

  prometheus::Gauge& gauge(const std::string& name, const std::string& help) {
    return prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({});
  }

  prometheus::Registry registry;
  prometheus::Counter& commands = counter("roundkeeper_commands_total", "Commands acknowledged");
  prometheus::Counter& dropped_readers =
      counter("roundkeeper_dropped_readers_total", "Sockets closed for falling behind");
  prometheus::Gauge& sockets = gauge("roundkeeper_sockets", "Open WebSockets");
  prometheus::Gauge& tables = gauge("roundkeeper_tables", "Tables in memory");
  prometheus::Gauge& storage_ready =
      gauge("roundkeeper_storage_ready", "1 while every Redis primary is connected");
  prometheus::Family<prometheus::Counter>& rejections = prometheus::BuildCounter()
                                                            .Name("roundkeeper_rejections_total")
                                                            .Help("Commands rejected, by code")
                                                            .Register(registry);
  prometheus::Histogram& appends =
      prometheus::BuildHistogram()
          .Name("roundkeeper_append_seconds")
          .Help("From sending commits to Redis until they are durable")
          .Register(registry)
          .Add({}, prometheus::Histogram::BucketBoundaries{0.0005, 0.001, 0.002, 0.005, 0.01, 0.02,
                                                           0.05, 0.1, 0.25, 1, 5});
};

Metrics::Metrics() : families_(std::make_unique<Families>()) {}

Metrics::~Metrics() = default;

void Metrics::count_command() { families_->commands.Increment(); }

void Metrics::count_rejection(Code code) {
  families_->rejections.Add({{"code", std::string(name_of(code))}}).Increment();
}

void Metrics::count_dropped_reader() { families_->dropped_readers.Increment(); }

void Metrics::count_socket(int change) { families_->sockets.Increment(change); }

void Metrics::time_append(std::chrono::duration<double> time) {
  families_->appends.Observe(time.count());
}

std::string Metrics::scrape(std::size_t loaded_tables, bool is_storage_ready) {
  families_->tables.Set(static_cast<double>(loaded_tables));
  families_->storage_ready.Set(is_storage_ready ? 1 : 0);
  return prometheus::TextSerializer().Serialize(families_->registry.Collect());
}

}  // namespace rk
