/** Finds the pupils' names among a spreadsheet's columns. A class must hold nothing else. */

/** What a column of names is called, in the site's languages. */
const NAME_WORD =
  /^((sur|fore|first|last|full|pupil|student|vor|nach|ruf|familien|schüler)?names?|first|last|pupils?|students?|learners?|candidates?|child(ren)?|nombres?|apellidos?|alumn[oa]s?|estudi?antes?|(pré)?noms?|élèves?|schüler(in(nen)?)?|kind(er)?|(sobre)?nomes?|apelidos?|alun[oa]s?)$/;
/** What such a heading may say besides. With any other word it is another column, such as "Parent name". */
const QUALIFIER =
  /^(legal|official|preferred|chosen|given|christian|middle|family|full|list|of|the|and|s|complet[oa]?|primer|segundo|paterno|materno|del?|y|a|famille|usage|usuel|et|[ld]|des|der|und|in|innen|kindes|schülers|d[oa]|e|primeiro|último|próprio)$/;
/** A number, a date of birth, a form or an email address. */
const OTHER_DATA = /^\S*[\d@]/;

export const mayBeName = (cell = ""): boolean => /\p{L}/u.test(cell) && !OTHER_DATA.test(cell);

/** Tells a name from a note beside it, as "Smith" from "Nut allergy". */
export const isWrittenLike = (name: string, cell = ""): boolean =>
  mayBeName(cell) && /\p{Lu}\S*$/u.test(cell) === /\p{Lu}\S*$/u.test(name);

function isHeading(cell: string): boolean {
  const plain = cell.toLowerCase().replace(/\(.*?\)/g, "");
  const words = plain.match(/[\p{L}\d]+/gu) ?? [];
  // "Pupil A" is a pupil.
  if (/ \p{Lu}$/u.test(cell)) return false;
  return (
    words.some((word) => NAME_WORD.test(word)) &&
    words.every((word) => NAME_WORD.test(word) || QUALIFIER.test(word))
  );
}

/** Where there is a header, the other rows, with only the columns that it calls names. */
export function underHeader(rows: string[][]): string[][] | undefined {
  // "Student" may be a role that every row has, and "Child" below the first row a surname.
  const isHeader = (row: string[], index: number): boolean =>
    row.some(
      (cell, column) =>
        isHeading(cell) && cell !== rows[index + 1][column] && (index === 0 || /name|nom/i.test(cell)),
    );
  const at = rows.slice(0, -1).findIndex(isHeader);
  if (at < 0) return undefined;
  const head = rows[at];
  const filled = (row: string[]): number => row.filter(Boolean).length;
  const hasTitle = rows.slice(0, at).every((row) => filled(row) < filled(head));
  // The last heading may cover both halves of "Smith, Ana".
  const isName = (_: string, column: number): boolean => isHeading(head[column] ?? head.at(-1));
  return rows.flatMap((row, index) => {
    if (`${row}` === `${head}`) return [];
    // A row of one cell has been typed beside the pasted ones.
    if (row.length === 1) return [row];
    return hasTitle && index < at ? [] : [row.filter(isName)];
  });
}

/** With no header, the first column of names, and the next if it looks like their other half. */
export function withoutHeader(rows: string[][]): string[][] {
  const table = rows.filter((row) => row.length > 1);
  const mostly = (test: (row: string[]) => boolean): boolean => table.filter(test).length > table.length / 2;
  // A sex or a house is the same few words all the way down.
  const varies = (at: number): boolean =>
    new Set(table.map((row) => row[at])).size > Math.min(3, table.length / 5);
  const first = table[0]?.findIndex((_, at) => varies(at) && mostly((row) => mayBeName(row[at]))) ?? -1;
  const next = table[0]?.findIndex((_, at) => at > first && mostly((row) => !!row[at]));
  const hasHalves =
    varies(next) &&
    mostly((row) => isWrittenLike(row[first], row[next])) &&
    // Two whole names are a pupil's and a parent's.
    !mostly((row) => [row[first], row[next]].every((cell) => cell?.includes(" ")));
  return rows.map((row) => {
    if (row.length === 1) return row;
    const cells = row.filter((_, at) => at === first || (hasHalves && at === next));
    return cells.some(mayBeName) ? cells : row.filter(mayBeName).slice(0, 1);
  });
}
