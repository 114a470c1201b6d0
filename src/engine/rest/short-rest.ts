import { formOf } from "../../platform/dnd5e/forms";
import { playersMayRest, restSeconds } from "../../platform/dnd5e/rest/rest-settings";
import { runSystemRest } from "../../platform/dnd5e/rest/rests";
import { hooksAllow } from "../../platform/foundry/hooks";
import { t } from "../../platform/foundry/i18n";
import { isGM } from "../../platform/foundry/users";
import { overrides } from "../episode/ask";
import { backlogOf, standingOf } from "../party/owed";
import { requestToJoin } from "../party/same-request";
import { isInPlay, offersRest } from "../party/share.rules";
import { recordOf } from "../record/store";
import { rulesetOrDefault } from "../ruleset/settings";
import type { Kind, Party } from "../seams";
import { shortRestsLeft, unfinishedShortRest } from "./booking.rules";
import { limitText } from "./gate";
import { upToDateIn } from "./obstacles";
import { isOutOfCombat } from "./readiness";
import { sheetRestRules, shortRestRules } from "./short-rest.rules";

export const shortRest: Kind<"short"> = {
  ...shortRestRules,
  icon: "utensils",
  title: () => t("Way.short"),
  subtitle: () => t("Card.Subtitle.short"),
  lasts: () => restSeconds("short"),
  way: {
    closed(party) {
      const mayRest = upToDateIn(party).some(
        (member) => unfinishedShortRest(recordOf(member)) ?? shortRestsLeft(standingOf(member), rulesetOrDefault()) > 0,
      );
      return mayRest || overrides(party) ? undefined : limitText();
    },
    offer(party) {
      const { leader } = party;
      const forfeits =
        !requestToJoin(party, "short") &&
        backlogOf(leader).some(({ episode }) => isInPlay(episode) || offersRest(episode, leader.id));
      return { label: t("Take.short"), notes: forfeits ? [t("Note.forfeits")] : [] };
    },
    plan: () => ({ kind: "short" }),
  },
};

export const sheetRest: Kind<"sheet"> = {
  ...sheetRestRules,
  icon: "campground",
  title: ({ request, rest }) => t(`Outcome.${rest?.length ?? request.gives}`),
  subtitle: () => t("Card.Subtitle.sheet"),
};

export function shortRestsNeedApproval(): boolean {
  return !isGM() && !playersMayRest();
}

/** A lone short rest that needs no approval has no card: dnd5e's hooks count it, as they do the sheet's. */
export async function takePlainShortRest({ leader, token }: Party, dialog: boolean): Promise<boolean> {
  const actor = formOf(leader, token);
  if (!hooksAllow("make-camp.preRequest", leader, { way: "short" }) || !(await isOutOfCombat(actor))) return false;
  return runSystemRest(actor, "short", { dialog });
}
