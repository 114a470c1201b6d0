// Chooses what users do next from what their screens offer, since blind moves would nearly all be refused.
import { idOf } from "../../sandbox/seed/documents.ts";
import { PARTY } from "../../sandbox/seed/world.ts";
import type { Field, Values } from "../../src/engine/episode/view.ts";
import { campButtons, cardButtons, cardsInCamp, cardsInChat, setOutButton, type Button } from "./buttons.ts";
import type { Move, UserMove } from "./moves.ts";
import type { Random } from "./random.ts";
import { BEAST, SEATS, type Name, type SeatName } from "./setup.ts";
import type { Simulation } from "./simulation.ts";

/** Each with its weight. */
export const ACTIVITIES = {
  proceed: 40,
  clickAnything: 12,
  camp: 14,
  travel: 9,
  restFromSheet: 7,
  play: 10,
  comeOrGo: 4,
  runTheGame: 5,
  waitLong: 2,
};

/** These stop or reverse something, or only tidy up. Any other action, also a new one, moves the game on. */
const DETOURS = [
  "end",
  "deny",
  "skip",
  "goOn",
  "putBack",
  "undo",
  "review",
  "clock",
  "bareClock",
  "letThemRest",
  "brokenShort",
  "brokenNone",
];
const MINUTE = 60_000;

export function chooseMoves(simulation: Simulation, random: Random, activity: keyof typeof ACTIVITIES): Move[] {
  if (activity === "waitLong") return [["wait", random.oneOf([11, 11, 25 * 60]) * MINUTE]];
  if (activity === "comeOrGo" || simulation.online.length === 0) {
    const seat = random.oneOf(SEATS);
    return [[simulation.seats[seat].online ? "closeTab" : "load", seat]];
  }
  if (activity === "proceed" || activity === "clickAnything") {
    const click = nextClick(simulation, random, simulation.online, activity === "clickAnything");
    return click ? [click] : chooseMoves(simulation, random, random.oneOf(["camp", "camp", "travel", "play"]));
  }
  const gm = simulation.upToDate.find((seat) => simulation.isGM(seat));
  const name = random.oneOf(simulation.names);
  if (activity === "runTheGame") return gm ? gmMoves(simulation, random, gm, name) : [["load", "gm"]];

  const owner = chooseOwner(simulation, random, simulation.online);
  if (!owner) return [];
  if (activity === "play") return playMoves(simulation, random, gm ?? owner[0], gm ? name : owner[1]);
  const choose = { camp: campClick, travel: travelClick, restFromSheet: sheetRest }[activity];
  const move = choose(simulation, random, ...owner);
  return move ? [move] : [];
}

/** What another tab does at the same moment: the same for its own character, or else any click. */
export function competingMove(simulation: Simulation, random: Random, click: UserMove): Move[] {
  const others = simulation.online.filter((seat) => seat !== click[1]);
  const [seat, name] = chooseOwner(simulation, random, others) ?? [];
  const isSame = seat && name && click[0] !== "card" && click[0] !== "answer" && !random.oneIn(4);
  if (isSame) {
    const sharesCharacter = click[2] === PARTY || (simulation.owned(seat, click[2] as Name) && random.oneIn(2));
    return [[click[0], seat, sharesCharacter ? click[2] : name, ...click.slice(3)] as UserMove];
  }
  const move = nextClick(simulation, random, others, random.oneIn(2));
  return move ? [move] : [];
}

/** One of these seats with a character of theirs, and mostly a player's. */
function chooseOwner(simulation: Simulation, random: Random, seats: SeatName[]): [SeatName, Name] | undefined {
  const owners = seats.flatMap((seat) =>
    simulation.names.flatMap((name) => (simulation.owned(seat, name) ? [[seat, name] as [SeatName, Name]] : [])),
  );
  const players = owners.filter(([seat]) => !simulation.isGM(seat));
  const candidates = players.length > 0 && !random.oneIn(6) ? players : owners;
  return candidates.length > 0 ? random.oneOf(candidates) : undefined;
}

/** An answer to a dialog, or a button on a card. */
function nextClick(simulation: Simulation, random: Random, seats: SeatName[], anything: boolean): UserMove | undefined {
  const inTurn = random.around(seats);
  const asked = inTurn.find((seat) => simulation.seats[seat].dialogs.length > 0);
  if (asked && !anything) return dialogAnswer(simulation, random, asked);
  for (const seat of inTurn) {
    const inCamp = simulation.isGM(seat) ? [] : simulation.names.flatMap((name) => cardsInCamp(simulation, seat, name));
    const cards = [...cardsInChat(simulation, seat, anything ? 3 : 1), ...inCamp];
    for (const card of random.around([...new Map(cards.map((each) => [each.episode, each])).values()])) {
      const buttons = cardButtons(simulation, seat, card).filter(({ action }) => anything || !DETOURS.includes(action));
      if (buttons.length > 0) return filledIn(random, random.oneOf(buttons));
    }
  }
  return undefined;
}

