import { I18n } from 'aws-amplify/utils';
import type { Language } from './languages';
import { phraseFor, phrases, rewordings, textNames, type TextName, type Texts } from './phrases';

const providers = ['Amazon', 'Apple', 'Facebook', 'Google'];

/** What Amplify should show for each English phrase. Without `texts`, that is for English. */
export function buildVocabulary(
  texts: Texts | undefined,
  minLength: number,
): Record<string, string> {
  const reworded = Object.entries(rewordings).map(
    ([phrase, name]) => [phrase, texts?.[name] ?? phrases[name][0]] as const,
  );
  const translated = Object.entries(texts ?? {}).flatMap(([name, text]) =>
    phrases[name as TextName].flatMap((phrase) =>
      providers.map((provider) => {
        const fill = (template: string): string =>
          template.replace('{provider}', provider).replace('{n}', String(minLength));
        return [fill(phrase), fill(text)] as const;
      }),
    ),
  );
  return Object.fromEntries([...reworded, ...translated]);
}

/** A text in the widget's present language. */
export function text(name: TextName): string {
  return I18n.get(phrases[name][0]);
}

/** What to show for an error's message, in the widget's present language. */
export function errorText(message: string, isFit = false): string {
  // Amplify translates a few messages before it hands them over.
  if (textNames.some((name) => text(name) === message)) return message;
  return I18n.get(phraseFor(message, isFit));
}

/** Amplify shows whatever its vocabulary has for a message, and otherwise the message itself. */
export function addErrorText(language: Language, message: string, isFit: boolean): void {
  I18n.putVocabulariesForLanguage(language, { [message]: errorText(message, isFit) });
}
