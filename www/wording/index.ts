export { pieces, say, t } from "./language";
export * from "./message";
