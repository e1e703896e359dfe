import { createRoot } from "react-dom/client";

import { CrashBoundary } from "./components/CrashBoundary";
import { PageAt } from "./routes";
import "./theme.css";

createRoot(document.getElementById("root")!).render(
  <CrashBoundary>
    <PageAt path={location.pathname} />
  </CrashBoundary>,
);
