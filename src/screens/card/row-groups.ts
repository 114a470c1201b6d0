import { listOf } from "../../platform/foundry/i18n";
import type { MemberRow } from "./party-rows";

export interface RowGroups {
  /** A row for each member who gained something or must act, then one line for each thing to be said of the others. */
  shown: MemberRow[];
  /** Members who only came along, for whom this user has buttons that are seldom wanted. */
  folded: MemberRow[];
}

export function groupRows(rows: MemberRow[]): RowGroups {
  const own: MemberRow[] = [];
  const folded: MemberRow[] = [];
  const byStatus = new Map<string, MemberRow[]>();
  for (const row of rows) {
    const { status, gains, offers } = row;
    const words = `${status.text} ${status.detail ?? ""}`;
    if (status.isIdle && offers.every(({ weight }) => weight === "minor")) {
      if (offers.length > 0) folded.push(row);
    } else if (gains.length + offers.length > 0) own.push(row);
    else byStatus.set(words, [...(byStatus.get(words) ?? []), row]);
  }
  const shared = [...byStatus.values()].flatMap((alike) =>
    alike.slice(0, 1).map((first) => ({ ...first, name: listOf(alike.map(({ name }) => name)) })),
  );
  return { shown: [...own, ...shared], folded };
}
