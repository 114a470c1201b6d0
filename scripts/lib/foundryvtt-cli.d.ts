declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sourceFolder: string, pack: string): Promise<void>;
}
