import { campersOf } from "../../engine/episode/snapshot";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import type { EpisodeSnapshot } from "../../engine/seams";
import { bannerOf, type Banner } from "../../features/banners/banners.rules";
import { UNDERGROUND } from "../../features/place/terrains.rules";
import { modulePath } from "../../platform/foundry/files";

/** The layers of a banner, from the back. */
export interface BannerView {
  sky: Banner["sky"];
  layers: { src: string; role: "plain" | "land" | "falling" }[];
}

type Layer = BannerView["layers"][number];

export function bannerView({ sky, land, camp, figures, weather, live }: Banner): BannerView {
  const layer = (name: string, role: Layer["role"] = "plain", fragment = ""): Layer => ({
    src: modulePath(`banners/${name}.svg`) + fragment,
    role,
  });
  const layers = [
    land === UNDERGROUND ? undefined : layer(`sky/${sky}`),
    weather && layer("weather/clouds"),
    layer(`land/${land}`, "land"),
    ...camp.map((name) => layer(`camp/${name}`)),
    figures && layer(`camp/${figures.pose}`, "plain", `#n${figures.count}`),
    weather && layer(`weather/${weather}`, live ? "falling" : "plain"),
  ];
  return { sky, layers: layers.flatMap((each) => each ?? []) };
}

export function episodeBanner(snapshot: EpisodeSnapshot): BannerView | undefined {
  const banner = bannerOf(snapshot.episode, rulesetOrDefault().terrains, campersOf(snapshot).length);
  return banner && bannerView(banner);
}
