import { useState, type FormEvent, type ReactNode } from "react";

import { hasCode } from "../../connection";
import { api } from "../controls/api";
import { Button } from "../controls/forms/Button";
import { Rejection } from "../controls/rejections/Rejection";
import { useAttempt } from "../controls/rejections/useAttempt";

const WRONG_KEY = "That isn't this server's host key.";

interface HostKeyFormProps {
  /** The key that this browser already had was turned down. */
  wasRefused: boolean;
  onAccepted: (key: string) => void;
}

export function HostKeyForm({ wasRefused, onAccepted }: HostKeyFormProps): ReactNode {
  const [text, setText] = useState("");
  const { attempt, busy, rejection } = useAttempt();

  function submit(event: FormEvent): void {
    event.preventDefault();
    // People paste the whole link as often as the key.
    const key = text.trim().replace(/^https?:[^#]*#/, "");
    void attempt(async () => {
      await api.listTables(key).catch((error: unknown) => {
        throw hasCode(error, "unauthorized") ? new Error(WRONG_KEY) : error;
      });
      onAccepted(key);
    });
  }

  return (
    <form onSubmit={submit} className="card space-y-3 p-5">
      <h2 className="font-display text-xl">Are you the host?</h2>
      <p className="text-muted">
        Open the link that the server printed when it started, or paste it here. Players need only
        their DM's invitation.
      </p>
      <div className="flex gap-2">
        <input
          required
          type="password"
          autoComplete="off"
          aria-label="Host key or link"
          placeholder="Host key or link"
          value={text}
          onChange={(event) => setText(event.target.value)}
          className="field w-0 flex-1"
        />
        <Button type="submit" variant="primary" disabled={busy}>
          Unlock
        </Button>
      </div>
      <Rejection message={rejection ?? (wasRefused && !text ? WRONG_KEY : undefined)} />
    </form>
  );
}
