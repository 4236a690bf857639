// Saves what must survive a reload, in this browser's `localStorage`. Each key holds one JSON value.
// The 1 in the keys' prefix is the version of that format.

const PREFIX = "dice-yut.1.";

export function load<T>(key: string, fallback: T): T {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return value !== null && typeof value === typeof fallback ? (value as T) : fallback;
  } catch {
    return fallback;
  }
}

/** Returns false if the browser refuses, as when storage is full or turned off. */
export function save(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
