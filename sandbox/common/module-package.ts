import type { Data, Source } from "./data.ts";

/** The parts of `module.json` that the sandbox acts on. [types: common/packages/base-package] */
export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules: string[];
  styles?: string[];
  languages?: { lang: string; path: string }[];
  packs?: { name: string; label: string; type: string; path?: string; ownership?: Record<string, string> }[];
  documentTypes?: Partial<Record<string, Data>>;
}

export interface PackData {
  /** `<package>.<name>` */
  id: string;
  label: string;
  type: string;
  /** Ownership level by role name. */
  ownership?: Record<string, string> | undefined;
  documents: Source[];
}

/** An installed module, less its scripts, styles and templates. */
export interface ModulePackage {
  manifest: Manifest;
  /** By language code. */
  translations: Partial<Record<string, Data>>;
  packs: PackData[];
}
