import { ChevronRight, Hammer } from "lucide-react";
import { useRef, useState, type FormEvent, type ReactNode } from "react";

import type { Invitation } from "../../connection";
import { api } from "../controls/api";
import { Button } from "../controls/forms/Button";
import { NameField } from "../controls/forms/NameField";
import { recall, remember } from "../controls/links/deviceMemory";
import { CreditsLink } from "../controls/page/CreditsLink";
import { Emblem } from "../controls/page/Emblem";
import { Notice } from "../controls/page/Notice";
import { usePageTitle } from "../controls/page/usePageTitle";
import { Rejection } from "../controls/rejections/Rejection";
import { useAttempt } from "../controls/rejections/useAttempt";
import { useInvitation } from "./useInvitation";

type Member = Invitation["freeMembers"][number];

interface JoinFormProps {
  tableId: string;
  inviteToken: string;
  onSeated: (seatToken: string, wantsToBuild: boolean) => void;
}

export function JoinForm({ tableId, inviteToken, onSeated }: JoinFormProps): ReactNode {
  const { invitation, isVoid, trouble } = useInvitation(tableId, inviteToken);
  const [name, setName] = useState(() => recall("playerName") ?? "");
  const { attempt, busy, rejection } = useAttempt();
  const nameInput = useRef<HTMLInputElement>(null);
  usePageTitle(invitation ? `Join ${invitation.name}` : "Join");

  if (isVoid) {
    return <Notice title="This invitation no longer works">Ask your DM for the new one.</Notice>;
  }
  if (!invitation) return <Notice title="Finding the table…">{trouble}</Notice>;
  const hasChoice = invitation.freeMembers.length > 0;

  function join(combatantId?: string, wantsToBuild = false): void {
    void attempt(async () => {
      if (!name.trim()) {
        nameInput.current?.focus();
        throw new Error("Type your name first.");
      }
      const seat = await api.takeSeat(inviteToken, tableId, { name: name.trim(), combatantId });
      remember("playerName", name.trim());
      onSeated(seat.token, wantsToBuild);
    });
  }

  function finishName(event: FormEvent): void {
    event.preventDefault();
    // Enter puts the keyboard away, and never picks a character for anyone.
    if (hasChoice) nameInput.current?.blur();
    else if (!busy) join();
  }

  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col gap-6 px-5 pt-10 pb-3">
      <header className="space-y-2 text-center">
        <Emblem className="mx-auto size-12" />
        <p className="text-muted">You are invited to</p>
        <h1 className="font-display text-3xl wrap-anywhere">{invitation.name}</h1>
      </header>
      <form noValidate onSubmit={finishName} className="space-y-3">
        <NameField
          ref={nameInput}
          autoFocus={!name}
          label="Your name"
          value={name}
          onChange={setName}
        />
        <Rejection message={rejection ?? trouble} />
      </form>
      <MemberChoice members={invitation.freeMembers} disabled={busy} onChoose={join} />
      <Button size="large" icon={Hammer} disabled={busy} onClick={() => join(undefined, true)}>
        Build a character
      </Button>
      <Button
        size="large"
        className="-mt-3"
        variant={hasChoice ? "ghost" : "primary"}
        disabled={busy}
        onClick={() => join()}
      >
        {hasChoice ? "Join without a character" : "Join the table"}
      </Button>
      <footer className="mt-auto text-center">
        <CreditsLink />
      </footer>
    </main>
  );
}

interface MemberChoiceProps {
  members: Member[];
  disabled: boolean;
  onChoose: (combatantId: string) => void;
}

/** A member who was just taken keeps its place, so no other slides under a descending thumb. */
function MemberChoice({ members, disabled, onChoose }: MemberChoiceProps): ReactNode {
  const [listed, setListed] = useState(members);
  const newcomers = members.filter(({ id }) => !listed.some((member) => member.id === id));
  if (newcomers.length > 0) setListed([...listed, ...newcomers]);

  if (listed.length === 0) return null;
  return (
    <section className="space-y-2">
      <h2 className="eyebrow">Tap your character</h2>
      {listed.map(({ id, name }) => {
        const free = members.find((member) => member.id === id);
        return (
          <button
            key={id}
            type="button"
            disabled={disabled || !free}
            onClick={() => onChoose(id)}
            className="card flex min-h-15 w-full items-center justify-between gap-3 px-5 text-left
              enabled:hover:border-accent disabled:opacity-50"
          >
            <span className="truncate font-display text-xl">{free?.name ?? name}</span>
            {free ? <ChevronRight aria-hidden className="size-5 shrink-0 text-accent" /> : "Taken"}
          </button>
        );
      })}
    </section>
  );
}
