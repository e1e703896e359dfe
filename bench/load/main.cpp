// Reads a Plan from standard input, and prints the Figures of each phase on a line.
#include <sys/prctl.h>

#include <iostream>
#include <iterator>

#include "generator.hpp"
#include "protocol/codec/read.hpp"
#include "protocol/codec/write.hpp"

int main() try {
  using namespace rk;
  const std::string json(std::istreambuf_iterator<char>(std::cin), {});
  const auto plan = codec::from_json<load::Plan>(json, codec::Dialect::stored);
  if (!plan) throw std::invalid_argument(plan.error().message);
  ::prctl(PR_SET_TIMERSLACK, 1);
  load::Generator generator(*plan);
  for (const auto& phase : plan->phases) std::cout << codec::to_json(generator.run(phase)) << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << "load-generator: " << error.what() << '\n';
  return 1;
}
