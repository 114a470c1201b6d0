// npm run bench [-- <name> …]    prints the table of docs/performance.md, or the named parts of it
import { availableParallelism, cpus } from "node:os";
import { openVenue, type Venue } from "../test/browser/support/venue.ts";
import { BUDGETS } from "./budgets.ts";
import { readsOfOthersData } from "./bystander.ts";
import { gzippedSize, shippedCode } from "./bytes.ts";
import { Campaign, type NightCost } from "./campaign.ts";
import { timeClicks } from "./clicks.ts";
import { seasonedWorld } from "./crowd.ts";
import { catchUpSeconds, crowdSeconds, nightSeconds, travelWindowSeconds } from "./party-scale.ts";
import { partyBytesPerMember } from "./party.ts";
import { chatLogCost, type Cost, ledgerCost, loginCost } from "./scale.ts";
import { bytesOfQuietNight, writesOfQuietNight } from "./writes.ts";

type Row = [what: string, target: string, measured: string];

const NIGHTS = 10_000;
const UNREVIEWED_NIGHTS = 365;
/** The campaign's terrains, populations and choices repeat after this many nights. */
const CYCLE = 180;

const figure = (value: number, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

const PARTS: Record<string, (venue: Venue) => Row[] | Promise<Row[]>> = {
  bytes() {
    const target = `≤ ${figure(BUDGETS.codeBytes)} bytes`;
    return [["The script and the stylesheet, gzip", target, figure(gzippedSize(shippedCode()))]];
  },

  async writes() {
    const measured = `${await writesOfQuietNight({ gm: false })}; with approval ${await writesOfQuietNight({})}`;
    const sent = figure(await bytesOfQuietNight(UNREVIEWED_NIGHTS));
    return [
      ["Writes for a quiet night, beyond dnd5e's own", `≤ ${BUDGETS.quietNightWrites}`, measured],
      ["A quiet night, data sent to each client", `≤ ${figure(BUDGETS.quietNightBytes)} bytes`, sent],
    ];
  },

  async party() {
    const target = `≤ ${figure(BUDGETS.partyMemberBytes)} bytes`;
    return [["A quiet night of twelve, data sent for each member", target, figure(await partyBytesPerMember())]];
  },

  async parties() {
    const pair = (large: number, small: number) =>
      `${figure(large / small, 1)}× (${figure(large, 2)} and ${figure(small, 2)} s)`;
    // The first table also pays for compiling the module.
    await nightSeconds(10);
    return [
      ["Catching up on 300 days against 30", "300 in ≤ 6 s", pair(await catchUpSeconds(300), await catchUpSeconds(30))],
      ["A night with Camp open, 40 members against 10", "≤ 5×", pair(await nightSeconds(40), await nightSeconds(10))],
      [
        "Two camp beside 600 others, grouped against not",
        "1×",
        pair(await crowdSeconds(true), await crowdSeconds(false)),
      ],
      [
        "Opening Travel, 500 settlements against 50",
        "500 in ≤ 0.5 s",
        pair(await travelWindowSeconds(500), await travelWindowSeconds(50)),
      ],
    ];
  },

  async bystander() {
    const { chatMessage, actorUpdate } = await readsOfOthersData();
    const list = (reads: string[]) => `Reads ${[...new Set(reads)].map((read) => `\`${read}\``).join(", ")}`;
    return [
      ["A chat message that is not ours", "One check", list(chatMessage)],
      ["An actor update that is not ours", "One check", list(actorUpdate)],
    ];
  },

  async clicks(venue) {
    const times = await timeClicks(venue, await seasonedWorld());
    return [...times].map(([button, ms]) => [
      `A click on “${button}”`,
      `≤ ${BUDGETS.clickMs} ms`,
      `${figure(ms, 1)} ms`,
    ]);
  },

  async nights() {
    const campaign = await Campaign.begin();
    const costs: NightCost[] = [];
    while (costs.length < NIGHTS) costs.push(await campaign.measureNight());
    const largest = Math.max(...costs.map(({ flagBytes }) => flagBytes));
    const meanFrom = (start: number, key: keyof NightCost) =>
      costs.slice(start, start + CYCLE).reduce((sum, cost) => sum + cost[key], 0) / CYCLE;
    const compared = (key: keyof NightCost, unit: string) =>
      `${figure(meanFrom(NIGHTS - CYCLE, key))} against ${figure(meanFrom(100, key))} ${unit}`;
    return [
      [`One character's flags over ${figure(NIGHTS)} nights`, `≤ ${figure(BUDGETS.flagBytes)} bytes`, figure(largest)],
      [`Night ${figure(NIGHTS)} against night 100, CPU time`, "No more", compared("cpuMs", "ms")],
      [`Night ${figure(NIGHTS)} against night 100, data sent`, "No more", compared("sentBytes", "bytes")],
    ];
  },

  async ledger(venue) {
    const world = await seasonedWorld();
    const [large, small] = [await ledgerCost(venue, world, 600), await ledgerCost(venue, world, 60)];
    return [
      ...growth("Ledger, 600 characters against 60", large, small),
      ["Reading 600 records after a GM's login", "None", `${figure(await loginCost(venue, world, 600))} ms`],
    ];
  },

  async log(venue) {
    const world = await seasonedWorld();
    const [large, small] = [await chatLogCost(venue, world, 1000), await chatLogCost(venue, world, 100)];
    return growth("Chat log, 1,000 cards against 100", large, small);
  },
};

function growth(what: string, large: Cost, small: Cost): Row[] {
  const compared = (large: number, small: number, digits: number, unit: string) =>
    `${figure(large / small, 1)}× (${figure(large, digits)} and ${figure(small, digits)} ${unit})`;
  return [
    [`${what}, time`, `≤ ${BUDGETS.growth}×`, compared(large.ms, small.ms, 0, "ms")],
    [`${what}, memory`, `≤ ${BUDGETS.growth}×`, compared(large.bytes / 1e6, small.bytes / 1e6, 1, "MB")],
  ];
}

const named = process.argv.slice(2);
const parts = (named.length > 0 ? named : Object.keys(PARTS)).map((name) => {
  const part = PARTS[name];
  if (!part) throw new Error(`"${name}" is none of ${Object.keys(PARTS).join(", ")}.`);
  return part;
});

const venue = await openVenue();
try {
  console.log("| What | Target | Measured |\n| --- | --- | --- |");
  for (const part of parts) for (const row of await part(venue)) console.log(`| ${row.join(" | ")} |`);
  const hardware = `${availableParallelism()} cores (${cpus()[0]?.model}, ${process.arch}), ${process.platform}`;
  console.log(
    `\nMeasured on ${hardware}, with Node.js ${process.versions.node} and Chromium ${venue.browser.version()}.`,
  );
} finally {
  await venue.close();
}
