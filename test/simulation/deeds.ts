import { isOpen } from "../../src/engine/episode/episode.rules.ts";
import type { Field, Offer, Values } from "../../src/engine/episode/view.ts";
import { HOME, SEATS, type SeatName, type Who } from "./cast.ts";
import type { Move } from "./moves.ts";
import type { Random } from "./random.ts";
import type { Simulation } from "./simulation.ts";

// Moves picked blindly would nearly all be refused, so each deed becomes a move that fits the table as it stands.

export const DEEDS = {
  proceed: 44,
  camp: 16,
  sheet: 10,
  detour: 9,
  errand: 9,
  play: 10,
  upset: 4,
  presence: 3,
  impatience: 2,
  request: 2,
};
export type Deed = keyof typeof DEEDS;

/** Mostly the two characters that several tabs can play. */
const FOCUS = [0, 0, 0, 1, 1, 1, 2, 3, 4, 5];
/** Every other action, also one that is added later, leads an episode on. */
const DETOURS = ["end", "deny", "stayOut", "putBack", "brokenShort", "brokenNone", "undo", "review", "clock"];
const CARDS_IN_SIGHT = 2;

export type Click = Extract<Move, ["click", ...unknown[]]>;

/** The buttons on one tab's cards for a character. */
export function buttonsOf(simulation: Simulation, seat: SeatName, who: Who, inSight = CARDS_IN_SIGHT): Click[] {
  const { actionsOffered, beastActions, beastsAlong, companionActions, companionsIn, shareFor } =
    simulation.module(seat);
  return simulation.episodes(seat, who).flatMap((seen, age) => {
    if (age >= inSight && !isOpen(seen.episode)) return [];
    const row = (companion: string, offers: Offer[]) =>
      offers.map(({ action }): Click => ["click", seat, who, action, age, { companion }]);
    const own = companionsIn(seen.episode).filter(({ isOwner }) => isOwner);
    const rows = [
      ...own.flatMap((each) => row(each.id, companionActions(seen, each, shareFor(seen, each)))),
      ...beastsAlong(seen.episode).flatMap((beast) => row(beast.id, beastActions(seen, beast))),
    ];
    return [...actionsOffered(seen).map(({ id }): Click => ["click", seat, who, id, age]), ...rows];
  });
}

/** Fills in the fields that go with a button. */
export function filledIn(simulation: Simulation, random: Random, click: Click): Click {
  const [, seat, who, id, age = 0, row] = click;
  const seen = simulation.episodes(seat, who)[age];
  const action =
    seen &&
    !row &&
    simulation
      .module(seat)
      .actionsOffered(seen)
      .find((each) => each.id === id);
  const fields = action ? (action.button(seen, {}).fields ?? []) : [];
  const typed = fields.filter(({ type, locked }) => !locked && (type === "text" || random.oneIn(3)));
  const input: Values = Object.fromEntries(typed.map((field) => [field.name, valueFor(field, random)]));
  return typed.length > 0 ? ["click", seat, who, id, age, input] : click;
}

function valueFor(field: Field, random: Random): string {
  if (field.type === "select") return random.oneOf(field.options).value;
  if (field.type === "checkbox") return field.value ? "" : "on";
  return field.type === "number" ? String(random.below(10)) : `Hamlet ${random.below(3)}`;
}

export function answerOf(simulation: Simulation, random: Random, seat: SeatName): Move | undefined {
  const labels = simulation.seats[seat].dialogs[0]?.spec.buttons.map(({ label }) => label);
  if (!labels) return undefined;
  if (random.oneIn(7)) return ["dismiss", seat];
  return ["answer", seat, labels.includes("Yes") && !random.oneIn(5) ? "Yes" : random.oneOf(labels)];
}

/** The next thing that some user has to do. */
function nextClick(simulation: Simulation, random: Random, isDetour: boolean): Move | undefined {
  const seats = random.around(simulation.online);
  const asked = seats.find((seat) => !isDetour && simulation.seats[seat].dialogs.length > 0);
  if (asked) return answerOf(simulation, random, asked);
  // A card mostly waits for its player or for a GM, so two seats are enough to look at.
  const looking = [false, true].flatMap((isGM) => seats.find((seat) => simulation.isGM(seat) === isGM) ?? []);
  for (const seat of random.around(looking)) {
    for (const who of random.around(simulation.cast)) {
      const buttons = buttonsOf(simulation, seat, who).filter(([, , , id]) => DETOURS.includes(id) === isDetour);
      if (buttons.length === 0) continue;
      const button = random.oneOf(buttons);
      if (button[3] !== "carryOn" || random.oneIn(2)) return filledIn(simulation, random, button);
      const endsFight = simulation.isGM(seat) && simulation.seats[seat].game.combats.size > 0;
      return endsFight ? ["endCombat", seat] : ["lookAt", seat, who, button[4]];
    }
  }
  return undefined;
}

