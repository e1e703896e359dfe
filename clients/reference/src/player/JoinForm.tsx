import { useRef, useState, type FormEvent, type ReactNode } from "react";

import { NewCharacterButtons } from "../controls/character/NewCharacterButtons";
import { Button } from "../controls/forms/Button";
import { NameField } from "../controls/forms/NameField";
import { recall, remember } from "../controls/links/deviceMemory";
import { CreditsLink } from "../controls/page/CreditsLink";
import { Emblem } from "../controls/page/Emblem";
import { Notice } from "../controls/page/Notice";
import { usePageTitle } from "../controls/page/usePageTitle";
import { Rejection } from "../controls/rejections/Rejection";
import { useAttempt } from "../controls/rejections/useAttempt";
import { MemberChoice } from "./MemberChoice";
import { useInvitation } from "./useInvitation";
import { useSeatTaking, type SeatWish } from "./useSeatTaking";

interface JoinFormProps {
  tableId: string;
  inviteToken: string;
  onSeated: (seatToken: string, wantsToBuild: boolean) => void;
}

export function JoinForm({ tableId, inviteToken, onSeated }: JoinFormProps): ReactNode {
  const { invitation, isVoid, trouble } = useInvitation(tableId, inviteToken);
  const [name, setName] = useState(() => recall("playerName") ?? "");
  const { attempt, busy, rejection } = useAttempt();
  const { takeSeat, unanswered } = useSeatTaking(tableId, inviteToken);
  const nameInput = useRef<HTMLInputElement>(null);
  usePageTitle(invitation ? `Join ${invitation.name}` : "Join");

  if (isVoid) {
    return <Notice title="This invitation no longer works">Ask your DM for the new one.</Notice>;
  }
  if (!invitation) return <Notice title="Finding the table…">{trouble}</Notice>;
  if (invitation.isLocked && !unanswered) {
    return (
      <Notice title="This table is locked">
        Ask your DM to unlock it, or to show you the code for your seat. This page keeps looking.
      </Notice>
    );
  }
  const hasChoice = invitation.freeMembers.length + invitation.heldMembers.length > 0;

  function join(wish: SeatWish = {}, wantsToBuild = false): void {
    void attempt(async () => {
      if (!name.trim()) {
        nameInput.current?.focus();
        throw new Error("Type your name first.");
      }
      remember("playerName", name.trim());
      onSeated(await takeSeat(name.trim(), wish), wantsToBuild);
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
      <MemberChoice
        invitation={invitation}
        unanswered={unanswered}
        disabled={busy}
        onChoose={join}
      />
      <NewCharacterButtons disabled={busy} onStart={() => join({}, true)} />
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
