import type { TableSummary } from "../../connection";

export interface TableDialogProps {
  table: TableSummary;
  hostKey: string;
  /** The list of tables is now out of date. */
  onChange: () => void;
  onClose: () => void;
}
