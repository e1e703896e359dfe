import type { Edition } from "../../../connection";
import { useView } from "../../controls/table/useTable";

export function useTableEdition(): Edition {
  return useView((view) => view.settings?.edition ?? "2014");
}
