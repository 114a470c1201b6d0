import { listOf, signed, t } from "../foundry/i18n";
import { likelihoodName, terrainName } from "../foundry/names";
import { distance } from "../foundry/units";
import type { Drawn, Night, Place, Secret, Step, StepOf, Weather } from "../rules/night-schema";
import { isYes } from "../rules/oracle";

/** One line of a night's story. */
export interface Line {
  icon: string;
  text: string;
  tone?: "good" | "bad" | undefined;
  /** The roll, and the source of every number that it was held against. */
  roll?: number | undefined;
  detail?: string | undefined;
  drawn?: Drawn;
}

export type Sees = (secret: Secret | undefined) => boolean;

export const seenByAll: Sees = (secret) => !secret;

export function placeName({ terrain, population }: Place): string {
  return t("Card.Place", { terrain: terrainName(terrain), population: t(`Population.${population}`) });
}

/** A night in words, in this user's language, with only the numbers that `sees` allows. */
export function storyOf({ request, steps }: Night, sees: Sees): Line[] {
  const lines: Line[] = [];
  let search: StepOf<"search"> | undefined;
  if (request.way === "campsite" && request.travelFirst)
    lines.push({ icon: "shoe-prints", text: t("Story.NoSecondTry") });
  if (request.way === "campsite" && request.keptWeather && keepsWeather(steps, request.keptWeather)) {
    lines.push({ ...weatherLine(request.keptWeather.wet), detail: t("Story.Sky.kept") });
  }
  for (const step of steps) {
    if (step.type === "search") search = step;
    const line = lineFor(step, search);
    const hidden = "secret" in step && !sees(step.secret);
    if (line) lines.push(hidden ? { ...line, roll: undefined, detail: t("Story.Hidden") } : line);
    const wet = step.type === "sky" ? step.wet : step.type === "weather" && isYes(step);
    if (wet && search?.shelter) lines.push(shelterLine(search.shelter));
  }
  return lines;
}

/** Another terrain, or a GM's choice, replaces the weather that a night given up left behind. */
function keepsWeather(steps: Step[], { terrain }: Weather): boolean {
  const first = steps.find((step) => step.type === "travelOn" || step.type === "search");
  return first?.place.terrain === terrain && !steps.some((step) => step.type === "approve" && step.sky);
}

function lineFor(step: Step, search: StepOf<"search"> | undefined): Line | undefined {
  switch (step.type) {
    case "approve": {
      const changes = [step.place && placeName(step.place), step.waive && t("Story.Waived")];
      return {
        icon: "stamp",
        text: t("Story.Approved", { gm: step.gm }),
        detail: listOf(changes.filter((change) => typeof change === "string")),
      };
    }
    case "goAhead":
      return { icon: "forward", text: t("Story.WentAhead") };
    case "search":
      return checkLine(step, "Search", "magnifying-glass", {
        terrain: terrainName(step.place.terrain),
        margin: signed(step.total - step.dc),
      });
    case "bivouac": {
      const base = search?.dc ?? step.dc;
      return checkLine(step, "Bivouac", "hammer", {
        terrain: terrainName(search?.place.terrain ?? ""),
        base,
        penalty: signed(step.dc - base),
      });
    }
    case "weather":
      return { ...weatherLine(isYes(step)), ...askedOf(step) };
    case "sky":
      return { ...weatherLine(step.wet), detail: t(`Story.Sky.${step.source}`) };
    case "stay":
      return { icon: "bed", text: t("Story.Stay") };
    case "spell":
      return shelterLine("spell");
    case "travelOn":
      return {
        icon: "person-hiking",
        text: t("Story.TravelOn", { distance: distance(step.miles), terrain: terrainName(step.place.terrain) }),
        ...chanceOf(step, "Story.EncounterRoll"),
      };
    case "interruption": {
      const { roll, detail } = askedOf(step);
      const source =
        search &&
        t("Story.InterruptionSource", {
          margin: signed(search.total - search.dc),
          population: t(`Population.${search.place.population}`),
        });
      return {
        ...verdictLine("Interruption", isYes(step), false),
        icon: isYes(step) ? "eye" : "moon",
        roll,
        detail: `${detail} ${source ?? ""}`,
      };
    }
    case "draw":
      return drawnLine(step);
    case "carryOn":
      return step.brokenTo && { icon: "heart-crack", text: t(`Story.Broken.${step.brokenTo}`), tone: "bad" };
    case "fullRest":
      return { ...verdictLine("FullRest", isYes(step), true), icon: "bed", ...askedOf(step) };
    case "encounter":
      return {
        ...verdictLine("Encounter", isYes(step), false),
        icon: "person-hiking",
        ...chanceOf(step, "Story.EncounterRoll"),
      };
    case "discovery":
      return {
        ...verdictLine("Discovery", isYes(step), true),
        ...(!isYes(step) && { tone: undefined }),
        icon: "house-chimney",
        ...chanceOf(step, "Story.DiscoveryRoll"),
      };
    case "name":
      return { icon: "signs-post", text: t("Story.Named", { settlement: step.settlement }) };
    case "forgo":
      return { icon: "ban", text: t("Story.Forgo"), tone: "bad" };
    case "deny":
    case "end":
      return undefined;
  }
}

export function drawnLine(drawn: Drawn): Line {
  return {
    icon: drawn.dangerous ? "skull" : "feather",
    text: drawn.title,
    tone: drawn.dangerous ? "bad" : undefined,
    drawn,
  };
}

function verdictLine(name: string, yes: boolean, yesIsGood: boolean): Pick<Line, "text" | "tone"> {
  return { text: t(`Story.${name}.${yes ? "yes" : "no"}`), tone: yes === yesIsGood ? "good" : "bad" };
}

function weatherLine(wet: boolean): Line {
  return { ...verdictLine("Weather", wet, false), icon: wet ? "cloud-rain" : "star" };
}

function shelterLine(shelter: "tent" | "spell"): Line {
  return { icon: shelter === "tent" ? "tent" : "wand-sparkles", text: t(`Story.Shelter.${shelter}`), tone: "good" };
}

function checkLine(
  step: StepOf<"search" | "bivouac">,
  name: string,
  icon: string,
  source: Record<string, string | number>,
): Line {
  const { total, d20, dc, roll = "normal" } = step;
  const check = t(`Story.Check.${roll}`, { total, d20, bonus: signed(total - d20) });
  return {
    ...verdictLine(name, total >= dc, true),
    icon,
    roll: total,
    detail: t(`Story.${name}.Detail`, { check, dc, ...source }),
  };
}

/** The question comes first, or "no" under "The night is dry" would read as a contradiction. */
function askedOf(step: StepOf<"weather" | "interruption" | "fullRest">): { roll: number; detail: string } {
  const { roll, detail } = answerOf(step);
  return { roll, detail: `${t(`Story.Asked.${step.type}`)} ${detail}` };
}

export function answerOf(step: Omit<StepOf<"weather">, "type">): { roll: number; detail: string } {
  const { die, chance } = step;
  const answer = t(isYes(step) ? "Oracle.yes" : "Oracle.no");
  return { roll: die, detail: t("Story.Answer", { die, chance, likelihood: likelihoodName(step.likelihood), answer }) };
}

function chanceOf(step: StepOf<"travelOn" | "encounter" | "discovery">, name: string): Pick<Line, "roll" | "detail"> {
  const { die, chance } = step;
  return { roll: die, detail: t(name, { die, chance, answer: t(isYes(step) ? "Oracle.yes" : "Oracle.no") }) };
}
