import type { ReactNode } from 'react';
import { TextField } from './text-field';
import { VisuallyHidden } from './visually-hidden';
import styles from './search-bar.module.css';

interface SearchBarProps {
  placeholder: string;
  value: string | undefined;
  onChange(value: string): void;
  /** Tells a screen reader what was found. */
  result: string | undefined;
  /** Further filters. */
  children?: ReactNode;
}

export function SearchBar({
  placeholder,
  value = '',
  onChange,
  result,
  children,
}: SearchBarProps): ReactNode {
  return (
    <div role="search" className={styles.filters}>
      <TextField
        label="Search"
        type="search"
        maxLength={100}
        placeholder={placeholder}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      {children}
      <VisuallyHidden>
        <span role="status">{result}</span>
      </VisuallyHidden>
    </div>
  );
}
