import { storable } from "@slotwork/db/client";

// What PostgreSQL takes for a letter, and for its case, depends on how it was set up. So both are settled here.

const lowered = (text: string): string => storable(text).normalize("NFKC").toLowerCase().replace(/\s+/g, " ");

const capitalFor = (code: number): string => String.fromCharCode(65 + (code % 26));
/** From here on, a word is often only two characters long, and the index needs three letters. */
const FIRST_IDEOGRAPH = 0x2e80;

/** Each word that is not plain ASCII, spelt in letters that any index reads. They are capitals, so no typed word matches them. */
function asciiSpellings(text: string): string[] {
  const spell = (character: string): string => {
    const code = character.charCodeAt(0);
    return capitalFor(code) + (code < FIRST_IDEOGRAPH ? "" : capitalFor(Math.floor(code / 26)));
  };
  return text.split(/\s+/).flatMap((word) => {
    const spelt = word.replace(/[\u0080-\uffff]/g, spell);
    return spelt === word ? [] : spelt;
  });
}

export function indexedText(text: string): string {
  const lower = lowered(text);
  return [lower, ...asciiSpellings(lower)].join("\n");
}

/** What an indexed text must hold to match a search. What stands in quotes is looked for as a whole. */
export function soughtPieces(search: string): string[] {
  const words = [...lowered(search).matchAll(/"([^"]+)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
  return words.flatMap((word) => [word, ...asciiSpellings(word)]);
}
