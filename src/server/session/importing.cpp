#include "server/session/importing.hpp"

#include <algorithm>

#include "server/loop/background.hpp"

namespace rk {
namespace {

using body::ImportStatus;

struct ImportPlan {
  body::ImportReport report;
  LibraryChange change;
  std::vector<ImportedMember> party;
  std::vector<ImportedEncounter> encounters;
};

void plan_creatures(ImportPlan& plan, std::vector<Creature> creatures, const Bestiary& library,
                    const ImportChoices& choices) {
  std::vector<Creature> wanted;
  for (auto& creature : creatures) {
    const auto* held = library.find(creature.id);
    auto status = ImportStatus::added;
    if (held) status = **held == creature ? ImportStatus::present : ImportStatus::different;
    plan.report.creatures.push_back({creature.name, status, creature.id, creature.source,
                                     creature.cr, creature.hp, creature.ac});
    if (!held || (status == ImportStatus::different && !choices.keeps_different))
      wanted.push_back(std::move(creature));
  }
  if (!choices.is_preview) plan.change = LibraryChange::of(std::move(wanted));
}

// Keeps those whose names are new, to the table and to the import itself.
template <class T>
std::vector<T> new_ones(std::vector<T> all, std::vector<std::string> names,
                        std::vector<body::ImportRow>& rows) {
  std::vector<T> fresh;
  for (auto& each : all) {
    const bool is_new = std::ranges::find(names, std::string(each.name)) == names.end();
    auto& row = rows.emplace_back(
        body::ImportRow{each.name, is_new ? ImportStatus::added : ImportStatus::present});
    if constexpr (std::same_as<T, ImportedMember>) {
      row.hp = each.max_hp;
      row.ac = each.ac;
    }
    if (!is_new) continue;
    names.push_back(each.name);
    fresh.push_back(std::move(each));
  }
  return fresh;
}

Result<ImportPlan> plan_import(Imported read, const Bestiary& library, const Game& game,
                               const ImportChoices& choices) {
  if (std::ssize(read.party) > limits::combatants ||
      read.encounters.size() > limits::prepared_encounters) {
    return reject(Code::limit_exceeded,
                  "An import may hold at most {} party members and {} encounters",
                  limits::combatants, limits::prepared_encounters);
  }
  ImportPlan plan{
      .report = {.formats = std::move(read.formats), .problems = std::move(read.problems)}};
  plan_creatures(plan, std::move(read.creatures), library, choices);
  const auto added =
      std::ranges::count(plan.report.creatures, ImportStatus::added, &body::ImportRow::status);
  if (const auto room = check_room(library, static_cast<std::size_t>(added)); !room)
    return room.error();

  std::vector<std::string> members;
  for (const auto& each : game.combatants) {
    if (each->side == Side::party) members.push_back(each->name);
  }
  std::vector<std::string> prepared;
  for (const auto& each : game.encounters) prepared.push_back(each->name);
  plan.party = new_ones(std::move(read.party), std::move(members), plan.report.party);
  plan.encounters =
      new_ones(std::move(read.encounters), std::move(prepared), plan.report.encounters);
  return plan;
}

// Sends the plan's commands, and reports once the last is answered.
struct Seating : std::enable_shared_from_this<Seating> {
  Seating(Tables& live, IdSource& source, ImportRequest asked, ImportPlan planned)
      : tables(live), ids(source), request(std::move(asked)), plan(std::move(planned)) {}

  void start() {
    ++unanswered;
    for (const auto& member : plan.party) {
      const AddCombatant add{
          .name = member.name, .side = Side::party, .max_hp = member.max_hp, .ac = member.ac};
      send(member.name, add, [this, member](const CommandResult& added) {
        if (!member.max_hp || !member.current_hp) return;
        send(member.name,
             SetCurrentHp{added.combatant_ids.value().front(), member.current_hp->value});
      });
    }
    for (const auto& encounter : plan.encounters)
      send(encounter.name, SaveEncounter{.name = encounter.name, .groups = encounter.groups});
    count_answer();
  }

  void send(const std::string& name, Command command,
            const std::function<void(const CommandResult&)>& then = {}) {
    ++unanswered;
    auto answer = [this, self = shared_from_this(), name, then](const Result<Served>& served) {
      if (!served)
        plan.report.problems.push_back(
            {.creature = name, .cause = served.error().message, .is_skipped = true});
      if (served && then) then(*served->result.value());
      count_answer();
    };
    tables.open(request.table)
        ->submit({request.credential, message::Request{{ids.next_id()}, std::move(command)},
                  std::move(answer)});
  }

  void count_answer() {
    if (--unanswered == 0) request.done(std::move(plan.report));
  }

  Tables& tables;
  IdSource& ids;
  ImportRequest request;
  ImportPlan plan;
  std::size_t unanswered = 0;
};

}  // namespace

void import_files(Scheduler& scheduler, Tables& tables, IdSource& ids, ImportRequest request) {
  auto live = tables.open(request.table);
  auto read = [unpack = std::move(request.unpack), library = live->library().creatures,
               game = request.game, choices = request.choices]() -> Result<ImportPlan> {
    const auto files = unpack();
    if (!files) return files.error();
    return plan_import(read_imports(*files, choices.reading), *library, game, choices);
  };
  compute(scheduler, std::move(read),
          [&tables, &ids, live, request = std::move(request)](Result<ImportPlan> plan) {
            if (!plan) return request.done(plan.error());
            if (request.choices.is_preview) return request.done(std::move(plan->report));
            auto change = std::move(plan->change);
            const auto seating = std::make_shared<Seating>(tables, ids, request, std::move(*plan));
            tables.add_creatures(
                request.table, std::move(change), [seating](const Result<void>& stored) {
                  stored ? seating->start() : seating->request.done(stored.error());
                });
          });
}

}  // namespace rk
