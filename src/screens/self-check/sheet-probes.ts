import { rollSurvival, survivalOf } from "../../platform/dnd5e/survival";
import { expectPresent, expectSame, type Probe } from "./probe";
import { exhaust } from "./rest-probes";

const STATUSES = ["surprised", "malnutrition", "dehydration"];

export const odds: Probe = async (scratch) => {
  // Which of dnd5e's totals include exhaustion differs between its versions.
  await exhaust(scratch, 1);
  const expected = expectPresent("skills.sur", survivalOf(scratch));
  const { roll, value } = expectPresent("rollSkill", await rollSurvival(scratch, 10, false));
  expectSame(roll.formula, [value.total - value.d20, value.roll ?? "normal"], [expected.bonus, expected.roll]);
};

export const watchAndHunger: Probe = async (scratch) => {
  expectSame("skills.prc.passive", scratch.system.skills?.prc?.passive, 12);
  for (const status of STATUSES) await scratch.toggleStatusEffect(status, { active: true });
  const missing = STATUSES.filter((status) => !scratch.statuses.has(status));
  expectSame("missing statuses", missing, []);
};

export const sheetButton: Probe = async (scratch) => {
  const window = expectPresent("sheet", scratch.sheet) as foundry.applications.api.ApplicationV2;
  try {
    await window.render({ force: true });
    // dnd5e leaves out the row of buttons when players may not rest, and the counts then stand alone.
    expectPresent(".make-camp-sheet", window.element.querySelector(".make-camp-sheet"));
  } finally {
    await window.close();
  }
};
