import { describe, expect, it } from "vitest";
import { NOBODY, reassigned, rosterOf, type Sentry } from "../../../src/features/watches/roster.rules.ts";
import { guardAt, surprises } from "../../../src/features/watches/surprise.rules.ts";

const sentry = (name: string, passive: number | undefined, stands = 1): Sentry => ({ id: name, name, passive, stands });
const [SCOUT, PRIEST, ELF, DOWNED] = [
  sentry("scout", 15),
  sentry("priest", 12),
  sentry("elf", 13, 2),
  sentry("down", 19, 0),
];
const PENALTIES = { watchRainPenalty: 5, watchSleepPenalty: 5 };

const faces = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const names = (sentries: Sentry[], order?: readonly string[]) => rosterOf(sentries, order).map((each) => each?.name);

/** For each face of the d4, how many faces of the d20 surprise the camp. */
function surprising(sentries: Sentry[], { stealth = 4, wet = false, warded = false }) {
  return faces(4).map((die) => {
    const guard = guardAt(die, { sentries, order: [], wet }, PENALTIES);
    return faces(20).filter((d20) => surprises({ ...guard, d20, stealth, warded })).length;
  });
}

it.each([
  ["two campers", [PRIEST, SCOUT], {}, [9, 12, 14, 14]],
  ["two campers in the rain", [PRIEST, SCOUT], { wet: true }, [14, 17, 19, 19]],
  ["a full watch", [PRIEST, ELF, SCOUT], {}, [9, 11, 11, 12]],
  ["a camp whose keenest is down", [DOWNED, PRIEST], {}, [12, 17, 17, 17]],
  ["a camper with no Perception", [sentry("blank", undefined)], { stealth: 0 }, [10, 15, 15, 15]],
  ["clumsy foes", [SCOUT], { stealth: -5 }, [0, 5, 5, 5]],
  ["unseen foes", [PRIEST], { stealth: 12 }, [20, 20, 20, 20]],
  ["a shelter spell", [PRIEST], { stealth: 12, wet: true, warded: true }, [0, 0, 0, 0]],
])("every face of both dice, for %s", (_, sentries, night, expected) => {
  expect(surprising(sentries, night)).toEqual(expected);
});

describe("a roster", () => {
  it("gives the watches to the keenest, when there are more than enough", () => {
    expect(names([sentry("dull", 8), PRIEST, ELF, SCOUT])).toEqual(["scout", "elf", "elf", "priest"]);
  });

  it("fills the watch of someone who has not come, or who can stand no more", () => {
    expect(names([SCOUT, ELF], ["gone", "scout", "scout", NOBODY])).toEqual(["elf", "scout", "elf", undefined]);
  });

  it("keeps a watch that was empty for want of campers open to a newcomer", () => {
    const order = reassigned([SCOUT, PRIEST], [], 0, "priest");
    expect(names([SCOUT, PRIEST, ELF], order)).toEqual(["priest", "scout", "elf", "elf"]);
  });

  it("gives any watch to anyone who is chosen for it, and nobody more than they can stand", () => {
    const sentries = [SCOUT, PRIEST, ELF, sentry("dull", 8)];
    const choices = faces(4).flatMap((watch) => [...sentries.map(({ id }) => id), NOBODY].map((id) => ({ watch, id })));
    for (const first of choices) {
      for (const { watch, id } of choices) {
        const earlier = reassigned(sentries, [], first.watch - 1, first.id);
        const roster = names(sentries, reassigned(sentries, earlier, watch - 1, id));
        expect(roster[watch - 1] ?? NOBODY).toBe(id);
        expect(sentries.filter(({ name, stands }) => roster.filter((each) => each === name).length > stands)).toEqual(
          [],
        );
      }
    }
  });
});
