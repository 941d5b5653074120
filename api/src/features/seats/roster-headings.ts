import { comparableHeading } from '../../platform/spreadsheets/sheet';

export const addressHeading =
  /^(students?|pupils?|trainees?|holder|users?)?(e?mail|courriel)(add?ress?e?)?s?$/;
export const someoneElse = /parent|guardian|mother|father|teacher|tutor|instructor|eltern|lehrer/;

const whose = '(students?|pupils?|trainees?|holder)?';
const givenName = new RegExp(
  `^${whose}(first(names?)?|givennames?|forenames?|vorname|prenom|voornaam)$`,
);
const familyName = new RegExp(
  `^${whose}(last(name)?|surname|familyname|nachname|familienname|nomdefamille|apellidos?|cognome|achternaam|prijmeni|nazwisko)$`,
);
/** The whole name, or the part that the column beside it lacks. */
const bareName = /^(name|nom|nombre|nome|naam|jmeno|imie)$/;
const fullName = new RegExp(`^${whose}(full|display)?names?$`);
const person = /^(student|pupil|trainee|participant|learner|pilot|cadet|schuler|teilnehmer)s?$/;

/** The score of a row that has an `addressHeading`. */
export const exactHeader = 3;

export function scoreHeader(cells: string[]): number {
  if (cells.some((cell) => cell.includes('@'))) return 0;
  const headings = cells.filter(Boolean).map(comparableHeading);
  if (headings.some((heading) => addressHeading.test(heading))) return exactHeader;
  if (headings.length < 2 || cells.some(lacksItsAt)) return 0;
  if (headings.some(mentionsMail)) return 2;
  return Number(listNameColumns(headings).length > 0);
}

/** As `ann.lee.email.example` does, which is no heading. */
function lacksItsAt(cell: string): boolean {
  return /^[\w-]+(\.[\w-]+)+\.[a-z]{2,}$/.test(cell.slice(0, 254));
}

export function mentionsMail(heading: string): boolean {
  return /email|mailad/.test(heading);
}

/** The ways to make up a name from columns, best first. The headings are in their comparable form. */
export function listNameColumns(headings: string[]): number[][] {
  const find = (pattern: RegExp): number => headings.findIndex((heading) => pattern.test(heading));
  const [given, family, bare] = [find(givenName), find(familyName), find(bareName)];
  const full = find(fullName);
  const choices = [
    [given, family],
    [given, bare],
    [bare, family],
    [given, full],
    [full, family],
    [full],
    [bare],
    [find(person)],
    [given],
    [family],
  ];
  return choices.filter((columns) => !columns.includes(-1));
}
