import { createRoot } from "react-dom/client";

import { CrashBoundary, CrashNotice } from "./controls/page/CrashBoundary";
import { loadPage } from "./routes";
import "./theme.css";

const root = createRoot(document.getElementById("root")!);

loadPage(location.pathname).then(
  (page) => root.render(<CrashBoundary>{page}</CrashBoundary>),
  () => root.render(<CrashNotice />),
);
