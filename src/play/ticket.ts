import { addToRest, dailyRecovery, restsLeaveOutDailyUses } from "../foundry/daily-uses";
import type { Character, Ticket } from "../foundry/dnd5e";
import { refuse } from "../foundry/notices";
import { rulesetOrDefault } from "../foundry/settings";
import { progressOf } from "../rules/night";
import type { Claim } from "../rules/night-schema";
import { pay } from "../rules/purse";
import { innPrice } from "../rules/ways";
import { obstacleToRest, refuseFor } from "./obstacles";
import { currentNight } from "./record";
import type { Turn } from "./turn";

export function holdsClaim({ character, night: { id } }: Turn, claim: Claim): boolean {
  const night = currentNight(character, id);
  return night?.claim?.id === claim.id && progressOf(night).need === "rest";
}

/** What goes along with a night's rest through dnd5e's hooks. `actor` is the form that rests. */
export async function ticketFor(turn: Turn, claim: Claim, actor: Character): Promise<Ticket> {
  const { character, night } = turn;
  const { way } = night.request;
  const daily = way !== "short" && way !== "sheet" && restsLeaveOutDailyUses() && (await dailyRecovery(actor));
  return {
    night: night.id,
    check() {
      if (!holdsClaim(turn, claim)) refuse("RestTaken");
      refuseFor(character, obstacleToRest(character, currentNight(character, night.id) ?? night));
    },
    amend(result) {
      if (daily) addToRest(result, daily);
      const price = innPrice(rulesetOrDefault());
      // Under a GM's override the purse may be short, and the room is then free.
      const currency = way === "inn" && pay(actor.system.currency ?? {}, price);
      if (!currency) return 0;
      foundry.utils.mergeObject(result.updateData, { system: { currency } });
      return price;
    },
  };
}
