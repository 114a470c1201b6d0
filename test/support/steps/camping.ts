// What a character's owner does on the sheet, in Camp and on a night's card.
import type { Seat } from "../seat.ts";
import type { View } from "../view.ts";
import { fixDice, NO } from "./dice.ts";
import { currentTable } from "./session.ts";

export interface CampChoice {
  /** A character or a group. By default, the user's character. */
  who?: string;
  /** By default, what Camp offers: the forest, in a new world. */
  terrain?: string;
  /** Other fields, by their labels. */
  fields?: Record<string, string | boolean>;
}

/** DC 12 and an even chance of rain, so that the dice can take a night either way. */
export const IN_THE_SWAMP = { terrain: "swamp" };

export async function openCamp(seat: Seat, name = seat.character.name): Promise<View> {
  const sheet = await seat.openSheet(name);
  if (!sheet.buttons.includes("Camp")) await sheet.click("Toggle Controls");
  await sheet.click("Camp");
  return aloneAtFirst(seat.window(`Camp: ${name}`));
}

const seenWindows = new WeakSet<HTMLElement>();

/** A member of a new group starts with it. Most tests are of a lone character, so they untick it until the group has played. */
async function aloneAtFirst(window: View): Promise<View> {
  if (seenWindows.has(window.element)) return window;
  seenWindows.add(window.element);
  const field = window.element.querySelector<HTMLInputElement>('[name="party"]:not([type="hidden"])');
  const isBox = field?.type === "checkbox";
  if (
    (isBox ? field.checked : field?.value) &&
    !JSON.stringify(currentTable().world.data.Actor.map(({ flags }) => flags)).includes('"group":')
  ) {
    await window.fill("party", isBox ? false : "");
  }
  return window;
}

export async function chooseInCamp(seat: Seat, button: string, who?: string): Promise<void> {
  await (await openCamp(seat, who)).click(button);
}

export async function askToCamp(seat: Seat, { who, terrain, fields = {} }: CampChoice = {}): Promise<void> {
  const camp = await openCamp(seat, who);
  if (terrain) await camp.fill("Terrain", terrain);
  for (const [label, value] of Object.entries(fields)) await camp.fill(label, value);
  await camp.click("Find a campsite");
}

/** Asks and rolls the search, where no GM has to approve. */
export async function makeCamp(seat: Seat, choice?: CampChoice): Promise<void> {
  await askToCamp(seat, choice);
  await seat.answer("Normal");
}

/** The newest card of a night outdoors. */
export function night(seat: Seat): View {
  return seat.card("A night outdoors");
}

/** Clicks a button of the night's card that calls for a Survival check, and rolls it. */
export async function rollFor(seat: Seat, button: string): Promise<void> {
  await night(seat).click(button);
  await seat.answer("Normal");
}

export async function shortRest(seat: Seat, hitDice = 0): Promise<void> {
  await (await seat.openSheet()).click("Short Rest");
  for (let spent = 0; spent < hitDice; spent++) await seat.answer("Roll Hit Die");
  await seat.answer("Rest");
}

export async function startQuest(seat: Seat, name: string): Promise<void> {
  const camp = await openCamp(seat);
  await camp.fill("Quest name", name);
  await camp.click("Start quest");
}

export async function openTravel(seat: Seat): Promise<View> {
  await seat.say("!travel");
  return aloneAtFirst(seat.window("Travel"));
}

/** One leg. Unless its dice are given, nothing is met and nothing found. */
export async function travel(seat: Seat, heading: string, distance?: number, d100?: number[]): Promise<void> {
  fixDice({ d100: d100 ?? (/^(Back|Arrive)/.test(heading) ? [NO] : [NO, NO]) });
  const window = await openTravel(seat);
  await window.fill("Heading", heading);
  if (distance !== undefined) await window.fill("Distance", distance);
  await window.click("Set out");
}