export function playOf(random: Random, seat: SeatName, who: Who): Move {
  return [
    "play",
    seat,
    who,
    { damage: random.below(8), gold: random.oneOf([0, 0, -1, 3, 100]), spends: !random.oneIn(3) },
  ];
}

export function moveFor(simulation: Simulation, random: Random, deed: Deed): Move | undefined {
  if (deed === "presence") {
    const anyone = random.oneOf(["gm", "gm2", "player3", ...SEATS]);
    return [simulation.seats[anyone].online && !random.oneIn(4) ? "leave" : "reload", anyone];
  }
  const click = deed === "proceed" || deed === "detour" ? nextClick(simulation, random, deed === "detour") : undefined;
  if (click) return click;

  const who = simulation.cast[random.oneOf(FOCUS) % simulation.cast.length] as Who;
  const owners = SEATS.filter((seat) => simulation.owned(seat, who));
  const gms = owners.filter((seat) => simulation.isGM(seat));
  const players = owners.filter((seat) => !simulation.isGM(seat));
  if (owners.length === 0) return undefined;
  const seat = random.oneOf([...players, ...players, ...owners]);
  const gm = gms.length > 0 ? random.oneOf(gms) : undefined;
  const party = random.oneIn(3);

  switch (deed) {
    case "impatience":
      return ["camp", seat, who, random.oneOf(["inn", "campsite"])];
    case "request":
      return gm && ["groupRest", gm, random.oneOf(["short", "long"]), false];
    case "play":
      return random.oneIn(8) ? ["woundBeast", seat, 1 + random.below(9)] : playOf(random, seat, who);
    case "sheet":
      return random.oneOf<Move>([
        ["sheetRest", seat, who, "short"],
        ["sheetRest", seat, who, "short", { dialog: false }],
        ["sheetRest", seat, who, "short", { dialog: false, autoHD: true }],
        ["camp", seat, who, "short", { party }],
        ["sheetRest", seat, who, random.oneIn(4) ? "long" : "short", { dialog: random.oneIn(3) }],
        ["groupRest", gm ?? seat, random.oneIn(3) ? "long" : "short", random.oneIn(2)],
        ["answerRequest", seat, who],
      ]);
    case "errand":
      return random.oneOf<Move>([
        ["travel", seat, who, { heading: "away", miles: 1 + random.below(14) }, { party }],
        ["travel", seat, who, { heading: "away", miles: 5, pace: random.oneOf(["slow", "fast"]) }, { party: true }],
        ["travel", seat, who, { heading: random.oneOf(["back", { settlement: HOME }]), miles: 8 }, { party }],
        ["goOn", seat, who, random.below(3)],
        ["clickAgain", seat],
        ["repostCard", seat, who],
        ["catchUp", seat, who],
        ["macro", seat, who, random.oneOf(["campsite", "inn", "free", "short"]), { party }],
        settlementMove(simulation, seat, who, party, gm),
        ...Array<Move>(2).fill(questMove(simulation, seat, who, party, random.oneIn(4) ? gm : undefined)),
      ]);
    case "upset":
      return gm && upset(random, gm, seat, who);
    default: {
      const way = random.oneOf(["campsite", "inn", "campsite", "free", "inn", "campsite"]);
      const terrain = random.oneOf(["forest", "swamp", "mountain", "desert"]);
      return ["camp", seat, who, way, { party, override: random.oneIn(5) }, { terrain }];
    }
  }
}

function questMove(simulation: Simulation, seat: SeatName, who: Who, party: boolean, gm?: SeatName): Move {
  const character = simulation.owned(seat, who);
  const quest = character && simulation.module(seat).recordOf(character).standing.quest;
  if (!quest) return ["startQuest", seat, who, { party }];
  return gm ? ["closeQuest", gm, who] : ["endQuest", seat, who, { party }];
}

/** Home keeps its name, so there has to be another settlement to rename. */
function settlementMove(simulation: Simulation, seat: SeatName, who: Who, party: boolean, gm?: SeatName): Move {
  const character = simulation.owned(seat, who);
  const knowsOne = character && simulation.module(seat).standingOf(character).settlements.length > 0;
  return knowsOne || !gm ? ["rename", seat, who, "Saltmouth", { party }] : ["grant", gm, who];
}

function upset(random: Random, gm: SeatName, seat: SeatName, who: Who): Move {
  return random.oneOf<Move>([
    ["transform", gm, who],
    ["revert", seat, who],
    [
      "editRules",
      gm,
      random.oneOf([{ innPrice: 3 }, { shortRests: 1 }, { shortRests: 0 }]),
      random.oneOf(["swamp", "hills"]),
    ],
    ["flushChat", gm],
    ["deleteActor", gm, who],
    random.oneOf<Move>([
      ["deleteTable", gm],
      ["review", gm, who],
    ]),
    [random.oneOf(["resetCount", "grant"]), gm, who],
  ]);
}
