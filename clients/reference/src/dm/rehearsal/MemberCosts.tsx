import { Fragment, type ReactNode } from "react";

import type { Rehearsal, RehearsedMember } from "../../../connection";
import { averageWords, percentWords } from "./rehearsalWords";

const FIGURE = "pt-1.5 pl-3 text-right whitespace-nowrap";

function MemberRows({ member, runs }: { member: RehearsedMember; runs: number }): ReactNode {
  const { name, hp, maxHp, falls, deaths, totalHpLost, spent } = member;
  return (
    <tbody className="border-t align-baseline">
      <tr>
        <th scope="row" className="w-full pt-1.5 text-left font-semibold wrap-anywhere">
          {name}
          {hp < maxHp && (
            <span className="font-normal text-muted">{` starts at ${hp}/${maxHp} HP`}</span>
          )}
        </th>
        <td className={FIGURE}>{percentWords(falls, runs)}</td>
        <td className={FIGURE}>{percentWords(deaths, runs)}</td>
        <td className={`${FIGURE} @lg:pl-8`}>
          {averageWords(totalHpLost, runs)} <span className="text-muted">of {hp}</span>
        </td>
      </tr>
      <tr>
        <td colSpan={3} className="pb-1.5 text-xs wrap-anywhere text-muted">
          {spent.length === 0 ? "Spends nothing" : "Spends: "}
          {spent.map(({ name: what, total }, index) => (
            <Fragment key={what}>
              {index > 0 && " · "}
              <span className="inline-block">
                {what} <span className="font-semibold">{averageWords(total, runs)}</span>
              </span>
            </Fragment>
          ))}
        </td>
        <td className="pt-1 pl-3 align-top @lg:pl-8">
          <div className="h-1.5 w-16 overflow-hidden rounded-full bg-line @lg:w-24">
            <div
              className="h-full origin-left bg-bloodied transition-transform"
              style={{ transform: `scaleX(${totalHpLost / runs / Math.max(1, hp)})` }}
            />
          </div>
        </td>
      </tr>
    </tbody>
  );
}

/** What the fight costs each member. */
export function MemberCosts({ rehearsal }: { rehearsal: Rehearsal }): ReactNode {
  return (
    <table aria-label="What it costs" className="w-full text-sm tabular-nums">
      <thead className="text-xs text-muted">
        <tr>
          <th scope="col" className="eyebrow pb-1 text-left">
            Average cost
          </th>
          {["Falls", "Dies", "HP lost"].map((heading) => (
            <th key={heading} scope="col" className={`${FIGURE} pb-1 font-normal @lg:min-w-20`}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {rehearsal.members.map((member) => (
        <MemberRows key={member.combatantId} member={member} runs={rehearsal.runs} />
      ))}
    </table>
  );
}
