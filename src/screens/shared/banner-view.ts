import type { Episode } from "../../engine/episode/episode.rules";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { bannerOf, type Banner } from "../../features/banners/banners.rules";
import { modulePath } from "../../platform/foundry/files";

/** The layers of a banner, from the back. */
export interface BannerView {
  sky: Banner["sky"];
  layers: { src: string; role: "plain" | "land" | "falling" }[];
}

type Layer = BannerView["layers"][number];

export function bannerView({ sky, land, camp, weather, live }: Banner): BannerView {
  const layer = (name: string, role: Layer["role"] = "plain"): Layer => ({
    src: modulePath(`banners/${name}.svg`),
    role,
  });
  const layers = [
    layer(`sky/${sky}`),
    weather && layer("weather/clouds"),
    layer(`land/${land}`, "land"),
    ...camp.map((name) => layer(`camp/${name}`)),
    weather && layer(`weather/${weather}`, live ? "falling" : "plain"),
  ];
  return { sky, layers: layers.flatMap((each) => each ?? []) };
}

export function episodeBanner(episode: Episode): BannerView | undefined {
  const banner = bannerOf(episode, rulesetOrDefault().terrains);
  return banner && bannerView(banner);
}
