#include "core/log/table.hpp"
#include "protocol/codec/write.hpp"
#include "protocol/wire/character_bodies.hpp"
#include "protocol/wire/http_bodies.hpp"
#include "protocol/wire/library_bodies.hpp"
#include "protocol/wire/spell_bodies.hpp"
#include "protocol/wire/timeline_bodies.hpp"
#include "protocol/wire/wire.hpp"

namespace rk::wire {

template <class T>
std::string encode(const T& value) {
  constexpr std::size_t usual_size = 480;
  std::string json;
  json.reserve(usual_size);
  codec::Writer(json, codec::Dialect::wire).write(value);
  return json;
}

std::string encode_update(const Update& update) {
  if (update.is_empty()) return "";
  return encode<message::ServerMessage>(message::Update{.events = update.report.events,
                                                        .patch = {&update.before, &update.after},
                                                        .log = update.report.log});
}

template std::string encode(const message::ServerMessage&);
template std::string encode(const Rejection&);
template std::string encode(const Creature&);
template std::string encode(const Difficulty&);
template std::string encode(const body::ImportReport&);
template std::string encode(const Spell&);
template std::string encode(const body::SpellList&);
template std::string encode(const body::SpellImportReport&);
template std::string encode(const body::FightList&);
template std::string encode(const body::Frame&);
template std::string encode(const body::FightRecap&);
template std::string encode(const Preview&);
template std::string encode(const Rehearsal&);
template std::string encode(const body::CharacterOptions&);
template std::string encode(const body::CharacterPreview&);
template std::string encode(const body::LevelPreview&);
template std::string encode(const body::ServerInfo&);
template std::string encode(const body::TableKeys&);
template std::string encode(const body::TableList&);
template std::string encode(const body::TableView&);
template std::string encode(const body::Invitation&);
template std::string encode(const body::SeatKeys&);
template std::string encode(const body::StoredPicture&);
template std::string encode(const body::ShownInvite&);
template std::string encode(const body::Pairing&);
template std::string encode(const body::PairingStatus&);
template std::string encode(const body::CreatureList&);
template std::string encode(const body::CreatureSources&);
template std::string encode(const body::DeletionReport&);
template std::string encode(const body::RereadReport&);
template std::string encode(const body::FeatureReadings&);
template std::string encode(const body::StatBlockReading&);
template std::string encode(const body::StarterCreature&);

}  // namespace rk::wire
