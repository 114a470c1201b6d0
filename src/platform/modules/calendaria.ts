declare global {
  const CALENDARIA:
    | {
        api?: {
          getCurrentWeather(zone?: string): { precipitation?: { type: string | null; intensity?: number } } | null;
        };
      }
    | undefined;
}

/** Calendaria reports fog and mist as drizzle up to this intensity. */
const MIST = 0.2;

/** Whether it rains or snows in the scene's climate zone. `undefined` if Calendaria is absent or has no weather there. */
export function calendariaPrecipitation(scene: Scene | null | undefined): boolean | undefined {
  const zone = scene?.flags.calendaria?.climateZoneOverride;
  if (typeof CALENDARIA === "undefined" || zone === "none") return undefined;
  const weather = CALENDARIA.api?.getCurrentWeather(zone || undefined);
  if (!weather) return undefined;
  const { type, intensity = 1 } = weather.precipitation ?? {};
  return Boolean(type) && (type !== "drizzle" || intensity > MIST);
}
