import { maySee } from "../foundry/dice";
import type { Character } from "../foundry/dnd5e";
import { t } from "../foundry/i18n";
import { readableLedgerOf } from "../foundry/store";
import { toCsv } from "../rules/csv";
import { progressOf, tookPlace, type Outcome } from "../rules/night";
import type { Night, Way } from "../rules/night-schema";
import { drawnText } from "./card-text";
import { storyOf } from "./story";
import { summaryOf } from "./summary";
import { turnOf } from "./turn";

export interface HistoryEntry {
  night: string;
  at: number;
  way: Way;
  outcome: Outcome;
  /** In copper. */
  paid: number;
  approver: string | null;
  undone: boolean;
  /** The story, without the numbers that this user may not see. */
  story: string[];
}

/** The nights that are over, newest first. A request that was withdrawn never happened. */
export function pastNights(character: Character): Night[] {
  const nights = readableLedgerOf(character)?.nights ?? [];
  return nights.filter(tookPlace).reverse();
}

export function entryFor(night: Night): HistoryEntry {
  // A companion's rolls and approval are those of the leader's night, while the leader's history holds it.
  const told = turnOf(night.request.leader, night.id)?.night ?? night;
  const { outcome = "withdrawn" } = progressOf(night);
  const { approver = null } = progressOf(told);
  const story = storyOf(told, maySee).map(({ text, detail, drawn }) =>
    [text, drawn ? drawnText(drawn) : detail].filter(Boolean).join(": "),
  );
  return {
    night: night.id,
    at: night.at,
    way: night.request.way,
    outcome,
    paid: night.rest?.paid ?? 0,
    approver,
    undone: night.undo === "done",
    story,
  };
}

export function historyCsv(characters: Character[]): string {
  const header = ["Character", "Time", "Way", "Where", "Rolls", "Outcome", "Cost", "Approver", "Notes"];
  const rows = characters.flatMap((character) =>
    pastNights(character).map((night) => {
      const { story, approver } = entryFor(night);
      const { title, subtitle, status, cost, tags } = summaryOf({ character, night });
      const when = new Date(new Date(night.at).getTime() || 0).toISOString();
      return [character.name, when, title, subtitle, story.join("\n"), status, cost, approver ?? "", tags.join("\n")];
    }),
  );
  return toCsv([header.map((column) => t(`Column.${column}`)), ...rows]);
}
