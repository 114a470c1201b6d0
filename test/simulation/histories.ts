import { POLICIES } from "../../src/engine/episode/approval.rules.ts";
import { CHARACTERS, SEATS, type SeatName, type Setup, type Who } from "./cast.ts";
import { answerOf, buttonsOf, DEEDS, filledIn, moveFor, playOf, type Deed } from "./deeds.ts";
import type { Move } from "./moves.ts";
import { Random } from "./random.ts";
import type { Simulation } from "./simulation.ts";

// A history is a row of deeds, each with something that goes wrong as it is done.

const FAULTS = {
  none: 40,
  slow: 6,
  twice: 4,
  together: 10,
  reload: 6,
  cutOff: 6,
  reject: 6,
  stall: 3,
  overtaken: 10,
  lag: 3,
  miss: 3,
  skew: 2,
  pause: 4,
};
const FEWEST_DEEDS = 10;
const MOST_DEEDS = 36;
const MINUTE = 60_000;

export interface History {
  setup: Setup;
  moves(simulation: Simulation): Iterable<Move>;
}

export function historyFrom(seed: number): History {
  const random = new Random(seed);
  const mayBeAbsent = {
    gm: random.oneIn(6),
    gm2: !random.oneIn(4),
    player3: !random.oneIn(4),
    player2: random.oneIn(4),
  };
  const setup: Setup = {
    foundry: random.oneOf([13, 14]),
    policy: random.oneOf(POLICIES),
    playersMayRest: !random.oneIn(6),
    twoTabs: random.oneOf(["player1", "player1", "gm"]),
    provisions: random.oneIn(3),
    size: random.oneOf([3, 3, 3, 4, 4, 5, 6]),
    absent: SEATS.filter((seat) => mayBeAbsent[seat as keyof typeof mayBeAbsent]),
    seed,
  };
  return {
    setup,
    *moves(simulation) {
      const deeds = FEWEST_DEEDS + random.below(MOST_DEEDS - FEWEST_DEEDS + 1);
      for (let done = 0; done < deeds; done++) yield* movesFor(simulation, random, random.weighted(DEEDS));
    },
  };
}

const GM_ONLY = ["transform", "deleteActor", "resetCount", "closeQuest", "grant", "review"];

/** The same deed from another tab that could do it too, or else another button of that character's. */
function fromElsewhere(simulation: Simulation, random: Random, move: Move): Move[] {
  const [name, seat, who, action] = move;
  for (const other of random.around(simulation.online.filter((each) => each !== seat))) {
    const answer = name === "answer" && answerOf(simulation, random, other);
    if (answer) return [answer];
    if (!CHARACTERS.includes(who as Who) || !simulation.owned(other, who as Who)) continue;
    if (name !== "click") return GM_ONLY.includes(name) ? [] : [move.with(1, other) as Move];
    const any = random.oneIn(5);
    const buttons = buttonsOf(simulation, other, who).filter((button) => any || button[3] === action);
    if (buttons.length > 0) return [filledIn(simulation, random, random.oneOf(buttons))];
  }
  return [];
}

/** While one tab's line is held, others carry on with the character. */
function* meanwhile(simulation: Simulation, random: Random, seat: SeatName, who: Who): Generator<Move> {
  if (!random.oneIn(3)) {
    yield* fromElsewhere(simulation, random, ["click", seat, who, random.oneIn(4) ? "end" : "rest"]);
    yield* [["deliver"], ["wait", 6000]] as Move[];
  }
  if (!random.oneIn(4)) yield* fromElsewhere(simulation, random, playOf(random, seat, who));
  if (random.oneIn(3)) yield ["woundBeast", random.oneOf(["player1", "gm"]), 1 + random.below(9)];
  yield ["deliver"];
}

function* movesFor(simulation: Simulation, random: Random, deed: Deed): Generator<Move> {
  let move = moveFor(simulation, random, deed);
  if (!move) return;
  if (deed === "impatience") {
    yield* [move, ["deliver"], ["wait", (random.oneIn(3) ? 9 : 10) * MINUTE]] as Move[];
    move = ["click", move[1] as SeatName, move[2] as Who, "goAhead"];
  } else if (deed === "request") {
    yield* [move, ["deliver"]] as Move[];
    move = ["answerRequest", "player1", random.oneOf(["Wren", "Moss"])];
  }
  const seat = move[1] as SeatName;
  const who = CHARACTERS.includes(move[2] as Who) ? (move[2] as Who) : random.oneOf(["Wren", "Moss"]);
  const some: Move = ["deliver", random.below(6)];
  const fault = random.weighted(FAULTS);

  if (fault === "reject") yield ["reject", seat, random.below(5)];
  if (fault === "lag") yield ["hold", random.oneOf(SEATS), "down"];
  if (fault === "miss") yield ["miss", random.oneOf(SEATS), random.below(4)];
  if (fault === "skew") yield ["skew", seat, random.oneOf([6000, -6000, 10 * MINUTE, -10 * MINUTE])];
  if (fault === "cutOff") yield ["stall", seat, "down", Number(random.oneIn(4))];
  if (fault === "overtaken") yield ["stall", seat, "up", Number(random.oneIn(4))];
  yield move;
  switch (fault) {
    case "slow":
      yield some;
      return;
    case "twice":
      yield* [["deliver", random.below(3)], move[0] === "click" ? ["clickAgain", seat] : move] as Move[];
      break;
    case "together":
      if (random.oneIn(2)) yield some;
      yield* fromElsewhere(simulation, random, move);
      break;
    case "reload":
      yield* [some, ["reload", seat]] as Move[];
      break;
    case "stall":
      yield* [some, ["hold", seat, "up"]] as Move[];
      break;
    case "cutOff":
      yield ["deliver"];
      yield [simulation.held.down.has(seat) ? "reload" : "release", seat];
      break;
    case "overtaken":
      yield ["deliver"];
      if (simulation.held.up.has(seat)) {
        yield* meanwhile(simulation, random, seat, who);
        yield* [
          ["release", seat],
          ["deliver", random.below(4)],
        ] as Move[];
        if (random.oneIn(4)) yield ["reload", seat];
      } else yield ["release", seat];
  }
  yield ["deliver"];
  if (fault === "pause") yield ["wait", random.oneOf([3000, 6000, 11 * MINUTE])];

  // A line comes back soon, or a history would be spent waiting.
  const { up, down } = simulation.held;
  if (random.oneIn(3)) for (const held of new Set([...up, ...down])) yield ["release", held];
}
