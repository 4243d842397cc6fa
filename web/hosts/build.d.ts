/** What devserver/site fills in. Paths are relative to the page, or to saddle.js. */
declare const WASM_PATH: string;
declare const WASM_BYTES: number;
declare const REST_PATH: string;
declare const WORKER_PATH: string;
declare const WORKER_SOURCE: string;
declare const WORKBOOK_WORKER_PATH: string;
declare const WORKBOOK_WORKER_SOURCE: string;

declare module "go:wasm_exec";
declare module "*.css";
declare module "*.svg" {
  const address: string;
  export default address;
}
declare module "*.json?en" {
  const templates: Record<string, string[]>;
  export default templates;
}
declare module "*.json?ru" {
  export { default } from "*.json?en";
}
