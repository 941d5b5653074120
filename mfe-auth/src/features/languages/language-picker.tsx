import type { ReactNode } from 'react';
import styles from './language-picker.module.css';
import { languageNames, type Language } from './languages';
import { text } from './vocabulary';

interface LanguagePickerProps {
  language: Language;
  onPick(language: Language): void;
}

export function LanguagePicker({ language, onPick }: LanguagePickerProps): ReactNode {
  return (
    <label className={styles.picker}>
      <svg viewBox="0 0 20 20" width="18" height="18" aria-hidden="true">
        <circle cx="10" cy="10" r="8" />
        <ellipse cx="10" cy="10" rx="3.5" ry="8" />
        <path d="M2 10h16" />
      </svg>
      <select
        aria-label={text('language')}
        value={language}
        onChange={({ target }) => onPick(target.value as Language)}
      >
        {Object.entries(languageNames).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
