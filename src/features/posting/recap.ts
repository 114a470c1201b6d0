import { isOpen, ownRest, type Episode, type StepOf } from "../../engine/episode/episode.rules";
import { kindOf } from "../../engine/episode/seen";
import { labelsOf, loadStories, veilOver } from "../../engine/episode/story";
import { summaryOf } from "../../engine/episode/summary";
import type { Character } from "../../platform/dnd5e/documents";
import { roundMiles } from "../../platform/dnd5e/miles.rules";
import { coins, distance } from "../../platform/dnd5e/units";
import { listOf, plural, t } from "../../platform/foundry/i18n";
import { milesSearching } from "../campsite/campsite.rules";
import { dangersIn, wasFought } from "../encounters/dangers.rules";
import { drawnLine } from "../encounters/result-words";
import { joined, type Entry, type Post } from "./post.rules";
import { isNight, milesOf, paidIn, questLog, settlementReached, type Happening } from "./quest-log";
import { mayPost } from "./secrets";

/** A quest day by day, without the draws that are unrevealed. `undefined` for a character who has been on none. */
export async function recapOf(character: Character, quest?: number): Promise<Post | undefined> {
  const log = questLog(character, quest);
  if (!log) return undefined;
  const { name, happenings } = log;
  await loadStories(happenings.map(({ told }) => told));
  const days = [...new Set(happenings.map(({ day }) => day))];
  return {
    title: name,
    subtitle: joined(character.name, ...totalsOf(happenings)),
    sections: days.map((day) => ({
      heading: t("Recap.Day", { day }),
      items: happenings.filter((each) => each.day === day).flatMap((each) => entriesOf(character, each)),
    })),
  };
}

function drawsIn({ told }: Happening): StepOf<"draw">[] {
  return told.steps.filter((step) => step.type === "draw").filter((step) => !veilOver(step, told, mayPost));
}

function totalsOf(happenings: Happening[]): (string | false)[] {
  const sum = (of: (each: Happening) => number): number => happenings.reduce((all, each) => all + of(each), 0);
  const days = Math.max(1, ...happenings.map(({ day }) => day));
  const miles = roundMiles(sum(milesOf));
  const settlements = [...new Set(happenings.flatMap((each) => settlementReached(each) ?? []))];
  const nights = happenings.filter(isNight).length;
  const fights = happenings
    .flatMap((each) => dangersIn(each.told.steps).filter(({ draw }) => drawsIn(each).includes(draw)))
    .filter(wasFought).length;
  const paid = sum(paidIn);
  return [
    plural("Recap.Days", days),
    miles > 0 && distance(miles),
    settlements.length > 0 && listOf(settlements),
    nights > 0 && plural("Recap.Nights", nights),
    fights > 0 && plural("Recap.Fights", fights),
    paid > 0 && t("Card.Paid", { coins: coins(paid) }),
  ];
}

/** What it was and how it ended, and then what was met. */
function entriesOf(character: Character, happening: Happening): Entry[] {
  const { own, told } = happening;
  if (own.request.kind === "questStart") return [{ lead: t("Recap.Begins") }];
  if (own.request.kind === "quest") return [{ lead: t("Recap.Ends") }];

  const { status, cost } = summaryOf({ character, episode: own });
  const kind = kindOf(told);
  const title = kind.title(told);
  const outcome = isOpen(own) ? t(`Outcome.${ownRest(own) ?? "none"}`) : status;
  const searching = milesSearching(told);
  const text = joined(
    kind.subtitle(told),
    searching > 0 && t("Recap.TravelledOn", { distance: distance(searching) }),
    outcome !== title && outcome,
    cost && t("Card.Paid", { coins: cost }),
  );
  return [{ lead: title, text }, ...drawsIn(happening).map((draw) => meeting(draw, told))];
}

function meeting(draw: StepOf<"draw">, { steps }: Episode): Entry {
  const danger = dangersIn(steps).find((each) => each.draw === draw);
  const { text, prose, links } = drawnLine({ ...draw, foes: danger?.foes });
  const ending = danger?.ending && danger.ending !== "replaced" && t(`Story.Ending.${danger.ending}`);
  return {
    lead: t(danger ? (wasFought(danger) ? "Recap.Fight" : "Card.Danger") : "Odds.encounter"),
    text: joined(text || prose, labelsOf(links), ending, danger && danger.xp > 0 && t("Fight.Xp", { xp: danger.xp })),
  };
}
