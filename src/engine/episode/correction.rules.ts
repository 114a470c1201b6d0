import { text } from "../../platform/schema.rules";
import type { KindRules } from "../rulebook.rules";
import * as v from "valibot";

const request = {
  gm: text,
  /** What changed, as the GM saw it. */ what: v.array(v.object({ field: text, value: text })),
};

declare module "./episode.rules" {
  interface Requests {
    correction: { gm: string; what: { field: string; value: string }[] };
  }
}

export const correctionRules: KindRules<"correction"> = {
  id: "correction",
  request,
  lane: "correction",
  historyOnly: true,
  placeless: true,
};
