#include "files/text/loose_json.hpp"

#include <gtest/gtest.h>

namespace rk::test {
namespace {

TEST(LooseJson, TrailingCommasGoAndThoseInTextStay) {
  const auto read = parse_loose_json(R"({"a":[1,2, /* ] */ ],"b":",]\",}", // it's "open
  })",
                                     JsonComments::skipped);
  EXPECT_EQ(read->dump(), R"({"a":[1,2],"b":",]\",}"})");
  for (const auto* text : {"[,]", "[1,,]", R"({"a":,})"})
    EXPECT_FALSE(parse_loose_json(text)) << text;
}

TEST(LooseJson, KeysKeepTheirOrderAndTheLastOfTwoCounts) {
  for (const int keys : {3, 300}) {
    std::string text = "{";
    for (int key = keys; key > 0; --key) text += fmt::format(R"("{0}":{0},)", key);
    const auto read = parse_loose_json(text + R"("2":"again"})");
    EXPECT_EQ(std::ssize(*read), keys);
    EXPECT_EQ(read->front(), keys);
    EXPECT_EQ(read->at("2"), "again");
  }
}

}  // namespace
}  // namespace rk::test
