/** Sums of probabilities miss 0 and 1 by rounding alone. */
export const ROUNDING = 1e-9;

/** Rounded, with commas. `toLocaleString` is not used, as its first call takes longer than a whole hint. */
export function whole(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${whole(count)} ${count === 1 ? one : many}`;
}

/** Such as "1, 2 and 4". */
export function listed(items: readonly (string | number)[], last = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}` : items.join('');
}

export function isCertain(chance: number): boolean {
  return chance > 1 - ROUNDING;
}

/**
 * A chance such as "42%" or "<1%": only a certainty is 100%, and only an impossibility 0%. `decimals` are
 * shown below 10% and above 99%.
 */
export function percent(chance: number, decimals = 0): string {
  if (chance <= 0) return '0%';
  if (isCertain(chance)) return '100%';
  const [hundredths, least] = [100 * chance, 10 ** -decimals];
  if (hundredths < least) return `<${least.toFixed(decimals)}%`;
  if (hundredths > 100 - least) return `>${(100 - least).toFixed(decimals)}%`;
  return `${hundredths.toFixed(hundredths < 9.95 || hundredths > 99 ? decimals : 0)}%`;
}

/** `percent` within a sentence, where "under 1%" reads better than "<1%". */
export function percentInWords(chance: number): string {
  return percent(chance).replace('>', 'over ').replace('<', 'under ');
}

export function timesInHundred(chance: number): string {
  const times = percentInWords(chance).slice(0, -1);
  return `${times} ${/\b1$/.test(times) ? 'time' : 'times'} in 100`;
}

/** A cost or a saving in guesses a game, as a player would put it: 0.08 is "about one guess every 13 games". */
export function guessesInGames(perGame: number): string {
  if (perGame >= 0.95) return `about ${perGame < 1.5 ? 'one guess' : `${whole(perGame)} guesses`} a game`;
  if (perGame > 0.55) return `about ${whole(10 * perGame)} guesses every 10 games`;
  const games = Math.round(1 / perGame);
  return `about one guess every ${whole(games < 20 ? games : Number(games.toPrecision(1)))} games`;
}

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sept', 'Oct', 'Nov', 'Dec'];

/** Such as "5 Mar 2024", from YYYY-MM-DD. */
export function longDate(date: string): string {
  const [year, month, day] = date.split('-').map(Number);
  return `${day} ${MONTHS[month - 1]} ${year}`;
}

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

/** Such as "Tuesday 5 Mar 2024". */
export function weekdayDate(date: string): string {
  return `${WEEKDAYS[new Date(date).getUTCDay()]} ${longDate(date)}`;
}

/** Names a game by its puzzle's day. A friend's puzzle has none. */
export function dayOf({ date, custom }: { date?: string; custom?: number }): string {
  if (custom) return `A friend’s puzzle of ${custom} letters`;
  return date ? longDate(date) : 'Day unknown';
}
