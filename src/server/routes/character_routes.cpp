#include "core/rulesets/basic_fantasy/formulas.hpp"
#include "core/rulesets/fifth_edition/formulas.hpp"
#include "core/rulesets/rulebook.hpp"
#include "files/characters/character_file.hpp"
#include "protocol/stored/seed_data.hpp"
#include "protocol/wire/character_bodies.hpp"
#include "server/routes/api.hpp"

namespace rk {
namespace {

HttpResponse list_character_options(const HttpRequest& /*request*/) {
  const auto& fifth = bundled_rules().fifth_edition;
  const auto& basic = bundled_rules().basic_fantasy;
  return json_response(
      body::CharacterOptions{.fifth_edition = {.species = fifth.species,
                                               .classes = fifth.classes,
                                               .skills = fifth.skills,
                                               .standard_array = fifth.standard_array,
                                               .point_buy = fifth.point_buy,
                                               .min_score = 1,
                                               .max_score = limits::ability_score},
                             .basic_fantasy = {.races = basic.races,
                                               .classes = basic.classes,
                                               .min_score = basic_fantasy::min_score,
                                               .max_score = basic_fantasy::max_score},
                             .weapons = fifth.weapons,
                             .max_level = limits::level});
}

HttpResponse preview_of(const Result<Character>& character) {
  if (!character) return error_response(character.error());
  const auto& rules = bundled_rules();
  body::CharacterPreview preview{.character = *character, .sheet = sheet_of(rules, *character)};
  if (character->ruleset == Ruleset::fifth_edition) {
    preview.points_spent =
        fifth_edition::points_spent(rules.fifth_edition.point_buy, character->abilities);
  }
  return json_response(preview);
}

HttpResponse preview_character(const HttpRequest& request) {
  const auto sent = wire::decode<body::CharacterRequest>(*request.body);
  if (!sent) return error_response(sent.error());
  const auto valid = validate(bundled_rules(), sent->character);
  return valid ? preview_of(valid) : error_response(valid.error().within("character"));
}

HttpResponse read_uploaded_character(const HttpRequest& request) {
  return preview_of(read_character_file(bundled_rules(), *request.body));
}

// A stored character must stay downloadable whatever the rules become, so an invalid one is
// written as it is.
HttpResponse download_character(const HttpRequest& request) {
  const auto sent = wire::decode<body::CharacterRequest>(*request.body);
  if (!sent) return error_response(sent.error());
  const auto standard = validate_as_played(bundled_rules(), sent->character);
  auto file = write_character_file(bundled_rules(), standard ? *standard : sent->character);
  if (!file) return error_response(file.error());
  return {.body = std::move(*file)};
}

}  // namespace

void add_character_routes(Router& router) {
  const auto add = [&](std::string_view method, std::string_view pattern, auto answer) {
    router.add(method, pattern, [answer](const HttpRequest& request, const Respond& respond) {
      respond(answer(request));
    });
  };
  add("GET", "/api/rules", list_character_options);
  add("POST", "/api/characters/preview", preview_character);
  add("POST", "/api/characters/read", read_uploaded_character);
  add("POST", "/api/characters/file", download_character);
}

}  // namespace rk
