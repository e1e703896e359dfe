import { CircleAlert, X } from "lucide-react";
import type { ReactNode } from "react";

interface RejectionProps {
  message?: string;
  onDismiss?: () => void;
  className?: string;
}

/** Why something wasn't done. It renders nothing without a message. */
export function Rejection({ message, onDismiss, className = "" }: RejectionProps): ReactNode {
  if (!message) return null;
  return (
    <div
      role="alert"
      className={`flex items-start gap-2 rounded-lg bg-danger-soft px-3 py-2 text-left text-sm
        text-danger ${className}`}
    >
      <CircleAlert aria-hidden className="mt-0.5 size-4 shrink-0" />
      <span className="min-w-0 flex-1 wrap-anywhere">{message}</span>
      {onDismiss && (
        <button type="button" aria-label="Dismiss" className="-m-1 p-1.5" onClick={onDismiss}>
          <X aria-hidden className="size-4" />
        </button>
      )}
    </div>
  );
}
