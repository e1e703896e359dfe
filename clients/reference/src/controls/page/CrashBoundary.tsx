import { Component, type ReactNode } from "react";

import { Button } from "../forms/Button";
import { Notice } from "./Notice";

/** Stands in for a page that failed to download or to draw, which would otherwise be blank. */
export function CrashNotice(): ReactNode {
  return (
    <Notice
      title="This page stopped working"
      action={<Button onClick={() => location.reload()}>Reload</Button>}
    >
      The game is kept on the server, so reloading loses nothing.
    </Notice>
  );
}

export class CrashBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <CrashNotice /> : this.props.children;
  }
}
