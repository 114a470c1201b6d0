// Turns a seed into a history: a series of things that users do, some of them with a fault in the middle.
import { POLICIES } from "../../src/engine/episode/approval.rules.ts";
import { ACTIVITIES, chooseMoves, competingMove } from "./choices.ts";
import type { Move, UserMove } from "./moves.ts";
import { OTHER_MODULES, type OtherModule } from "./other-modules.ts";
import { Random } from "./random.ts";
import { SEATS, type SeatName, type Setup } from "./setup.ts";
import type { Simulation } from "./simulation.ts";

const FEWEST_ACTIVITIES = 6;
const MOST_ACTIVITIES = 16;
const FAULTS = { none: 64, doubleClick: 6, competitor: 14, reload: 6, drop: 6, gift: 4 };
/** Longer than another module takes to restart a rest. */
const PAUSE = 2000;

export interface History {
  setup: Setup;
  /** Each move is chosen when the one before it has been made. */
  moves(simulation: Simulation): Iterable<Move>;
}

export function historyFrom(seed: number): History {
  const random = new Random(seed);
  const characters = random.oneOf([3, 3, 3, 4, 5]);
  const isOnline = {
    player1: true,
    player2: !random.oneIn(5),
    player3: random.oneIn(4),
    gm: !random.oneIn(5),
    tab2: random.oneIn(3),
  };
  const setup: Setup = {
    foundry: random.oneOf([13, 14]),
    policy: random.oneOf(POLICIES),
    playersMayRest: !random.oneIn(8),
    provisions: random.oneIn(3),
    otherModules: (Object.keys(OTHER_MODULES) as OtherModule[]).filter(() => random.oneIn(6)),
    characters,
    members: characters - Number(random.oneIn(3)),
    secondTab: random.oneOf(["player1", "player1", "gm", "gm2"]),
    online: SEATS.filter((seat) => isOnline[seat]),
    seed,
  };
  return {
    setup,
    *moves(simulation) {
      const count = FEWEST_ACTIVITIES + random.below(MOST_ACTIVITIES - FEWEST_ACTIVITIES + 1);
      for (let done = 0; done < count; done++) {
        for (const move of chooseMoves(simulation, random, random.weighted(ACTIVITIES))) {
          yield move;
          if (isClick(move)) yield* faultAfter(simulation, random, move);
          yield ["wait", PAUSE];
        }
        for (const seat of simulation.online) {
          if (simulation.askedToReload.has(seat) && !random.oneIn(4)) yield* [["load", seat], ["deliver"]] as Move[];
        }
      }
    },
  };
}

function isClick(move: Move): move is UserMove {
  return ["camp", "card", "setOut", "rename", "answer", "macro", "sheetRest", "answerRequest"].includes(move[0]);
}

/** Something that happens while a click's writes are on their way. */
function* faultAfter(simulation: Simulation, random: Random, click: UserMove): Generator<Move> {
  const fault = random.weighted(FAULTS);
  if (fault === "none") return;
  const [, seat] = click;
  const rounds = random.below(random.oneOf([2, 5, 12]));
  if (rounds > 0) yield ["deliver", rounds];
  if (!simulation.isIdle) simulation.reached.add(`${fault} during a write`);

  // A companion's tab is writing too, when they rest without a click.
  const affected = random.oneIn(4) ? random.oneOf(simulation.online) : seat;
  if (fault === "doubleClick" && click[0] !== "answer") yield ["clickAgain", seat];
  if (fault === "competitor") yield* competingMove(simulation, random, click);
  if (fault === "reload") yield ["load", affected];
  if (fault === "drop") yield* dropOf(simulation, random, affected);
  if (fault === "gift") {
    const name = simulation.names.find((each) => each === click[2]) ?? random.oneOf(simulation.names);
    yield ["play", "gm", name, { gold: 100 }];
  }
}

function* dropOf(simulation: Simulation, random: Random, seat: SeatName): Generator<Move> {
  yield* [["drop", seat, random.oneIn(2)], ["deliver"]] as Move[];
  // Any user goes on clicking, also the one whose socket is down.
  if (random.oneIn(2)) yield* [...chooseMoves(simulation, random, "proceed"), ["deliver"]] as Move[];
  yield ["reconnect", seat];
}
