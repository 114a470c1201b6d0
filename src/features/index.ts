import { combine } from "../engine/installed";
import type { Feature } from "../engine/seams";
import { campsiteFeature } from "./campsite";
import { coreFeature } from "./core";
import { encountersFeature } from "./encounters";
import { fightFeature } from "./fight";
import { innFeature } from "./inn";
import { oracleFeature } from "./oracle";
import { placeFeature } from "./place";
import { provisionsFeature } from "./provisions";
import { questFeature } from "./quest";
import { revealFeature } from "./reveal";
import { safeFeature } from "./safe";
import { travelFeature } from "./travel";
import { watchesFeature } from "./watches";

/** Every feature. An episode plays their stages in this order, and Camp lists their ways and panels in it. */
export const FEATURES: Feature[] = [
  coreFeature,
  oracleFeature,
  placeFeature,
  questFeature,
  innFeature,
  safeFeature,
  // An encounter interrupts a night or a leg, so these four come before the features that roll for one.
  encountersFeature,
  revealFeature,
  watchesFeature,
  fightFeature,
  campsiteFeature,
  provisionsFeature,
  travelFeature,
];

/** For code that runs without Foundry, where nothing is installed. */
export const RULEBOOK = combine(FEATURES);
