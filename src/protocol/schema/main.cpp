// Writes the files of schemas/ into the directory that it is given.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "core/log/commit.hpp"
#include "protocol/codec/json.hpp"
#include "protocol/schema/describe.hpp"
#include "protocol/stored/reading_seeds.hpp"
#include "protocol/stored/seed_data.hpp"
#include "protocol/stored/stored.hpp"
#include "protocol/wire/character_bodies.hpp"
#include "protocol/wire/http_bodies.hpp"
#include "protocol/wire/library_bodies.hpp"
#include "protocol/wire/messages.hpp"
#include "protocol/wire/spell_bodies.hpp"
#include "protocol/wire/timeline_bodies.hpp"

namespace rk::schema {
namespace {

Definitions protocol() {
  using namespace body;
  Definitions types(codec::Dialect::wire);
  types.add<message::ClientMessage, message::Request, TableName, SeatRequest, ScreenCode>(
      Flow::read);
  types.add<CharacterRequest, PreviewRequest, LevelRequest>(Flow::read);
  types.add<CharacterOptions, CharacterPreview, LevelPreview>(Flow::written);
  types.add<message::ServerMessage, Rejection, ServerInfo, TableKeys, TableList, TableView,
            Invitation, SeatKeys, Pairing, PairingStatus, CreatureList>(Flow::written);
  types.add<DifficultyRequest, CreatureRequest>(Flow::read);
  types.add<ImportReport, FightList, Frame, FightRecap>(Flow::written);
  types.add<PastCommand, RehearsalRequest>(Flow::read);
  types.add<Preview, Rehearsal>(Flow::written);
  types.add<StoredPicture, ShownInvite>(Flow::written);
  types.add<Spell, SpellList, SpellImportReport>(Flow::written);
  types.add<DeletionRequest, RereadRequest, FeatureReadingRequest, StatBlockText>(Flow::read);
  types.add<CreatureSources, DeletionReport, RereadReport, FeatureReadings, StatBlockReading,
            StarterCreature>(Flow::written);
  return types;
}

template <class T>
Definitions as_stored() {
  Definitions types(codec::Dialect::stored);
  types.add<T>(Flow::read);
  return types;
}

void write(const std::filesystem::path& file, const char* title, const Definitions& types,
           const std::vector<std::string>& roots, std::optional<int> format = {}) {
  Json choices;
  for (const auto& root : roots) choices.push_back({{"$ref", "#/$defs/" + root}});
  Json document;
  document["$schema"] = "https://json-schema.org/draft/2020-12/schema";
  document["title"] = title;
  if (format) document["$comment"] = fmt::format("Format {}", *format);
  document["anyOf"] = std::move(choices);
  document["$defs"] = types.all();

  std::ofstream out;
  out.exceptions(std::ios::failbit | std::ios::badbit);
  out.open(file);
  out << indented(document);
}

template <class File>
void write_seed_schema(const std::filesystem::path& file, const char* title) {
  write(file, title, as_stored<File>(), {std::string(File::type_name)});
}

}  // namespace
}  // namespace rk::schema

int main(int argc, char** argv) try {
  using namespace rk::schema;
  if (argc != 2) throw std::invalid_argument("give the directory to write into");
  const std::filesystem::path directory = argv[1];
  write(directory / "protocol.schema.json", "Protocol", protocol(),
        {"ClientMessage", "ServerMessage"});
  write(directory / "commit.schema.json", "Stored commit", as_stored<rk::Commit>(), {"Commit"},
        rk::stored::commit_format);
  write(directory / "bestiary.schema.json", "Bestiary", as_stored<rk::BestiaryFile>(),
        {"BestiaryFile"});
  write_seed_schema<rk::DifficultyTables>(directory / "difficulty.schema.json", "Difficulty");
  write_seed_schema<rk::SpeciesFile>(directory / "species.schema.json", "Species");
  write_seed_schema<rk::ClassesFile>(directory / "classes.schema.json", "Classes");
  write_seed_schema<rk::TraitTables>(directory / "traits.schema.json", "Traits");
  write_seed_schema<rk::ArmorFile>(directory / "armor.schema.json", "Armor");
  write_seed_schema<rk::SkillsFile>(directory / "skills.schema.json", "Skills");
  write_seed_schema<rk::WeaponsFile>(directory / "weapons.schema.json", "Weapons");
  write_seed_schema<rk::ProgressionFile>(directory / "progression.schema.json", "5e progression");
  write_seed_schema<rk::BasicFantasyTables>(directory / "basic-fantasy.schema.json",
                                            "Basic Fantasy");
  write_seed_schema<rk::BestiaryActionsFile>(directory / "bestiary-actions.schema.json",
                                             "Bestiary actions");
  write_seed_schema<rk::CombatTables>(directory / "combat.schema.json", "Combat");
  write_seed_schema<rk::SpellsFile>(directory / "spells.schema.json", "Spells");
  write_seed_schema<rk::KnownTraitsFile>(directory / "known-traits.schema.json", "Known traits");
  write_seed_schema<rk::SpanishFile>(directory / "spanish.schema.json", "Spanish terms");
  return 0;
} catch (const std::exception& error) {
  std::cerr << "roundkeeper-schemas: " << error.what() << '\n';
  return 1;
}
