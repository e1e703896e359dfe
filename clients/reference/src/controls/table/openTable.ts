import { TableConnection, type CommandStorage } from "../../../connection";
import { discardDraftSentAs } from "../drafts/keptDrafts";
import { settleWhatMoves } from "../presses/settlingControls";
import { reportStrayRejection } from "../rejections/strayRejections";

// Each tab has its own, so no tab sends or clears another's changes. A browser that blocks storage
// throws at the mere name, so it is named only inside calls whose failure the connection expects.
const TAB_STORAGE: CommandStorage = {
  getItem: (key) => sessionStorage.getItem(key),
  setItem: (key, value) => sessionStorage.setItem(key, value),
  removeItem: (key) => sessionStorage.removeItem(key),
};

/** A connection whose waiting changes survive a reload, and whose news moves nothing unguarded. */
export function openTable(tableId: string, token: string): TableConnection {
  const baseUrl = location.origin;
  const connection = new TableConnection({ baseUrl, tableId, token, storage: TAB_STORAGE });

  let drawn = connection.state.view;
  // It still has the name of a combatant that was removed while this page was away.
  let beforeOutage = drawn;

  connection.onLateAnswer(({ command, error }) => {
    if (error) reportStrayRejection(error, command, beforeOutage ?? drawn);
    else discardDraftSentAs(command);
  });
  connection.subscribe(() => {
    const { view, role, status } = connection.state;
    if (status !== "live") beforeOutage = view;
    if (drawn && view !== drawn && role !== "spectator") settleWhatMoves();
    drawn = view;
  });
  return connection;
}
