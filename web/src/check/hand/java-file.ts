// The Java file that runs a batch of games on the visitor's own class.
import type { Lang } from "../../types";
import template from "./YutCheck.java?raw";

export const JAVA_FILE_NAME = "YutCheck.java";

/** With this many games on a line, the line is about as long as the file's others. */
const GAMES_TO_A_LINE = 8;

/**
 * javac before version 18 reads a source in the platform's encoding, such as CP949 on Korean
 * Windows. A file of ASCII alone means the same in each, so Korean letters become Unicode escapes.
 */
function toAscii(source: string): string {
  return source.replaceAll(/[^\n -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function javaFile(games: readonly string[], lang: Lang): string {
  let list = "";
  for (const [index, game] of games.entries()) {
    list += index % GAMES_TO_A_LINE === 0 ? "\n        " : " ";
    list += `"${game}",`;
  }
  const source = template
    .replaceAll("\r\n", "\n")
    .replace("GAMES = {}", `GAMES = {${list}\n    }`)
    .replace("PREFERS_KOREAN = false", `PREFERS_KOREAN = ${lang === "ko"}`);
  return toAscii(source);
}
