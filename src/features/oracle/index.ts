import type { Feature } from "../../engine/seams";
import { oracleChances } from "./oracle.rules";

/** Answers yes-or-no questions with percentile dice. */
export const oracleFeature: Feature = {
  houseRules: oracleChances,
};
