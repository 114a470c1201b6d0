import { listOf } from "../../platform/foundry/i18n";
import { isGM } from "../../platform/foundry/users";
import type { MemberRow } from "./party-rows";

export interface RowGroups {
  /** A row for each member who gained something or must act, then one line for each thing to be said of the others. */
  shown: MemberRow[];
  /** Members for whom this user has buttons that are seldom wanted. */
  folded: MemberRow[];
}

export function groupRows(rows: MemberRow[]): RowGroups {
  const own: MemberRow[] = [];
  const folded: MemberRow[] = [];
  const byStatus = new Map<string, MemberRow[]>();
  for (const row of rows) {
    const { status, gains, offers } = row;
    const words = `${status.text} ${status.detail ?? ""}`;
    // A GM has one button for everyone.
    const foldsButtons =
      (status.isIdle === true || isGM()) && gains.length === 0 && offers.every(({ weight }) => weight === "minor");
    if (foldsButtons && offers.length > 0) folded.push(row);
    if (gains.length > 0 || (offers.length > 0 && !foldsButtons)) own.push(row);
    else if (!status.isIdle) byStatus.set(words, [...(byStatus.get(words) ?? []), row]);
  }
  const shared = [...byStatus.values()].flatMap((alike) =>
    alike.slice(0, 1).map((first) => ({ ...first, offers: [], name: listOf(alike.map(({ name }) => name)) })),
  );
  return { shown: [...own, ...shared], folded };
}
