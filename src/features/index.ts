import { correction } from "../engine/episode/correction";
import { dailyUses } from "../engine/rest/new-day";
import { sheetRest, shortRest } from "../engine/rest/short-rest";
import type { Features } from "../engine/seams";
import { campsite, companion } from "./campsite/campsite";
import { disturbance, sleep, weather } from "./campsite/oracle-stages";
import { search } from "./campsite/search";
import { shelter } from "./campsite/shelter";
import { carryOn, draw } from "./encounters/encounters";
import { fight } from "./fight/fight";
import { inn, innPayment } from "./inn/inn";
import { finds } from "./provisions/finds";
import { forage } from "./provisions/forage";
import { meal } from "./provisions/meal";
import { provisions } from "./provisions/panel";
import { freeRest, oneFreeRest } from "./quest/free-rest";
import { questEnd, questStart } from "./quest/quest";
import { reveal } from "./reveal/reveal";
import { rename } from "./travel/rename";
import { danger, road, travel } from "./travel/travel";
import { watchOrder } from "./watches/panel";
import { watch } from "./watches/watches";

/** The features' halves that roll and speak, which load with the first card or window. */
export const FEATURES: Features = {
  kinds: [shortRest, freeRest, inn, campsite, companion, sheetRest, travel, rename, questStart, questEnd, correction],
  // What has been met comes before the rest of a night or a leg.
  stages: [
    draw,
    reveal,
    watch,
    fight,
    carryOn,
    danger,
    search,
    weather,
    shelter,
    disturbance,
    sleep,
    forage,
    finds,
    road,
  ],
  restEffects: [oneFreeRest, innPayment, dailyUses, meal],
  panels: [provisions, watchOrder],
};
