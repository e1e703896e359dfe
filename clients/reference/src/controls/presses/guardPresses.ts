import { watchPendingControls } from "./pendingControls";
import { dropStrayKeys } from "./strayKeys";
import { dropStrayPresses } from "./strayPresses";

/** Guards every control of the page, so that none needs code of its own. Call it once. */
export function guardPresses(): void {
  dropStrayPresses();
  dropStrayKeys();
  watchPendingControls();
}
