import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { I18n } from 'aws-amplify/utils';
import { languageNames, matchLanguage } from './languages';
import { phraseFor, phrases } from './phrases';
import { buildVocabulary, errorText } from './vocabulary';

const translated = Object.keys(languageNames).filter((language) => language !== 'en');
const textsOf = (language) =>
  JSON.parse(readFileSync(new URL(`texts/${language}.json`, import.meta.url), 'utf8'));
const placeholders = (text) => text.match(/\{\w+\}/g) ?? [];

test.each([
  [['de-AT', 'en'], 'de'],
  [['cy', 'pt-BR'], 'pt'],
  [['no'], 'nb'],
  [['nn-NO'], 'nb'],
  [['uk-UA'], 'uk'],
  [['iw'], 'he'],
  [['ZH-Hans-CN'], 'zh'],
  [['constructor', ''], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (tags, language) => {
  expect(matchLanguage(tags)).toBe(language);
});

test.each(translated)('%s has every text, with its placeholders', (language) => {
  const texts = textsOf(language);
  expect(Object.keys(texts)).toEqual(Object.keys(phrases));
  for (const [name, [english]] of Object.entries(phrases)) {
    expect([name, placeholders(texts[name])]).toEqual([name, placeholders(english)]);
    if (english.includes(' ')) expect(texts[name]).not.toBe(english);
    expect(texts[name]).not.toMatch(/(?<!\p{L})(your|the|enter|must|with)(?!\p{L})/iu);
  }
});

test('a vocabulary covers the policy’s length, each provider and Amplify’s own errors', () => {
  expect(buildVocabulary(textsOf('de'), 14)).toMatchObject({
    'Password must have at least 14 characters': 'Das Passwort muss mindestens 14 Zeichen haben',
    'Sign Up with Apple': 'Mit Apple registrieren',
    'username is required to signIn': 'Der Benutzername darf nicht leer sein',
  });
});

test.each([
  ['Code mismatch', 'Invalid verification code provided, please try again.'],
  ['User is disabled.', 'User is disabled.'],
  ["Value at 'proposedPassword' failed to satisfy constraint", 'Invalid password format'],
  [`Unexpected token '<', "<html>" is not valid JSON`, phrases.unexpected[0]],
  ['toString', phrases.unexpected[0]],
])('the error %j is shown as %j', (message, shown) => expect(phraseFor(message)).toBe(shown));

test.each(translated)('%s has its own words for an error that nobody foresaw', (language) => {
  const texts = textsOf(language);
  I18n.putVocabulariesForLanguage(language, buildVocabulary(texts, 10));
  I18n.setLanguage(language);
  expect(errorText('PreSignUp failed with error Task timed out.')).toBe(texts.unexpected);
  expect(errorText(texts.wrongCode)).toBe(texts.wrongCode);
});
