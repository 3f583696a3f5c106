export const CELL = /<(?:\w+:)?c\s[^<>]*?(?:\/>|>.*?<\/(?:\w+:)?c>)/gs;

/** Of the element that `xml` begins with. */
export const attributeOf = (xml: string, name: string): string | undefined =>
  new RegExp(`^<[^<>]*?\\s${name}=(["'])(.*?)\\1`).exec(xml)?.[2];

export const prefixOf = (cell: string): string => /^<(\w+:)/.exec(cell)?.[1] ?? "";

/** A cell in the same place that holds this text, which must need no escaping. */
export function textInPlaceOf(cell: string, text: string): string {
  const [prefix, reference] = [prefixOf(cell), attributeOf(cell, "r")];
  return `<${prefix}c ${reference ? `r="${reference}" ` : ""}t="str"><${prefix}v>${text}</${prefix}v></${prefix}c>`;
}
