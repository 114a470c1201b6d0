import { expect, test } from "vitest";
import { idOf } from "../../sandbox/seed/documents.ts";
import { FINISHING } from "./crossings/finishing.ts";
import { FORMS } from "./crossings/forms.ts";
import { LATE_WRITES } from "./crossings/late-writes.ts";
import { STALE_TABS } from "./crossings/stale-tabs.ts";
import { UNDO } from "./crossings/undo.ts";
import { sheetOf } from "./sheet.ts";
import { replay } from "./verdict.ts";
import { actorIn } from "./witness.ts";

const CROSSINGS = [...LATE_WRITES, ...FINISHING, ...UNDO, ...STALE_TABS, ...FORMS];

// `replay` fails on any invariant.
test.each(CROSSINGS.map((crossing) => [crossing.name, crossing] as const))(
  "%s",
  async (_, { setup, moves, leaves = {} }) => {
    const played = replay(setup, moves);
    await expect(played).resolves.toBeDefined();
    const end = (await played).chronicle.worldAt();
    for (const [name, values] of Object.entries(leaves))
      expect(sheetOf(actorIn(end, idOf(name))!)).toMatchObject(values);
  },
);
