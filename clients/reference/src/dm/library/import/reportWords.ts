import type { ImportReport, ImportStatus } from "../../../../connection";
import { counted } from "../counted";

export function countOf(rows: { status: ImportStatus }[], status: ImportStatus): number {
  return rows.filter((row) => row.status === status).length;
}

function changesIn(report: ImportReport, keepsDifferent: boolean): [number, noun: string][] {
  return [
    [countOf(report.creatures, "added"), "new creature"],
    [keepsDifferent ? 0 : countOf(report.creatures, "different"), "replacement"],
    [countOf(report.party, "added"), "party member"],
    [countOf(report.encounters, "added"), "encounter"],
  ];
}

export function changeCount(report: ImportReport, keepsDifferent: boolean): number {
  return changesIn(report, keepsDifferent).reduce((sum, [count]) => sum + count, 0);
}

/** The report in a line, such as "Ready to import 12 new creatures. 1 problem." */
export function outcomeWords(
  report: ImportReport,
  keepsDifferent: boolean,
  isDone: boolean,
): string {
  const { creatures, party, encounters, problems } = report;
  const changes = changesIn(report, keepsDifferent)
    .filter(([count]) => count > 0)
    .map(([count, noun]) => counted(count, noun));
  const listed = new Intl.ListFormat("en").format(changes);
  const present = countOf([...creatures, ...party, ...encounters], "present");
  return [
    listed ? `${isDone ? "Imported" : "Ready to import"} ${listed}.` : "Nothing new to import.",
    present > 0 && `${present.toLocaleString("en")} already there.`,
    problems.length > 0 && `${counted(problems.length, "problem")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