function dialogAnswer(simulation: Simulation, random: Random, seat: SeatName): UserMove {
  const labels = simulation.seats[seat].dialogs[0].spec.buttons.map(({ label }) => label);
  if (random.oneIn(8)) return ["dismiss", seat];
  return ["answer", seat, labels.includes("Yes") && !random.oneIn(4) ? "Yes" : random.oneOf(labels)];
}

function filledIn(random: Random, button: Button): UserMove {
  const edited = button.fields.filter(({ type, locked }) => !locked && (type === "text" || random.oneIn(3)));
  return button.move(Object.fromEntries(edited.map((field) => [field.name, valueFor(random, field)])));
}

function valueFor(random: Random, field: Field): string | undefined {
  if (field.type === "select") return random.oneOf(field.options)?.value;
  if (field.type === "checkbox") return field.value ? "" : "on";
  return field.type === "number" ? String(1 + random.below(12)) : `Hamlet ${random.below(3)}`;
}

/** Who comes along: mostly whoever the window has ticked. */
function company(simulation: Simulation, random: Random): Values {
  const tick = `along-${idOf(random.oneOf(simulation.names))}`;
  const usual = [{}, {}, {}, { party: "on" }, { party: "on" }];
  return random.oneOf<Values>([...usual, { party: "" }, { party: "on", [tick]: "" }, { party: "on", [tick]: "on" }]);
}

function campClick(simulation: Simulation, random: Random, seat: SeatName, name: Name): UserMove | undefined {
  const override = simulation.isGM(seat) && random.oneIn(3) ? { override: "on" } : {};
  const window = random.oneIn(5) ? PARTY : name;
  const buttons = campButtons(simulation, seat, window, { ...company(simulation, random), ...override });
  // Start quest is nearly always on offer, and would crowd out the rests.
  const wanted = buttons.filter(({ action }) => action !== "startQuest" || random.oneIn(2));
  return wanted.length > 0 ? filledIn(random, random.oneOf(wanted)) : undefined;
}

function travelClick(simulation: Simulation, random: Random, seat: SeatName, name: Name): UserMove | undefined {
  if (random.oneIn(12)) return ["rename", seat, name, `Hamlet ${random.below(3)}`];
  const button = setOutButton(simulation, seat, name, { ...company(simulation, random), distance: "7" });
  return button && filledIn(random, button);
}

function sheetRest(simulation: Simulation, random: Random, seat: SeatName, name: Name): UserMove {
  const length = simulation.isGM(seat) && random.oneIn(2) ? "long" : "short";
  return random.oneOf<UserMove>([
    ["sheetRest", seat, name, "short"],
    ["sheetRest", seat, name, length, { dialog: false }],
    ["sheetRest", seat, name, "short", { dialog: false, autoHD: true }],
    ["macro", seat, name, random.oneOf(["campsite", "inn", "free", "short", "safe"]), random.oneIn(2)],
  ]);
}

function playMoves(simulation: Simulation, random: Random, seat: SeatName, name: Name): Move[] {
  const fight: Move = ["play", seat, name, { hitPoints: -1 - random.below(8), spends: true }];
  const fall: Move = ["play", seat, name, { hitPoints: -100 }];
  return random.oneOf<Move[]>([
    ...Array<Move[]>(7).fill([fight]),
    [fall],
    random.oneIn(2) ? [fall, ["die", seat, name]] : [["revert", seat, name]],
    [["play", seat, name, { hitPoints: 5, gold: 4 }]],
    [["play", seat, name, { gold: -1000 }]],
    [["play", seat, BEAST, { hitPoints: -5 }]],
  ]);
}

function gmMoves(simulation: Simulation, random: Random, gm: SeatName, name: Name): Move[] {
  const length = random.oneOf(["short", "long"]);
  return random.oneOf<Move[]>([
    [["leaveGroup", gm, name]],
    [["joinGroup", gm, simulation.names.at(-1) as Name]],
    [["joinGroup", gm, name]],
    [["deleteActor", gm, name]],
    [["groupRest", gm, length, true]],
    [
      ["groupRest", gm, length, false],
      ["answerRequest", "player1", simulation.names[0]],
    ],
    [["transform", gm, name]],
    [[random.oneOf(["resetShortRests", "grantSettlement", "closeQuest"]), gm, name]],
    [["editRules", gm, random.oneOf([{ innPrice: 3 }, { shortRests: 1 }])]],
    [[simulation.seats[gm].game.combats.size > 0 ? "endCombat" : "clearChat", gm]],
  ]);
}
