import { Minus, Plus } from "lucide-react";
import { useState, type FormEvent, type ReactNode } from "react";

import type { Answer, Choice, ChoiceOption } from "../../../../connection";
import { Button, IconButton } from "../../forms/Button";
import { Checkbox } from "../../forms/Checkbox";
import { Chip } from "../Chip";
import { TextBox } from "../fields/Boxes";
import { replaced, toggled } from "../fields/lists";
import { holdsOnlyOne, timesIn } from "./answers";

const OPTIONS_WITHOUT_SEARCH = 30;

export interface ChoiceFieldProps {
  choice: Choice;
  /** No more than its count may be taken. Otherwise that is only advice. */
  isStrict?: boolean;
  onAnswer: (answer: Answer) => void;
}

const repeats = ({ most = 1 }: ChoiceOption): boolean => most > 1;

/** Any choice that the rules offer. */
export function ChoiceField({ choice, isStrict, onAnswer }: ChoiceFieldProps): ReactNode {
  const { label, count, chosen } = choice;
  const [search, setSearch] = useState("");
  const [takesSeveral, setTakesSeveral] = useState(chosen.length > 1);
  const unlisted = [...new Set(chosen)].filter((id) => !choice.options.some((o) => o.id === id));
  const options: ChoiceOption[] = [...choice.options, ...unlisted.map((id) => ({ id, name: id }))];
  const isLong = options.length > OPTIONS_WITHOUT_SEARCH;
  const areAllCounted = options.length > 0 && options.every(repeats);
  const taken = options.filter(({ id }) => chosen.includes(id));
  const replaces = holdsOnlyOne(choice) || (count === 1 && !takesSeveral && chosen.length <= 1);
  const isFull = !!isStrict && chosen.length >= count;
  const choose = (ids: string[]): void => onAnswer({ choice: choice.id, chosen: ids });

  function toggle(id: string): void {
    choose(replaces && !chosen.includes(id) ? [id] : toggled(chosen, id));
  }

  const counted = (
    areAllCounted ? options : taken.filter((each) => repeats(each) && !replaces)
  ).map((option) => (
    <Times key={option.id} option={option} chosen={chosen} isFull={isFull} onChange={choose} />
  ));
  return (
    <div role="group" aria-label={label} className="space-y-3">
      {!holdsOnlyOne(choice) && <Tally choice={choice} />}
      {isLong && <TextBox label="Search" value={search} onChange={(to = "") => setSearch(to)} />}
      {!areAllCounted && (
        <div className={`flex flex-wrap gap-1.5 ${isLong ? "max-h-64 overflow-y-auto p-1" : ""}`}>
          {options
            .filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()))
            .map(({ id, name }) => (
              <Chip
                key={id}
                isOn={chosen.includes(id)}
                disabled={isFull && !replaces && !chosen.includes(id)}
                onPress={() => toggle(id)}
              >
                {name}
              </Chip>
            ))}
        </div>
      )}
      {counted.length > 0 && (
        <div className={areAllCounted ? "grid grid-cols-2 gap-2 sm:grid-cols-3" : "space-y-2"}>
          {counted}
        </div>
      )}
      {taken.map(
        ({ id, name, text }) =>
          text && (
            <p key={id} className="text-sm text-muted">
              <strong className="font-semibold text-ink">{name}.</strong> {text}
            </p>
          ),
      )}
      {count === 1 && !isStrict && !holdsOnlyOne(choice) && !areAllCounted && (
        <Checkbox label="Take more than one" checked={takesSeveral} onChange={setTakesSeveral} />
      )}
      {choice.takesAnyName && (replaces || !isFull) && (
        <OtherName onAdd={(name) => choose(replaces ? [name] : [...chosen, name])} />
      )}
    </div>
  );
}

export function Tally({ choice, what = "" }: { choice: Choice; what?: string }): ReactNode {
  const isOver = choice.chosen.length > choice.count;
  return (
    <p role="status" className={`text-sm ${isOver ? "text-bloodied" : "text-muted"}`}>
      {what} {choice.chosen.length} of {choice.count} chosen
      {isOver && ", more than the rules give"}
    </p>
  );
}

interface TimesProps {
  option: ChoiceOption;
  chosen: string[];
  isFull: boolean;
  onChange: (chosen: string[]) => void;
}

function Times({
  option: { id, name, most = 1 },
  chosen,
  isFull,
  onChange,
}: TimesProps): ReactNode {
  const times = timesIn(chosen, id);
  return (
    <div
      className={`flex items-center justify-between rounded-lg border text-sm
        ${times > 0 ? "border-accent bg-accent-soft" : ""}`}
    >
      <IconButton
        label={`Less ${name}`}
        icon={Minus}
        disabled={times === 0}
        onClick={() => onChange(replaced(chosen, chosen.lastIndexOf(id)))}
      />
      <span className="min-w-0 text-center tabular-nums">
        {name} {times > 0 && <strong>×{times}</strong>}
      </span>
      <IconButton
        label={`More ${name}`}
        icon={Plus}
        disabled={isFull || times >= most}
        onClick={() => onChange([...chosen, id])}
      />
    </div>
  );
}

function OtherName({ onAdd }: { onAdd: (name: string) => void }): ReactNode {
  const [name, setName] = useState<string>();

  function add(event: FormEvent): void {
    event.preventDefault();
    if (name?.trim()) onAdd(name.trim());
    setName(undefined);
  }

  return (
    <form onSubmit={add} className="grid grid-cols-[1fr_auto] items-end gap-2">
      <TextBox
        label="One that isn't listed"
        placeholder="Only its name is kept"
        value={name}
        onChange={setName}
      />
      <Button type="submit" className="min-h-11">
        Add
      </Button>
    </form>
  );
}
