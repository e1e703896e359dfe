import { createRoot } from "react-dom/client";

import { CrashBoundary, CrashNotice } from "./controls/page/CrashBoundary";
import { guardPresses } from "./controls/presses/guardPresses";
import { loadPage } from "./routes";
import "./theme.css";

guardPresses();
const root = createRoot(document.getElementById("root")!);

loadPage(location.pathname).then(
  (page) => root.render(<CrashBoundary>{page}</CrashBoundary>),
  () => root.render(<CrashNotice />),
);
