import { restLength, type RestLength } from "../../platform/dnd5e/rest/recovery.rules";
import { REST_LANE, SHEET_LANE } from "../record/record.rules";
import type { KindRules } from "../rulebook.rules";

// The two kinds that `gate.ts` needs. They are dnd5e's own rests, with nothing added.

declare module "../episode/episode.rules" {
  interface Requests {
    short: unknown;
    sheet: { gives: RestLength };
  }
}

/** A short rest that has a card, as it needs approval or is a party's. */
export const shortRestRules: KindRules<"short"> = {
  id: "short",
  request: {},
  lane: REST_LANE,
  gives: () => "short",
  share: () => ({ kind: "short" }),
};

/** A rest taken with dnd5e's own buttons or a macro. */
export const sheetRestRules: KindRules<"sheet"> = {
  id: "sheet",
  request: { gives: restLength },
  lane: SHEET_LANE,
  placeless: true,
  gives: ({ request }) => request.gives,
};
