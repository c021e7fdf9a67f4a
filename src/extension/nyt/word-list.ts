const MIN_WORDS = 5000;
const MAX_WORDS = 200_000;
/** The bytes that one word takes in a script, with its quotes and comma. */
const BYTES_A_WORD = 8;

/** The longest array of five-letter words in a script's text, sorted. The script is never run. */
export function wordListIn(script: string): string[] | undefined {
  let longest: string[] = [];
  for (const [, inside] of script.matchAll(/\[([a-z"',\s]*)\]/g)) {
    if (inside.length < MIN_WORDS * BYTES_A_WORD - 1) continue;
    const items = inside.split(',', MAX_WORDS + 1).map((item) => item.trim());
    const fits = items.length > longest.length && items.length >= MIN_WORDS && items.length <= MAX_WORDS;
    if (fits && items.every((item) => /^(["'])[a-z]{5}\1$/.test(item))) longest = items;
  }
  // The words are sorted because the script lists the original answers in their order of play, which must
  // not leave the tab.
  return longest.length > 0 ? [...new Set(longest.map((item) => item.slice(1, -1)))].sort() : undefined;
}

/** The game's own scripts that are big enough to hold the list. Their tags are gone once the game starts. */
function loadedScripts(): string[] {
  const entries = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
  return entries
    .filter(({ name }) => name.startsWith(`${location.origin}/games-assets/`) && /\.m?js(\?|$)/.test(name))
    .filter(({ decodedBodySize }) => !decodedBodySize || decodedBodySize >= MIN_WORDS * BYTES_A_WORD)
    .map(({ name }) => name);
}

/** Looks through the scripts that are not in `tried`, from the browser's cache, and adds them to it. */
export async function findWordList(tried: Set<string>, signal: AbortSignal): Promise<string[] | undefined> {
  for (const url of loadedScripts()) {
    if (tried.has(url)) continue;
    tried.add(url);
    const words = await fetch(url, { cache: 'force-cache', signal })
      .then((reply) => reply.text())
      .then(wordListIn)
      .catch(() => undefined);
    if (words) return words;
  }
  return undefined;
}
