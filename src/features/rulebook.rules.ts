import { correctionRules } from "../engine/episode/correction.rules";
import { restCounts } from "../engine/record/standing.rules";
import { sheetRestRules, shortRestRules } from "../engine/rest/short-rest.rules";
import type { Rulebook } from "../engine/rulebook.rules";
import { restLimits } from "../engine/ruleset/ruleset.rules";
import { campsiteRules, companionRules, secondTry } from "./campsite/campsite.rules";
import { campsiteNumbers } from "./campsite/numbers.rules";
import { disturbanceRules, searchRules, shelterRules, sleepRules, weatherRules } from "./campsite/stages.rules";
import { carryOnRules, drawRules, encounterChance, resultsMet } from "./encounters/encounters.rules";
import { fightRules } from "./fight/fight.rules";
import { innNumbers, innRules } from "./inn/inn.rules";
import { oracleChances } from "./oracle/oracle.rules";
import { lastPlace, terrains } from "./place/place.rules";
import { appetite, findsRules, forageRules, provisionNumbers } from "./provisions/provisions.rules";
import { freeRestRules, questEndRules, questing, questStartRules } from "./quest/quest.rules";
import { revealRules } from "./reveal/reveal.rules";
import { dangerRules, renameRules, roadRules, travelNumbers, travelRules } from "./travel/travel.rules";
import { whereabouts } from "./travel/whereabouts.rules";
import { watchNumbers, watchRules } from "./watches/watches.rules";

/** The features' pure halves, which load at start-up: every sheet shows its record. `index.ts` lists the other halves. */
export const RULEBOOK: Rulebook = {
  kinds: [
    shortRestRules,
    freeRestRules,
    innRules,
    campsiteRules,
    companionRules,
    sheetRestRules,
    travelRules,
    renameRules,
    questStartRules,
    questEndRules,
    correctionRules,
  ],
  stages: [
    drawRules,
    revealRules,
    watchRules,
    fightRules,
    carryOnRules,
    dangerRules,
    searchRules,
    weatherRules,
    shelterRules,
    disturbanceRules,
    sleepRules,
    forageRules,
    findsRules,
    roadRules,
  ],
  standing: [restCounts, questing, whereabouts, lastPlace, secondTry, appetite, resultsMet],
  ruleset: [
    oracleChances,
    terrains,
    restLimits,
    innNumbers,
    campsiteNumbers,
    travelNumbers,
    encounterChance,
    watchNumbers,
    provisionNumbers,
  ],
};
