import { isOpen } from "../../src/rules/night.ts";
import { CHARACTERS, HOME, RULES, SEATS, type SeatName, type Who } from "./cast.ts";
import type { Intent } from "./histories.ts";
import type { Move } from "./moves.ts";
import type { Simulation } from "./simulation.ts";

// Turns an intent into something that a user could do at the table as it stands. Its numbers pick among the options.

export function oneOf<T>(options: readonly T[], number: number): T {
  return options[number % options.length] as T;
}

/** Mostly the two characters that several tabs can play. */
const FOCUS: Who[] = ["Wren", "Wren", "Wren", "Moss", "Moss", "Moss", "Brannoc", "Tamsin"];
const DETOURS = ["end", "deny", "stayOut", "brokenShort", "brokenNone", "undo", "review", "clock"];

export function onlineSeats({ seats }: Simulation): SeatName[] {
  return SEATS.filter((seat) => seats[seat].online);
}

type Click = Extract<Move, ["click", ...unknown[]]>;
const CARDS_IN_SIGHT = 2;

/** The buttons on one tab's cards for a character. */
export function buttonsOf(simulation: Simulation, seat: SeatName, who: Who): Click[] {
  const { actionsOffered, shareActionsOffered, companionsIn } = simulation.module(seat);
  return simulation.turns(seat, who).flatMap((turn, age) => {
    // Asking is slow, and nobody scrolls far back.
    if (age >= CARDS_IN_SIGHT && !isOpen(turn.night)) return [];
    return [
      ...actionsOffered(turn).map((action): Click => ["click", seat, who, action, age]),
      ...companionsIn(turn.night).flatMap((companion) =>
        shareActionsOffered(turn, companion).map((action): Click => [
          "click",
          seat,
          who,
          action,
          age,
          companion.name as Who,
        ]),
      ),
    ];
  });
}

export function answerOf(simulation: Simulation, seat: SeatName, number: number): Move | undefined {
  const labels = simulation.seats[seat].dialogs[0]?.spec.buttons.map(({ label }) => label);
  if (!labels) return undefined;
  if (number % 7 === 6) return ["dismiss", seat];
  return ["answer", seat, labels.includes("Yes") && number % 7 > 0 ? "Yes" : oneOf(labels, number >> 3)];
}

/** The next thing that some user has to do, starting the search at one seat. */
function nextClick(simulation: Simulation, { deed, a, b, c }: Intent): Move | undefined {
  const online = onlineSeats(simulation);
  const seats = online.map((_, index) => oneOf(online, a + index));
  for (const seat of deed === "proceed" ? seats : []) {
    const answer = answerOf(simulation, seat, b);
    if (answer) return answer;
  }
  // A player's card mostly waits for that player or for a GM, so two seats are enough to look at.
  const looking = [false, true].flatMap(
    (isGM) => seats.find((seat) => simulation.seats[seat].game.user.isGM === isGM) ?? [],
  );
  for (const seat of (c >> 2) % 2 ? looking : looking.reverse()) {
    for (const who of CHARACTERS.map((_, index) => oneOf(CHARACTERS, c + index))) {
      const buttons = buttonsOf(simulation, seat, who).filter(
        ([, , , action]) => DETOURS.includes(action) !== (deed === "proceed"),
      );
      if (buttons.length > 0) return oneOf(buttons, b);
    }
  }
  return undefined;
}

export function deedOf(simulation: Simulation, given: Intent): Move | undefined {
  const { deed, a, b, c } = given;
  const who = oneOf(FOCUS, a);
  const owners = SEATS.filter((seat) => simulation.owned(seat, who));
  const gms = owners.filter((seat) => simulation.seats[seat].game.user.isGM);
  const players = owners.filter((seat) => !gms.includes(seat));
  const seat: SeatName | undefined = oneOf([...players, ...players, ...players, ...gms], a >> 3);
  const gm: SeatName | undefined = oneOf(gms, a >> 3);

  if (deed === "presence") {
    const anyone = oneOf(["gm", "gm2", "gm", "gm2", ...SEATS] as const, b);
    return [simulation.seats[anyone].online && c % 4 > 0 ? "leave" : "reload", anyone];
  }
  const click = deed === "proceed" || deed === "anyButton" ? nextClick(simulation, given) : undefined;
  if (click || !seat) return click;
  switch (deed) {
    case "impatience":
      return ["camp", seat, who, b % 2 ? "inn" : "campsite"];
    case "request":
      return gm && ["groupRest", gm, b % 2 ? "short" : "long", false];
    case "fight":
      return ["fight", seat, who];
    case "sheet":
      return oneOf<Move>(
        [
          ["sheetRest", seat, who, "short"],
          ["sheetRest", seat, who, "short", { dialog: false }],
          ["sheetRest", seat, who, "short", { dialog: false, autoHD: true }],
          ["camp", seat, who, "short"],
          ["sheetRest", seat, who, c % 4 > 0 ? "short" : "long", { dialog: c % 3 === 0 }],
          c % 2 ? ["groupRest", gm ?? seat, c % 3 ? "short" : "long", c % 5 === 0] : ["answerRequest", seat, who],
          ["answerRequest", seat, who],
        ],
        b,
      );
    case "errand":
      return oneOf<Move>(
        [
          ["travel", seat, who, { direction: "away", miles: 1 + (c % 14) }],
          ["travel", seat, who, { direction: "back", miles: 6, destination: c % 2 ? HOME : undefined }],
          ["clickAgain", seat],
          ["click", seat, who, oneOf(["approve", "rest", "search", "undo", "clock"] as const, c), c % 2],
          ["repostCard", seat, who],
          ...Array<Move>(3).fill(questMove(simulation, seat, who, c % 4 ? undefined : gm)),
        ],
        b,
      );
    case "upset":
      return gm && upset(gm, seat, who, b, c);
    default: {
      const way = oneOf(["campsite", "inn", "campsite", "free", "inn", "campsite"] as const, b);
      const terrain = oneOf(["forest", "swamp", "mountain"], c);
      return ["camp", seat, who, way, { party: (b >> 3) % 3 === 0, terrain, override: c % 5 === 0 }];
    }
  }
}

function questMove(simulation: Simulation, seat: SeatName, who: Who, gm: SeatName | undefined): Move {
  const character = simulation.owned(seat, who);
  if (!character || simulation.module(seat).ledgerOf(character).standing.quest === null)
    return ["startQuest", seat, who];
  return gm ? ["closeQuest", gm, who] : ["endQuest", seat, who];
}

function upset(gm: SeatName, seat: SeatName, who: Who, b: number, c: number): Move {
  const terrains = RULES.terrains.filter(({ id }) => id !== "swamp").map((terrain) => ({ ...terrain, dc: 11 }));
  return oneOf<Move>(
    [
      ["transform", gm, who],
      ["transform", gm, who],
      ["revert", seat, who],
      ["editRules", gm, oneOf([{ innPrice: 3 }, { shortRests: 1 }, { terrains }], c)],
      ["flushChat", gm],
      ["deleteTable", gm],
      c % 2 ? ["deleteActor", gm, who] : ["resetCount", gm, who],
    ],
    b,
  );
}
