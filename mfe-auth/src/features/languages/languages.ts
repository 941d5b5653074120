/** Each language under its own name. */
export const languageNames = {
  en: 'English',
  id: 'Bahasa Indonesia',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  it: 'Italiano',
  nl: 'Nederlands',
  nb: 'Norsk',
  pl: 'Polski',
  pt: 'Português',
  sv: 'Svenska',
  tr: 'Türkçe',
  ru: 'Русский',
  uk: 'Українська',
  he: 'עברית',
  ko: '한국어',
  zh: '中文',
  ja: '日本語',
} as const;

export type Language = keyof typeof languageNames;

const otherCodes = new Map([
  ['no', 'nb'],
  ['nn', 'nb'],
  ['iw', 'he'],
  ['in', 'id'],
]);

/** The first of these language tags that there are texts for, or English. */
export function matchLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split('-')[0] ?? '');
  return codes.map((code) => otherCodes.get(code) ?? code).find(isLanguage) ?? 'en';
}

export function directionOf(language: Language): 'ltr' | 'rtl' {
  return language === 'he' ? 'rtl' : 'ltr';
}

function isLanguage(code: string): code is Language {
  return Object.hasOwn(languageNames, code);
}
