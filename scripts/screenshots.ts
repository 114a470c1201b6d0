// npm run screenshots                      redraws docs/images
// npm run screenshots -- --all <folder>    writes every state, in both themes, to that folder instead
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { TOURS, type Tour } from "../test/browser/support/states.ts";
import { openTable } from "../test/browser/support/table.ts";
import { follow, setTheme, THEMES } from "../test/browser/support/tour.ts";
import { openVenue, type Venue } from "../test/browser/support/venue.ts";
import { FIRST_QUEST } from "./lib/first-quest.ts";

const SCALE = 1.5;
const GAP_PX = 24;
const EVENING = "2026-10-17T20:00:00Z";

/** Each image of the manual, and the states that stand side by side in it. */
const IMAGES = {
  night: ["first-camp.dark", "first-morning.light"],
  "quest-travel": ["first-camp.light", "first-travel.light"],
  "quest-night": ["first-leg.light", "first-fight.light", "first-morning.light"],
  "quest-recap": ["first-end.light", "first-recap.light"],
  choice: ["no-campsite.light", "no-shelter.light"],
  party: ["camp-party.dark", "party-companion.light"],
  ledger: ["ledger.dark"],
  "house-rules": ["house-rules.dark"],
};

/** The tours that pass through those states, besides the first quest. */
const PICTURED = ["a wretched night", "a party's night", "requests and the ledger", "the GM's windows"];

const { all } = parseArgs({ options: { all: { type: "string" } } }).values;
const folder = all ?? "docs/images";
const venue = await openVenue();
try {
  const tours = all === undefined ? [FIRST_QUEST, ...TOURS.filter(({ name }) => PICTURED.includes(name))] : TOURS;
  const wanted = (name: string) => all !== undefined || Object.values(IMAGES).flat().includes(name);
  const shots = await photograph(venue, tours, wanted);
  const images = all === undefined ? await arrange(venue, shots) : shots;
  await mkdir(folder, { recursive: true });
  for (const [name, png] of images) await writeFile(join(folder, `${name}.png`), png);
  console.log(`${folder}: ${images.size} images`);
} finally {
  await venue.close();
}

/** By `<state>.<theme>`. */
async function photograph(
  venue: Venue,
  tours: Tour[],
  wanted: (name: string) => boolean,
): Promise<Map<string, Buffer>> {
  const shots = new Map<string, Buffer>();
  for (const tour of tours) {
    const table = await openTable(venue, { ...tour.options, scale: SCALE });
    await table.page.clock.setFixedTime(EVENING);
    await follow(tour, table, async (state, element) => {
      for (const theme of THEMES.filter((theme) => wanted(`${state}.${theme}`))) {
        await setTheme(element, theme);
        const style = "#tooltip, #notifications, body > header { visibility: hidden }";
        shots.set(`${state}.${theme}`, await element.screenshot({ style }));
      }
    });
    await table.close();
  }
  return shots;
}

async function arrange({ browser }: Venue, shots: Map<string, Buffer>): Promise<Map<string, Buffer>> {
  const page = await browser.newPage({ viewport: { width: 1600, height: 1600 } });
  const images = new Map<string, Buffer>();
  for (const [name, states] of Object.entries(IMAGES)) {
    const pictures = states.map((state) => {
      const png = shots.get(state);
      if (!png) throw new Error(`No tour shows ${state}.`);
      return `<img src="data:image/png;base64,${png.toString("base64")}" style="border-radius: ${6 * SCALE}px">`;
    });
    const row = `display: inline-flex; align-items: start; gap: ${GAP_PX}px`;
    await page.setContent(`<main style="${row}">${pictures.join("")}</main>`);
    images.set(name, await page.locator("main").screenshot({ omitBackground: true }));
  }
  return images;
}
