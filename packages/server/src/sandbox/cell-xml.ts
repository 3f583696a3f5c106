export const CELL = /<(?:\w+:)?c\s[^<>]*?(?:\/>|>.*?<\/(?:\w+:)?c>)/gs;

/** Gives what reads this attribute of the element that some XML begins with. */
export function attributeReader(name: string): (xml: string) => string | undefined {
  const pattern = new RegExp(`^<[^<>]*?\\s${name}=(["'])(.*?)\\1`);
  return (xml) => pattern.exec(xml)?.[2];
}

export const referenceOf = attributeReader("r");
export const typeOf = attributeReader("t");

export const prefixOf = (cell: string): string => /^<(\w+:)/.exec(cell)?.[1] ?? "";

/** A cell in the same place that holds this text, which must need no escaping. */
export function textInPlaceOf(cell: string, text: string): string {
  const [prefix, reference] = [prefixOf(cell), referenceOf(cell)];
  return `<${prefix}c ${reference ? `r="${reference}" ` : ""}t="str"><${prefix}v>${text}</${prefix}v></${prefix}c>`;
}
