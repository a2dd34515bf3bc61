// Declared here because Vite's own types would bring in newer libraries than old phones have.
interface ImportMeta {
  glob<Module>(pattern: string): Record<string, (() => Promise<Module>) | undefined>;
}

declare module "*.css";
