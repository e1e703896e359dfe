#include "files/spells/spell_files.hpp"

#include "core/actions/spell_check.hpp"
#include "core/actions/spell_figures.hpp"
#include "files/text/loose_json.hpp"
#include "files/text/loose_text.hpp"
#include "files/text/words.hpp"
#include "protocol/codec/read.hpp"
#include "protocol/codec/write.hpp"

namespace rk {
namespace {

// Through the strict codec, so that what is stored can be read back.
Result<void> check_imported(const Spell& spell) {
  const auto strict = codec::from_json<Spell>(codec::to_json(spell));
  return strict ? check_spell(*strict) : strict.error();
}

class SpellReader {
 public:
  explicit SpellReader(const Rulebook& rules) : rules_(rules) {}

  void read(const ImportFile& file) {
    file_ = file.name;
    const auto text = decode_loose_text(file.bytes);
    if (!text) return skip({}, text.error());
    const auto document = parse_loose_json(*text, JsonComments::skipped);
    if (!document) return skip({}, document.error());
    const importers::Node root(&*document);
    const auto entries = root.is_list() || root["name"] ? root.items() : root["spell"].items();
    if (entries.empty())
      return skip({}, reject(Code::invalid_argument,
                             "the file holds no spells. They belong in a list under \"spell\""));
    for (const auto entry : entries) {
      if (found.spells.size() == limits::table_spells ||
          found.problems.size() >= limits::import_problems)
        return skip(
            {}, reject(Code::limit_exceeded,
                       "the rest is left out: an import takes at most {} spells and {} problems",
                       limits::table_spells, limits::import_problems));
      read_entry(entry, root);
    }
  }

  ImportedSpells found;

 private:
  void read_entry(importers::Node entry, importers::Node root) {
    const auto name =
        importers::shortened(importers::tidy_line(entry["name"].text()), limits::name_chars);
    auto imported = importers::read_five_etools_spell(rules_, entry, root);
    if (!imported) return skip(name, imported.error());
    const auto& spell = imported->spell;
    if (const auto sound = check_imported(spell); !sound) return skip(name, sound.error());
    const auto [first, is_new] =
        sources_.emplace(spell_id(spell.name, spell.edition), spell.source.value_or("no source"));
    if (!is_new)
      return skip(name,
                  invalid("name", "is taken in this import, by the spell from {}", first->second));
    found.spells.push_back(std::move(*imported));
  }

  void skip(const std::string& name, const Rejection& why) {
    found.problems.push_back(
        {file_, name.empty() ? std::nullopt : std::optional(name), why.field, why.message, true});
  }

  const Rulebook& rules_;
  std::string file_;
  std::map<SpellId, std::string> sources_;
};

}  // namespace

ImportedSpells read_spell_files(const Rulebook& rules, const std::vector<ImportFile>& files) {
  SpellReader reader(rules);
  for (const auto& file : files) reader.read(file);
  return std::move(reader.found);
}

}  // namespace rk
