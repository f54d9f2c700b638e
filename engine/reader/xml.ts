/** As much XML as a workbook needs. Workers have no DOMParser, and a tree of a large sheet would not fit. */

const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " }));

export function unescapeXml(text: string): string {
  return text.replace(/&(#x[\da-f]{1,5}|#\d{1,6}|[a-z]{2,4});/gi, (entity, name: string) =>
    name.startsWith("#") ? String.fromCodePoint(Number(`0${name.slice(1)}`)) : (ENTITIES.get(name) ?? entity),
  );
}

export interface XmlElement {
  /** The opening tag. */
  tag: string;
  content: string;
  /** Where `content` starts in the source. */
  start: number;
}

/** Makes a finder of the elements with this name, under any prefix. They must not nest. */
export function elementsNamed(name: string): (xml: string) => Generator<XmlElement> {
  const opening = new RegExp(`<((?:\\w{1,20}:)?${name})(?:[\\s/][^<>]*)?>`, "g");
  return function* (xml) {
    for (let from = 0; ; ) {
      opening.lastIndex = from;
      const match = opening.exec(xml);
      if (!match) return;
      const start = opening.lastIndex;
      from = match[0].endsWith("/>") ? start : xml.indexOf(`</${match[1]}>`, start);
      if (from === -1) return;
      yield { tag: match[0], content: xml.slice(start, from), start };
    }
  };
}

/** Makes a reader of one attribute of an opening tag, under any prefix. */
export function attributeNamed(name: string): (tag: string) => string | undefined {
  const pattern = new RegExp(`[\\s:]${name}=(?:"([^"]{0,300})"|'([^']{0,300})')`);
  return (tag) => {
    const match = pattern.exec(tag);
    return match ? (match[1] ?? match[2]) : undefined;
  };
}
