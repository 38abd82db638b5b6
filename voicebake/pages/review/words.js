// Splits text into words, and reads each through the export's tables.

const CHUNK = /\p{N}+(?:[.,:/]\p{N}+)+[\p{L}\p{N}]*|[\p{L}\p{N}\p{M}_]+(?:'[\p{L}\p{N}\p{M}_]+)*|\S/gu;
const READINGS = new Map(Object.entries(DATA.words.readings));
const SUFFIXES = Object.entries(DATA.words.suffixes);

/** Plain quotes. Every character keeps its index. */
function straighten(text) {
  return text.replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"');
}

/** Words and punctuation marks, as written but in lower case. */
function chunksOf(text) {
  return Array.from(straighten(text).matchAll(CHUNK), (match) => ({
    text: match[0].toLowerCase(),
    start: match.index,
    end: match.index + match[0].length,
  }));
}

function readingOf(word) {
  if (READINGS.has(word)) return READINGS.get(word).split(" ");
  const [suffix, opened] = SUFFIXES.find(([ending]) => word.endsWith(ending)) ?? [];
  if (suffix) return [...readingOf(word.slice(0, -suffix.length)), opened];
  return [word.replace(/(?<=\d),(?=\d{3})|(?<=\d)(st|nd|rd|th|:00)$/g, "")];
}

/** As they are compared: "don't" is "do" and "not", and "four" is "4". */
function wordsOf(text) {
  return chunksOf(text)
    .filter((chunk) => chunk.text !== "-")
    .flatMap((chunk) => readingOf(chunk.text).map((reading) => ({ ...chunk, text: reading })));
}

const phraseWords = new Map();

/** The spans at which any of the phrases stands, without overlaps. */
function spansOf(phrases, words) {
  for (const phrase of phrases.filter((phrase) => !phraseWords.has(phrase))) {
    phraseWords.set(
      phrase,
      wordsOf(phrase).map((word) => word.text),
    );
  }
  const sought = phrases.map((phrase) => phraseWords.get(phrase)).sort((one, other) => other.length - one.length);
  const spans = [];
  for (let at = 0; at < words.length; at++) {
    const found = sought.find((parts) => parts.every((part, step) => words[at + step]?.text === part));
    if (found?.length) {
      spans.push([words[at].start, words[at + found.length - 1].end]);
      at += found.length - 1;
    }
  }
  return spans;
}
