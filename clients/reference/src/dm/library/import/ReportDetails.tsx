import { CircleAlert, TriangleAlert } from "lucide-react";
import { memo, useState, type ReactNode } from "react";

import type { ImportProblem, ImportReport, ImportRow, ImportStatus } from "../../../../connection";
import { Button } from "../../../controls/forms/Button";
import { inWords } from "../../../controls/rejections/inWords";
import { CreatureName } from "../CreatureName";

const FIRST_ROWS = 20;
const MORE_ROWS = 500;

// What asks for a decision comes first.
const STATUS_ORDER: ImportStatus[] = ["different", "added", "present"];
const STATUS_COLORS = { different: "text-bloodied", added: "text-healthy", present: "text-muted" };

interface ReportDetailsProps {
  report: ImportReport;
  keepsDifferent: boolean;
  isDone: boolean;
}

/** It is memoised because an upload's progress renders its parent many times a second. */
export const ReportDetails = memo(function ReportDetails(props: ReportDetailsProps): ReactNode {
  const { report, keepsDifferent, isDone } = props;
  const problems = [...report.problems].sort((a, b) => Number(b.isSkipped) - Number(a.isSkipped));
  const lists = { Party: report.party, Encounters: report.encounters, Creatures: report.creatures };
  const replacing = isDone ? "Replaced yours" : "Differs: replaces yours";
  const statusWords = {
    different: keepsDifferent ? "Differs: yours stays" : replacing,
    added: isDone ? "Added" : "New",
    present: "Already there",
  };
  return (
    <>
      <LongList title="Problems" items={problems} show={(each) => <Problem problem={each} />} />
      {Object.entries(lists).map(([title, rows]) => (
        <LongList
          key={title}
          title={title}
          items={STATUS_ORDER.flatMap((status) => rows.filter((row) => row.status === status))}
          show={(row) => <Row row={row} status={statusWords[row.status]} />}
        />
      ))}
    </>
  );
});

interface LongListProps<Item> {
  title: string;
  items: Item[];
  show: (item: Item) => ReactNode;
}

/** Draws thousands of rows only as they are asked for. */
function LongList<Item>({ title, items, show }: LongListProps<Item>): ReactNode {
  const [shown, setShown] = useState(FIRST_ROWS);
  if (items.length === 0) return null;
  return (
    <section>
      <h3 className="eyebrow mb-1">
        {title} · {items.length.toLocaleString("en")}
      </h3>
      <ul aria-label={title} className="divide-y text-sm">
        {items.slice(0, shown).map((item, place) => (
          <li key={place} className="flex gap-2 py-1.5">
            {show(item)}
          </li>
        ))}
      </ul>
      {shown < items.length && (
        <Button size="small" className="mt-1" onClick={() => setShown(shown + MORE_ROWS)}>
          Show {Math.min(MORE_ROWS, items.length - shown)} more
          <span className="sr-only"> of the {title.toLowerCase()}</span>
        </Button>
      )}
    </section>
  );
}

function Row({ row, status }: { row: ImportRow; status: string }): ReactNode {
  const figures = Object.entries({ CR: row.cr || undefined, HP: row.hp, AC: row.ac })
    .flatMap(([word, figure]) => (figure === undefined ? [] : `${word} ${figure}`))
    .join(" · ");
  return (
    <>
      <CreatureName name={row.name} source={row.source} />{" "}
      <span className="shrink-0 self-center text-xs text-muted tabular-nums max-sm:hidden">
        {figures}
      </span>{" "}
      <span className={`shrink-0 text-right sm:w-40 ${STATUS_COLORS[row.status]}`}>{status}</span>
    </>
  );
}

function Problem({ problem }: { problem: ImportProblem }): ReactNode {
  const { file, creature, field, cause, isSkipped } = problem;
  const Icon = isSkipped ? CircleAlert : TriangleAlert;
  const color = isSkipped ? "text-danger" : "text-bloodied";
  return (
    <>
      <Icon aria-hidden className={`mt-0.5 size-4 shrink-0 ${color}`} />
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="font-medium">{[file, creature, field].filter(Boolean).join(" › ")}</p>
        <p className="text-muted">{inWords(cause)}</p>
      </div>
      <span className={`shrink-0 ${color}`}>{isSkipped ? "Left out" : "Check it"}</span>
    </>
  );
}
