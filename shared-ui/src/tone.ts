import styles from './tone.module.css';

export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'danger';

/** The class that sets the `--tone` colour. */
export function toneClass(tone: Tone): string | undefined {
  return styles[tone];
}
