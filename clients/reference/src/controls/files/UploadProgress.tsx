import type { ReactNode } from "react";

interface UploadProgressProps {
  /** How much has been sent, from 0 to 1. */
  fraction: number;
  /** What the server does once it has it all. */
  afterwards: string;
}

export function UploadProgress({ fraction, afterwards }: UploadProgressProps): ReactNode {
  const percent = Math.floor(fraction * 100);
  const isSent = percent === 100;
  return (
    <div className="min-w-0 flex-1 space-y-1.5 text-sm text-muted">
      <p role="status">{isSent ? afterwards : "Sending…"}</p>
      <div
        role="progressbar"
        aria-label="Upload"
        aria-valuenow={percent}
        className="h-1.5 overflow-hidden rounded-full bg-line"
      >
        <div
          className={`h-full bg-accent transition-[width] ${isSent ? "animate-pulse" : ""}`}
          style={{ width: `${percent}%` }}
        />
      </div>
    </div>
  );
}
