import fc from "fast-check";
import { POLICIES } from "../../src/rules/approval.ts";
import { CHARACTERS, SEATS, type SeatName, type Setup, type Who } from "./cast.ts";
import { answerOf, buttonsOf, deedOf, oneOf, onlineSeats } from "./deeds.ts";
import type { Move } from "./moves.ts";
import type { Simulation } from "./simulation.ts";

// Moves picked blindly would nearly all be refused. So fast-check generates intents, which become moves that fit the
// table as it then stands.

function weighted<Name extends string>(weights: Record<Name, number>): fc.Arbitrary<Name> {
  const entries = Object.entries<number>(weights);
  return fc.noBias(fc.constantFrom(...entries.flatMap(([name, weight]) => Array<Name>(weight).fill(name as Name))));
}

const DEEDS = {
  proceed: 44,
  camp: 16,
  sheet: 10,
  anyButton: 10,
  errand: 8,
  fight: 4,
  upset: 5,
  presence: 3,
  impatience: 3,
  request: 2,
};
/** What goes wrong as the deed is done. */
const FAULTS = {
  none: 40,
  slow: 8,
  twice: 5,
  together: 12,
  reload: 10,
  reject: 6,
  stall: 4,
  overtaken: 6,
  lag: 4,
  pause: 4,
};

const pick = fc.noBias(fc.nat(9999));
const intent = fc.record({ deed: weighted(DEEDS), fault: weighted(FAULTS), a: pick, b: pick, c: pick, d: pick });
export type Intent = typeof intent extends fc.Arbitrary<infer Value> ? Value : never;

export const setups: fc.Arbitrary<Omit<Setup, "foundry">> = fc.noBias(
  fc.record({
    policy: fc.constantFrom(...POLICIES.toReversed()),
    playersMayRest: fc.constantFrom(true, true, true, true, true, false),
    twoTabs: fc.constantFrom("player1", "player1", "gm"),
    seed: pick,
  }),
);

// A failing history shrinks by losing intents. Smaller numbers would only pick other moves, and take minutes to find.
export const histories = fc.noBias(fc.array(fc.noShrink(intent), { maxLength: 40, size: "max" }));

const GM_ONLY = ["transform", "deleteActor", "resetCount", "closeQuest"];

/** The same deed from another tab that could do it too. */
function fromElsewhere(simulation: Simulation, move: Move, number: number): Move[] {
  const [name, seat, who, action] = move;
  const others = onlineSeats(simulation).filter((other) => other !== seat);
  for (const other of others.map((_, index) => oneOf(others, number + index))) {
    const answer = name === "answer" && answerOf(simulation, other, number);
    if (answer) return [answer];
    if (!CHARACTERS.includes(who as Who) || !simulation.owned(other, who as Who)) continue;
    if (name !== "click") return GM_ONLY.includes(name) ? [] : [move.with(1, other) as Move];
    const buttons = buttonsOf(simulation, other, who).filter((button) => number % 5 === 0 || button[3] === action);
    if (buttons.length > 0) return [oneOf(buttons, number >> 2)];
  }
  return [];
}

export function* movesFor(simulation: Simulation, given: Intent): Generator<Move> {
  const { fault, c, d } = given;
  let deed = deedOf(simulation, given);
  if (!deed) return;
  if (given.deed === "impatience") {
    yield* [deed, ["deliver"], ["wait", (d % 3 ? 10 : 9) * 60_000]] as Move[];
    deed = ["click", deed[1] as SeatName, deed[2] as Who, "goAhead"];
  } else if (given.deed === "request") {
    yield* [deed, ["deliver"]] as Move[];
    deed = ["answerRequest", "player1", oneOf(["Wren", "Moss"] as const, c)];
  }
  const seat = deed[1] as SeatName;
  const some: Move = ["deliver", d % 6];

  if (fault === "reject") yield ["reject", seat, d % 5];
  if (fault === "lag") yield ["hold", oneOf(SEATS, d), "down"];
  yield deed;
  switch (fault) {
    case "slow":
      yield some;
      return;
    case "twice":
      yield* [["deliver", d % 3], deed[0] === "click" ? ["clickAgain", seat] : deed] as Move[];
      break;
    case "together":
      if (c % 2) yield ["deliver", c % 5];
      yield* fromElsewhere(simulation, deed, d);
      break;
    case "reload":
      yield* [some, ["reload", seat]] as Move[];
      break;
    case "stall":
      yield* [some, ["hold", seat, "up"]] as Move[];
      break;
    case "overtaken":
      // One tab's write is held up while another acts on the same character, and then it lands after all.
      yield* [some, ["hold", seat, "up"], ["deliver"]] as Move[];
      yield* fromElsewhere(simulation, ["click", seat, deed[2] as Who, c % 3 ? "rest" : "end"], d);
      yield* [["deliver"], ["wait", 6000], ["release", seat], ["deliver", c % 4]] as Move[];
      if (d % 4 === 0) yield ["reload", seat];
  }
  yield ["deliver"];
  if (fault === "pause") yield ["wait", oneOf([3000, 6000, 11 * 60_000], d)];

  // A line comes back soon, or a history would be spent waiting.
  const { up, down } = simulation.held;
  if (c % 3 === 0) for (const held of new Set([...up, ...down])) yield ["release", held];
}
