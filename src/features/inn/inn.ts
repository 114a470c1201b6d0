import { overrides } from "../../engine/episode/ask";
import type { Plan } from "../../engine/episode/episode.rules";
import { everyoneIn, partyStanding, standingIn } from "../../engine/party/position";
import type { Standing } from "../../engine/record/standing.rules";
import { closedToAll } from "../../engine/rest/obstacles";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import type { Kind, Party, RestEffect } from "../../engine/seams";
import type { Character } from "../../platform/dnd5e/documents";
import { pay } from "../../platform/dnd5e/purse.rules";
import { coins, distance } from "../../platform/dnd5e/units";
import { mergeInto } from "../../platform/foundry/flags";
import { t } from "../../platform/foundry/i18n";
import { rangeOf } from "../travel/pace";
import { tokenMoveOf } from "../travel/token-move";
import { settlementOf } from "../travel/whereabouts.rules";
import { innObstacle, innPrice, innRules } from "./inn.rules";

function planFor(party: Party): Plan<"inn"> {
  const settlement = settlementOf(partyStanding(party), rulesetOrDefault()) ?? "";
  return { kind: "inn", settlement, limit: rangeOf(everyoneIn(party)).innLimit };
}

function obstacleAt(plan: Plan<"inn">, guest: Character, standing: Standing): string | undefined {
  const obstacle = innObstacle(plan, standing, guest.system.currency ?? {}, rulesetOrDefault());
  if (!obstacle) return undefined;
  switch (obstacle.cause) {
    case "tooPoor":
      return t("Obstacle.tooPoor", { coins: coins(obstacle.missing) });
    case "tooFar": {
      const { settlement, miles, limit } = obstacle;
      return t("Obstacle.tooFar", { settlement, distance: distance(miles), limit: distance(limit) });
    }
    default:
      return t(`Obstacle.${obstacle.cause}`, { settlement: obstacle.settlement });
  }
}

export const inn: Kind<"inn"> = {
  ...innRules,
  icon: "beer-mug-empty",
  title: () => t("Way.inn"),
  subtitle: ({ request }) => request.settlement,
  price: () => innPrice(rulesetOrDefault()),
  way: {
    fitsPlace: (party) => partyStanding(party).miles === 0,
    hinders: (guest, party) => obstacleAt(planFor(party), guest, standingIn(party, guest)),
    closed(party) {
      const plan = planFor(party);
      if (!overrides(party) && tokenMoveOf(party)) return t("Obstacle.tokenMoved");
      if (!plan.settlement) return t("Obstacle.noSettlement");
      return overrides(party) ? undefined : closedToAll(party, (guest, standing) => obstacleAt(plan, guest, standing));
    },
    offer(party) {
      const { settlement } = planFor(party);
      const { miles } = partyStanding(party);
      const words = { settlement, price: coins(innPrice(rulesetOrDefault())), distance: distance(miles) };
      return { label: t("Take.inn"), notes: settlement ? [t(miles > 0 ? "Note.innAway" : "Note.inn", words)] : [] };
    },
    plan: planFor,
  },
};

export const innPayment: RestEffect = {
  appliesTo: (kind) => kind === "inn",
  obstacle: ({ actor, episode: { request } }, standing) =>
    request.kind === "inn" ? obstacleAt(request, actor, standing) : undefined,
  prepare({ actor, length }) {
    if (length !== "long") return undefined;
    return (result) => {
      const price = innPrice(rulesetOrDefault());
      // Under a GM's override the purse may be short, and the room is then free.
      const currency = pay(actor.system.currency ?? {}, price);
      if (currency) mergeInto(result.updateData, { system: { currency } });
      return currency ? { paid: price } : undefined;
    };
  },
};
