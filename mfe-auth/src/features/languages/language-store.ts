import { defaultStorage, I18n } from 'aws-amplify/utils';
import { create } from 'zustand';
import { matchLanguage, type Language } from './languages';
import type { Texts } from './phrases';
import { buildVocabulary } from './vocabulary';

const storageKey = 'aerodeck.language';

interface LanguageState {
  /** Missing until the first language has loaded. */
  language?: Language;
  /** The last language that was asked for did not load. */
  failed: boolean;
}

export const useLanguageStore = create<LanguageState>()(() => ({ failed: false }));

let wanted: Language | undefined;

/** Starts in the language that was picked on an earlier visit, or else in the browser's. */
export async function loadFirstLanguage(minLength: number): Promise<void> {
  const picked = await defaultStorage.getItem(storageKey).catch(() => null);
  if (!wanted) await load(matchLanguage([picked ?? '', ...navigator.languages]), minLength);
}

export async function pickLanguage(language: Language, minLength: number): Promise<void> {
  // With full storage the choice still holds for this visit.
  defaultStorage.setItem(storageKey, language).catch(() => undefined);
  await load(language, minLength);
}

async function load(language: Language, minLength: number): Promise<void> {
  wanted = language;
  try {
    const texts = language === 'en' ? undefined : await fetchTexts(language);
    if (wanted !== language) return;
    I18n.putVocabulariesForLanguage(language, buildVocabulary(texts, minLength));
    I18n.setLanguage(language);
    useLanguageStore.setState({ language, failed: false });
  } catch {
    if (!useLanguageStore.getState().language) await load('en', minLength);
    useLanguageStore.setState({ failed: true });
  }
}

// The bundler makes a chunk of each file that this can match.
async function fetchTexts(language: Language): Promise<Texts> {
  const file = (await import(`./texts/${language}.json`)) as { default: Texts };
  return file.default;
}
