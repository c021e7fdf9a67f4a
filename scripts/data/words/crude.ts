import { cuss } from 'cuss';

/** What the rule in `crudeWords` catches although its everyday sense is harmless. Model-labelled. */
const INNOCENT = `abuse allay babes balls bongs bungs bungy crack damns demon devil diked dikes dinky doped dopes
  dopey drugs drunk dumbs enema flood gable gross hived hives hobos japed japes jihad kinks loser mafia muffs
  nippy nooks nudes nuked nukes nymph orals paddy pansy pecks pecky pixie pomes pricy scats screw scums sexes
  smack sooty spade spicy spiky spits squad sucks taffy tangs tangy tardy teats tramp traps trots whits whops
  babe barf bong bung chug damn dike dope drug dumb gobs goby gods hobo hoed hoer hoes jeez jigs kink limy nips
  nook nude nuke oral peck pixy scat scum spit suck tang teat trap whit whiz whop yank abides abuses abused abider addict
  assess barfed blacks bonged bunged chunky cocked cocker cracks crapes damned demons devils dicker druggy drunks
  enemas flange gabled gables geezer genies guinea heroin hiving hoboes idiots japing jigged jigger jihads kinked
  liquor looser losers mafias muffed murder niggle nipped nymphs orally pecked pistol pixies pooped priced prices
  reefer ribbed rigger scatty screws screwy scummy septic shaggy shaved shaves slaved slaves smacks snatch spaded
  spades spiced spices spiked spikes spited spites stupid sucked sucker tested tinker tinkle tramps whited whites
  yanked addicts beanbag beanery bestial boonies chugged cocaine cracked cracker cunning deviled drunken flanged
  flanges geezers grossed grosses guineas heroins jiggers kumquat lactate liquors lowlife muncher murders niggled
  niggles pansies pistols playboy pricked radical reefers riggers smacked snatchy stagger stupids suckers swallow
  tinkers tinkled tinkles torture tramped triplex welfare whacker willies`;

/** What the rule misses, among them slurs that only the game's longer list has. Model-labelled. */
const MISSED = `abbos bimbo boink coony dyked dykes dykey faggy fanny gimps gimpy gonad homos incel labia lezzy
  mammy pedos sexts spazz spiks wench
  arse cums dyke gimp gyps jism jizz paki pube sext wank wogs yids bimbos boinks bonked coital fagots
  gonads gypped harlot lesbos pissed raping retard sodomy squaws wanked wanker whored
  bollock crapped crapper cumming erotica faggots fagging fagoted farting fellate fuckers fucking
  gypping hussies niggard pissing pissoir phallic phallus shagged shitted spastic titties tossers
  wankers wanking whoring whorish`;

/**
 * Decent words that are still no words to hand someone as a test: of atrocity and violent death, of grave
 * illness, of the private body, and those that name a faith's or a people's own. Model-labelled.
 */
const GRIM = `abort abuse allah aryan bombs bosom burka burqa busty enema fatwa fetal fetus gulag harem
  hijab islam jewie jihad kills koran lubed lubes maims massa naked nazis niqab noose nudes nudie nuked
  nukes orals ovary panty pubis quran sexes shoah teats tumor tushy urine uteri wombs
  bomb kill maim nazi nude nuke womb abuses abused abuser addict aborts bombed bomber bosoms breast cancer corpse enemas
  fatwas gulags harems heroin jihads killed killer maimed murder nooses slaved slaves tampon tumors aborted abusers
  abusing abusive addicts bombers bombing breasts cancers cocaine corpses fetuses heroins killers killing maiming
  murders ovaries slavery tampons torture urinals urinary urinate uterine`;

export const GRIM_WORDS = GRIM.split(/\s+/);

const hasLength = (word: string, length: number): boolean => word.length === length && /^[a-z]+$/.test(word);

/** The words that `cuss` rates 2. */
export function offensiveWords(length: number): string[] {
  return Object.keys(cuss).filter((word) => cuss[word] === 2 && hasLength(word, length));
}

const ENDINGS = ['s', 'es', 'd', 'ed', 'y'];

/**
 * Words that nobody should be told to type: those that `cuss` rates 1 or 2, and their `known` inflections.
 */
export function crudeWords(known: ReadonlySet<string>, length: number): string[] {
  const forms = Object.keys(cuss)
    .filter((stem) => cuss[stem] >= 1)
    .flatMap((stem) => [
      stem,
      ...[...ENDINGS, `${stem.at(-1)}y`].map((ending) => stem + ending).filter((word) => known.has(word)),
    ]);
  const innocent = new Set(INNOCENT.split(/\s+/));
  return [...new Set([...forms, ...MISSED.split(/\s+/)])].filter(
    (word) => hasLength(word, length) && !innocent.has(word),
  );
}
