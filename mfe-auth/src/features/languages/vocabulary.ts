import { I18n } from 'aws-amplify/utils';
import { phrases, rewordings, type TextName, type Texts } from './phrases';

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
