// The page's own words. Reports, rule violations and input errors are the engine's.
import { load, save } from "../storage";
import type { Lang } from "../types";
import { en, type Words } from "./en";
import { ko } from "./ko";

let current: Lang = load<string>("lang", navigator.language).startsWith("ko") ? "ko" : "en";

export const lang = (): Lang => current;
export const words = (): Words => (current === "ko" ? ko : en);
export const count = (number: number): string => number.toLocaleString(current);

export function switchLang(): void {
  current = current === "ko" ? "en" : "ko";
  save("lang", current);
}
