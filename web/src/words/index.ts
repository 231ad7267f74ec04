// The page's own words. All that is said about a contest comes from the engine.
import { computed, effect, signal } from "@preact/signals";
import { german } from "./de";
import { english } from "./en";

const STORAGE_KEY = "gridpress-language";

function remembered(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

export const language = signal((remembered() ?? navigator.language).startsWith("de") ? "de" : "en");
export const words = computed(() => (language.value === "de" ? german : english));

effect(() => void (document.documentElement.lang = language.value));

export function setLanguage(code: string): void {
  language.value = code;
  try {
    localStorage.setItem(STORAGE_KEY, code);
  } catch {
    // The choice then lasts until the page is closed.
  }
}
