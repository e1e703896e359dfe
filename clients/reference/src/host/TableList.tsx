import { Download, KeyRound, Pencil, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";

import type { TableKeys, TableSummary } from "../../connection";
import { api } from "../controls/api";
import { downloadTable } from "../controls/files/transfers";
import { Button, IconButton } from "../controls/forms/Button";
import { Tooltip } from "../controls/page/Tooltip";
import { Rejection } from "../controls/rejections/Rejection";
import { useAttempt } from "../controls/rejections/useAttempt";
import { DeleteTableDialog } from "./DeleteTableDialog";
import { DmLinkDialog } from "./DmLinkDialog";
import { openTracker } from "./openTracker";
import { RenameTableDialog } from "./RenameTableDialog";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface TableListProps {
  hostKey: string;
  tables: TableSummary[];
  onChange: () => void;
}

export function TableList({ tables, ...shared }: TableListProps): ReactNode {
  const newestFirst = [...tables].sort((a, b) => b.at - a.at);
  return (
    <section className="space-y-3">
      <h2 className="eyebrow">Your tables</h2>
      {tables.length === 0 ? (
        <p className="text-muted">None yet. A table keeps its party from one game to the next.</p>
      ) : (
        <ul className="card divide-y">
          {newestFirst.map((table) => (
            <TableRow key={table.tableId} table={table} {...shared} />
          ))}
        </ul>
      )}
    </section>
  );
}

type TableRowProps = Omit<TableListProps, "tables"> & { table: TableSummary };

function TableRow({ table, hostKey, onChange }: TableRowProps): ReactNode {
  const [editing, setEditing] = useState<"rename" | "delete">();
  const [shownKeys, setShownKeys] = useState<TableKeys>();
  const { attempt, busy, rejection } = useAttempt();

  function withKeys(use: (keys: TableKeys) => void): void {
    void attempt(async () => use(await api.tableKeys(hostKey, table.tableId)));
  }

  const dialog = { table, hostKey, onChange, onClose: () => setEditing(undefined) };
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-1 gap-y-2 px-5 py-3">
      <div className="min-w-0 flex-1 basis-full sm:basis-0">
        <h3 className="font-display text-lg wrap-anywhere">{table.name}</h3>
        <p className="text-sm text-muted">Created {dates.format(table.at)}</p>
      </div>
      <Tooltip text="DM link">
        <IconButton
          label={`DM link of ${table.name}`}
          icon={KeyRound}
          onClick={() => withKeys(setShownKeys)}
        />
      </Tooltip>
      <Tooltip text="Download">
        <IconButton
          label={`Download ${table.name}`}
          icon={Download}
          aria-busy={busy}
          onClick={() => void attempt(() => downloadTable(hostKey, table.tableId, table.name))}
        />
      </Tooltip>
      <Tooltip text="Rename">
        <IconButton
          label={`Rename ${table.name}`}
          icon={Pencil}
          onClick={() => setEditing("rename")}
        />
      </Tooltip>
      <Tooltip text="Delete">
        <IconButton
          label={`Delete ${table.name}`}
          icon={Trash2}
          onClick={() => setEditing("delete")}
        />
      </Tooltip>
      <Button
        aria-label={`Open ${table.name}`}
        className="ml-2"
        onClick={() => withKeys(openTracker)}
      >
        Open
      </Button>
      <Rejection message={rejection} className="w-full" />
      {editing === "rename" && <RenameTableDialog {...dialog} />}
      {editing === "delete" && <DeleteTableDialog {...dialog} />}
      {shownKeys && (
        <DmLinkDialog link={shownKeys.links.dm} onClose={() => setShownKeys(undefined)} />
      )}
    </li>
  );
}
