import { parseWordList } from '../../src/formats/word-list.ts';
import { InputError } from '../../src/wordle/input-error.ts';

const read = (text: string) => parseWordList(Buffer.from(text), 'list.txt').words;

test.each([
  'abide\ncrane\nmaven',
  '\n\nABIDE\r\n Crane \r\n\r\nmaven\r\ncrane\r\n',
  '# my words, sorted\nabide # a verb\n#slate\ncrane\nmaven',
  'abide, crane;maven,',
  'abide crane\tmaven',
  '"abide","crane"\n\'maven\'',
  '["abide", "CRANE",\n"maven"]',
  '// exported\n[\n"abide",\n"crane",\n"maven",\n]\n',
  '```text\nabide\ncrane\nmaven\n```',
  'word\nabide\ncrane\nmaven',
  'words\nabide\ncrane\nmaven',
  'Guess\nabide\ncrane\nmaven',
  'Valid words\nabide\ncrane\nmaven',
  'My five-letter favourites\n=====\n\nabide crane maven',
  'Wordle answers, March 2024\n\nAnswer\nabide\ncrane\nmaven',
  'Favourites:\nabide\ncrane\nmaven',
  'word,count\nabide,3\ncrane,2\nmaven,1',
  'sep=;\nrank;word;note\n1;abide;vowel\n2;crane;"good; quick"\n3;maven;',
  ',word\n0,abide\n1,crane\n2,maven',
  '{"count": 3, "words": ["abide", "crane", "maven"]}',
  '[{"word": "abide", "rank": 1}, {"word": "crane"}, {"word": "maven"}]',
  "const WORDS: string[] = [\n  'abide', 'crane', // common\n  'maven',\n];\nexport default WORDS;\n",
  'module.exports = ["abide", "crane", "maven"];',
  'abide,crane,,\nmaven',
  'word,count\nabide,3\ncrane\nmaven,1,seldom',
  'word 1,word 2\nabide,crane\nmaven',
  'Word list,,\nabide,crane,maven',
  'Valid words\nabide crane maven',
  'Wordle answers, March 2024\nguess,score\nabide,0\ncrane,1\nmaven,2',
  'Word list,,\nword;count\nabide;0\ncrane;1\nmaven;2',
  'Wordle words, updated daily\nabide,crane\nmaven',
  'Wordle words, updated daily\nabide, crane, maven',
  'id,word,answer\n1,abide,N\n2,crane,Y\n3,maven,Y',
  'word,answer\nabide,FALSE\ncrane,FALSE\nmaven,TRUE',
  '1. abide\n2. crane\n3. maven',
  'A: `abide`\nC: **crane**, maven',
  '- abide\n- crane\n* maven',
  'word count\nabide 1,024\ncrane 3.5e-7\nmaven 2%',
  '{"abide": 0.5, "crane": 12, "maven": 3}',
  '---\ntitle: Words\n---\nA\nabide\nAdvertisement\nC\ncrane\nmaven\nGood luck',
  '| Word | Count |\n|---|---|\n| abide | 1 |\n| crane | 2 |\n| maven | 3 |',
])('reads %j', (text) => expect(read(text)).toEqual(['abide', 'crane', 'maven']));

test.each([
  ['guess\ncrane\nmaven', 3],
  ['words\nworld\nworse', 3],
  ['crane guess\nslate\nmound', 4],
  ['crane words\nslate\nmound', 4],
  ['crane,guess\nslate,mound', 4],
  ['crane,datum,guess,words', 4],
  ['crane guess # a note\nslate', 3],
  ['words', 1],
  ['answers\nwords\nabide\ncrane', 3],
  ['["words", "abide", "crane"]', 3],
  ['crane\nwords\nabide', 3],
  ['valid words crane maven', 4],
  ['title\ncrane', 2],
])('keeps the entry that looks like a header in %j', (text, count) => {
  expect(read(text)).toHaveLength(count);
});

test.each([
  ['cran\nmaven\nabide', 'list.txt, line 1: "cran" is not a word'],
  ['cranes\nmaven', 'line 1: "cranes"'],
  ['crane slat\nmaven', 'line 1: "slat"'],
  ['crane guess slat\nmaven', 'line 1: "slat"'],
  ['cran slat\nmaven', 'line 1: "cran"'],
  ['crane\n\n# note\r\nmav3n', 'line 4: "mav3n"'],
  ['crane\nword\nmaven', 'line 2: "word"'],
  ['crane\ncafés', 'line 2: "cafés"'],
  ['crane\nma\u00adven', 'line 2: "ma\\u{ad}ven"'],
  ['crane\n#NAME?\nmaven', 'line 2: "#NAME?"'],
  ['word,count\nabide,3\n,2', 'line 3: the word is missing'],
  ['words\nmaven\ncrane', 'line 1: "words" could be a header'],
  ['[\n"crane",\n"toolong"\n]', 'line 3: "toolong"'],
  ['[\n\nfalse]', 'line 3: "(false)"'],
  ['["crane",\n"maven"', 'not valid JSON'],
  ['{"answers": ["crane"], "guesses": ["aahed"]}', 'more than one list of words'],
  ['# nothing\n', 'list.txt has no words'],
  ['[]', 'has no words'],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(InputError);
  expect(() => read(text)).toThrow(message);
});

test('says what it leaves out', () => {
  const warnings = (text: string) => parseWordList(Buffer.from(text), 'list.txt').warnings;
  expect(warnings('word\nabide\ncrane')).toEqual([]);
  expect(warnings('word\nice cream cone\nmaven')).toEqual([
    'Sidle skipped 1 line of text in list.txt, starting at line 2',
  ]);
  expect(warnings('word,rhyme\ncrane,train\nmaven,raven\nlight,night\nbound,found\nstare,share')).toEqual([
    'Sidle read 5 words in list.txt, and left out 6 more',
  ]);
});

test('takes 200,000 words and no more', () => {
  expect(read(`word\n${'crane\n'.repeat(200_000)}`)).toEqual(['crane']);
  for (const text of [
    'crane\n'.repeat(200_001),
    'crane '.repeat(1e6),
    JSON.stringify(Array(200_001).fill('crane')),
  ]) {
    expect(() => read(text)).toThrow('limit of 200,000 words');
  }
});

test.each([
  ['word,count\ncrane,3\nmound,2\nTotal,5', ['crane', 'mound']],
  ['word,count\ncrane,3\ntotal,2', ['crane', 'total']],
  ['Here are the words that I like. crane mound slate', ['crane', 'mound', 'slate']],
])('neither a sum nor a sentence before the list adds a word to %j', (text, words) => {
  expect(parseWordList(Buffer.from(text), 'f').words).toEqual(words);
});

test.each([
  'planet\nstream\nsilver\nbasket\nmarket',
  'word\nplanet,3\nstream,2\nsilver,1\nbasket,1\nmarket,9\nplanet,2\n# of six letters, and my own',
  '["planet", "stream", "silver", "basket", "market"]',
])('a list may have another length where that is allowed: %j', (text) => {
  const read = (anyLength) => parseWordList(Buffer.from(text), 'f', anyLength).words;
  expect(read(true)).toEqual(['planet', 'stream', 'silver', 'basket', 'market']);
  expect(() => read(false)).toThrow(InputError);
});
