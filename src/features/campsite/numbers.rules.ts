import * as v from "valibot";
import {
  fault,
  oneOf,
  onUnlessSwitchedOff,
  whole,
  yesOrNo,
  type Ruleset,
  type RulesetError,
  type RulesetPart,
} from "../../engine/ruleset/ruleset.rules";
import { restLength, type RestLength } from "../../platform/dnd5e/rest/recovery.rules";
import { LIKELIHOODS, shiftLikelihood, type Likelihood } from "../oracle/likelihood.rules";
import { typedLikelihood } from "../oracle/oracle.rules";
import { POPULATIONS, type Population } from "../place/place.rules";

/** `null` leaves that end open. */
export interface MarginBand {
  from: number | null;
  to: number | null;
  likelihood: Likelihood;
}

declare module "../../engine/ruleset/ruleset.rules" {
  interface Ruleset {
    campsites: boolean;
    margins: MarginBand[];
    /** Steps along the oracle's ladder. */
    populations: Record<Population, number>;
    tentSleeps: number;
    bivouacPenalty: number;
    longRestWithoutCampsite: Likelihood;
    travelOnDie: number;
    bestOutdoors: RestLength;
  }
}

const band = v.strictObject({
  from: v.nullable(whole(-99, 99)),
  to: v.nullable(whole(-99, 99)),
  likelihood: typedLikelihood,
});

export const campsiteNumbers: RulesetPart = {
  fields: {
    campsites: onUnlessSwitchedOff,
    poorNightCounts: {
      schema: yesOrNo,
      initial: true,
      editor: { section: "rests", applies: ({ campsites }) => campsites },
    },
    margins: {
      schema: v.pipe(v.array(band, "notList"), v.nonEmpty("missing")),
      initial: [
        { from: null, to: -9, likelihood: "sureThing" },
        { from: -8, to: -6, likelihood: "nearSureThing" },
        { from: -5, to: -4, likelihood: "veryLikely" },
        { from: -3, to: -2, likelihood: "likely" },
        { from: -1, to: -1, likelihood: "somewhatLikely" },
        { from: 0, to: 1, likelihood: "average" },
        { from: 2, to: 3, likelihood: "unlikely" },
        { from: 4, to: 5, likelihood: "veryUnlikely" },
        { from: 6, to: 8, likelihood: "noWay" },
        { from: 9, to: null, likelihood: "impossible" },
      ],
      // More than fit between the lowest margin and the highest.
      most: { entries: 200, cause: "tooManyBands" },
    },
    populations: {
      schema: v.strictObject(v.entriesFromList(POPULATIONS, whole(-10, 10))),
      initial: { deserted: -1, wild: 0, settled: 1, crowded: 2 },
    },
    tentSleeps: { schema: whole(1, 99), initial: 2, editor: { section: "campsites" } },
    bivouacPenalty: { schema: whole(-20, 20), initial: 3, editor: { section: "campsites" } },
    longRestWithoutCampsite: {
      schema: typedLikelihood,
      initial: "unlikely",
      editor: { section: "campsites", choices: { values: LIKELIHOODS, labels: "Likelihood" } },
    },
    bestOutdoors: {
      schema: oneOf(restLength.options, "notRestLength"),
      initial: "long",
      optional: true,
      editor: { section: "campsites", choices: { values: restLength.options, labels: "BestOutdoors" } },
    },
    travelOnDie: { schema: whole(1, 100), initial: 2, editor: { section: "campsites" } },
  },
  /** Every margin must fall in exactly one band. */
  *faults({ margins }): Generator<RulesetError> {
    let covered: number | undefined;
    for (const band of lowestFirst(margins)) {
      const from = lowEnd(band);
      const to = band.to ?? Infinity;
      const field = `margins.${margins.indexOf(band)}`;
      if (to < from) yield fault(field, "backwards", from);
      else if (covered !== undefined && from <= covered)
        yield fault(field, "overlap", band.from ?? Math.min(to, covered));
      else if (from > (covered ?? -Infinity) + 1) yield fault(field, "gap", from - 1);
      covered = Math.max(covered ?? to, to);
    }
    if (covered !== undefined && covered < Infinity) yield fault("margins", "gap", covered + 1);
  },
  tidied: (ruleset) => ({ ...ruleset, margins: lowestFirst(ruleset.margins) }),
};

function lowEnd(band: MarginBand): number {
  return band.from ?? -Infinity;
}

function lowestFirst(bands: MarginBand[]): MarginBand[] {
  return bands.toSorted((a, b) => lowEnd(a) - lowEnd(b) || 0);
}

/** `population` is in steps along the ladder. */
export function interruptionLikelihood(
  margin: number,
  population: number,
  { margins }: Pick<Ruleset, "margins">,
): Likelihood {
  // Some modules add a fraction to a check; it never lifts a margin into the next band.
  const floored = Math.floor(margin);
  const found = margins.find(({ from, to }) => floored >= (from ?? -Infinity) && floored <= (to ?? Infinity));
  if (!found) throw new RangeError(`No band holds a margin of ${margin}`);
  return shiftLikelihood(found.likelihood, population);
}
