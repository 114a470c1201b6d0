import { t } from "../foundry/i18n";
import { rulesetOrDefault, storedRuleset } from "../foundry/settings";
import { ledgerOf } from "../foundry/store";
import { actionsOffered, type Action, type Input } from "../play/actions";
import { countsTowardLimit, explain, obstacleToRest } from "../play/obstacles";
import { fixedPlace, placeAfter } from "../play/place";
import type { Turn } from "../play/turn";
import { progressOf } from "../rules/night";
import type { Place } from "../rules/night-schema";
import { findTerrain, POPULATIONS } from "../rules/ruleset";
import { shortRestObstacle } from "../rules/ways";
import { checkbox, populationChoices, select, terrainField, type Button, type Field } from "./fields";
import { oddsAhead, oddsHere, oddsOfTravel, type Odd } from "./odds";

/** An action with what the user needs in order to choose it. */
interface Choice extends Button {
  fields?: Field[];
  odds?: Odd[];
  warning?: string | undefined;
}

const ICONS: Record<Action, string> = {
  approve: "check",
  deny: "xmark",
  goAhead: "forward",
  search: "dice-d20",
  stay: "bed",
  bivouac: "hammer",
  spell: "wand-sparkles",
  travelOn: "person-hiking",
  carryOn: "forward",
  brokenShort: "hourglass-half",
  brokenNone: "ban",
  setOut: "person-hiking",
  draw: "eye",
  name: "signs-post",
  rest: "bed",
  restAll: "users",
  end: "flag",
  review: "check",
  clock: "clock",
  undo: "rotate-left",
};

/** These stand in a row of small buttons under the main choices. */
const MINOR: readonly Action[] = ["deny", "brokenShort", "brokenNone", "end", "review", "clock", "undo"];

export function choicesFor(turn: Turn, input: Input): { choices: Choice[]; minor: Button[] } {
  const offered =
    "ruleset" in storedRuleset() ? actionsOffered(turn) : actionsOffered(turn).filter((action) => action === "end");
  const button = (action: Action): Button => ({
    action,
    icon: ICONS[action],
    label: t(`Action.${labelOf(turn, action)}`),
  });
  return {
    choices: offered
      .filter((action) => !MINOR.includes(action))
      .map((action, index) => ({ ...button(action), primary: index === 0, ...detailsOf(turn, action, input) })),
    minor: offered.filter((action) => MINOR.includes(action)).map(button),
  };
}

function labelOf({ night }: Turn, action: Action): string {
  const { need, gives, rolled } = progressOf(night);
  if (action === "rest") return night.rest ? "finish" : `rest.${gives ?? "long"}`;
  if (action !== "end") return action;
  if (night.rest) return "close";
  if (need === "rest" && (night.request.members ?? night.request.leader)) return "stayOut";
  if (night.request.way === "travel" && rolled) return "passBy";
  return rolled ? "giveUp" : "withdraw";
}

function detailsOf(turn: Turn, action: Action, input: Input): Partial<Choice> {
  const { character, night } = turn;
  const { place } = progressOf(night);
  if (action === "name")
    return {
      fields: [{ name: "settlement", label: t("Field.settlementName"), type: "text", value: input.settlement }],
    };
  if (action === "rest") {
    const obstacle = obstacleToRest(character, night);
    return { warning: obstacle && explain(obstacle) };
  }
  if (!place || night.request.way !== "campsite") return {};
  switch (action) {
    case "approve":
      return { fields: correctionFields(turn, place, input) };
    case "search":
      return { odds: oddsAhead(turn, place, ["campsite", "interrupted", "longRest"]) };
    case "stay": {
      const atLimit =
        countsTowardLimit(night) &&
        !night.request.override &&
        shortRestObstacle(ledgerOf(character).standing, rulesetOrDefault());
      return { odds: oddsHere(turn, false), warning: atLimit ? t("Card.AtLimit") : undefined };
    }
    case "bivouac":
    case "spell":
      return { odds: oddsHere(turn, action === "spell") };
    case "travelOn": {
      const chosen = findTerrain(rulesetOrDefault(), input.terrain ?? "")?.id;
      const next = placeAfter(character, place, chosen);
      return { fields: [terrainField(next.terrain, fixedPlace(character).terrain)], odds: oddsOfTravel(turn, next) };
    }
    default:
      return {};
  }
}

function correctionFields({ night }: Turn, place: Place, input: Input): Field[] {
  const { sky, weather, travelFirst } = progressOf(night);
  const seen = weather ?? sky;
  const unchanged = seen
    ? t("Weather.AsSeen", { weather: t(seen.wet ? "Weather.wet" : "Weather.dry") })
    : t("Weather.oracle");
  const weathers = [["", unchanged] as const, ...["dry", "wet"].map((kind) => [kind, t(`Weather.${kind}`)] as const)];
  return [
    terrainField(input.terrain ?? place.terrain),
    select("population", t("Field.population"), populationChoices(POPULATIONS), input.population ?? place.population),
    select("weather", t("Field.weather"), weathers, input.weather ?? ""),
    ...(travelFirst ? [checkbox("waive", t("Field.waive"), Boolean(input.waive))] : []),
  ];
}
