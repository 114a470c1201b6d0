declare module "@foundryvtt/foundryvtt-cli" {
  /** An entry for which `transformEntry` gives false is not written. */
  export function extractPack(
    database: string,
    destination: string,
    options: { transformEntry: (entry: never) => Promise<false> },
  ): Promise<void>;
}
